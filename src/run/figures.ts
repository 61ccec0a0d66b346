import type { StepFigures } from './step-figures.ts';

export const FIGURE_COLUMNS = 5;
const CHUNK_STEPS = 256;
const UNKNOWN = -1;

/**
 * The figures of every Step on one branch of history; Step n leads to generation n. They are kept in chunks
 * so that a new branch can share its past with the old one.
 */
export class Figures {
  constructor(readonly chunks: Int32Array[] = []) {}

  static fromArray(rows: Int32Array): Figures {
    const figures = new Figures();
    const length = CHUNK_STEPS * FIGURE_COLUMNS;
    for (let at = 0; at < rows.length; at += length)
      figures.chunk(at / length).set(rows.subarray(at, at + length));
    return figures;
  }

  record(step: number, { ordinary, infected, recovering, moved, shape }: StepFigures): void {
    const chunk = this.chunk(Math.floor((step - 1) / CHUNK_STEPS));
    chunk.set([ordinary, infected, recovering, moved, shape], ((step - 1) % CHUNK_STEPS) * FIGURE_COLUMNS);
  }

  /** `null` for a Step that has not been taken here. */
  at(step: number): StepFigures | null {
    const chunk = this.chunks.at(Math.floor((step - 1) / CHUNK_STEPS));
    const at = ((step - 1) % CHUNK_STEPS) * FIGURE_COLUMNS;
    if (step < 1 || !chunk || chunk[at] === UNKNOWN) return null;
    const [ordinary, infected, recovering, moved, shape] = chunk.subarray(at, at + FIGURE_COLUMNS);
    return { ordinary, infected, recovering, moved, shape };
  }

  /** The known figures of Steps `first` to `last`. */
  between(first: number, last: number): StepFigures[] {
    const steps = Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => this.at(first + at));
    return steps.filter((figures) => figures !== null);
  }

  /** The figures of a branch that leaves this one after `step`. */
  forkAfter(step: number): Figures {
    const whole = Math.floor(step / CHUNK_STEPS);
    const partial = this.chunks
      .at(whole)
      ?.slice()
      .fill(UNKNOWN, (step % CHUNK_STEPS) * FIGURE_COLUMNS);
    return new Figures([...this.chunks.slice(0, whole), ...(partial ? [partial] : [])]);
  }

  /** Five numbers a Step, in the order of StepFigures; all −1 for a Step that has not been taken here. */
  toArray(steps: number): Int32Array {
    const rows = new Int32Array(steps * FIGURE_COLUMNS).fill(UNKNOWN);
    this.chunks.forEach((chunk, number) => {
      const at = number * chunk.length;
      if (at < rows.length) rows.set(chunk.subarray(0, rows.length - at), at);
    });
    return rows;
  }

  get bytes(): number {
    return this.chunks.length * (this.chunks.at(0)?.byteLength ?? 0);
  }

  private chunk(number: number): Int32Array {
    while (this.chunks.length <= number)
      this.chunks.push(new Int32Array(CHUNK_STEPS * FIGURE_COLUMNS).fill(UNKNOWN));
    return this.chunks[number];
  }
}

/** Whether the first `steps` rows of `Figures.toArray` are all known. */
export function hasEveryStep(rows: Int32Array, steps = rows.length / FIGURE_COLUMNS): boolean {
  for (let step = 0; step < steps; step++) {
    if ((rows.at(step * FIGURE_COLUMNS) ?? UNKNOWN) === UNKNOWN) return false;
  }
  return true;
}
