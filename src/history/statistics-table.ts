import type { StepStatistics } from './statistics.ts';

export const STATISTIC_COLUMNS = 5;
const CHUNK_STEPS = 256;
const UNKNOWN = -1;

/**
 * The statistics of every Step on one branch of history; Step n leads to generation n. They are kept in chunks
 * so that a new branch can share its past with the old one.
 */
export class StatisticsTable {
  constructor(readonly chunks: Int32Array[] = []) {}

  static fromArray(rows: Int32Array): StatisticsTable {
    const statistics = new StatisticsTable();
    const length = CHUNK_STEPS * STATISTIC_COLUMNS;
    for (let at = 0; at < rows.length; at += length)
      statistics.chunk(at / length).set(rows.subarray(at, at + length));
    return statistics;
  }

  record(step: number, { ordinary, infected, recovering, moved, shape }: StepStatistics): void {
    const chunk = this.chunk(Math.floor((step - 1) / CHUNK_STEPS));
    chunk.set([ordinary, infected, recovering, moved, shape], ((step - 1) % CHUNK_STEPS) * STATISTIC_COLUMNS);
  }

  /** `null` for a Step that has not been taken here. */
  at(step: number): StepStatistics | null {
    const chunk = this.chunks.at(Math.floor((step - 1) / CHUNK_STEPS));
    const at = ((step - 1) % CHUNK_STEPS) * STATISTIC_COLUMNS;
    if (step < 1 || !chunk || chunk[at] === UNKNOWN) return null;
    const [ordinary, infected, recovering, moved, shape] = chunk.subarray(at, at + STATISTIC_COLUMNS);
    return { ordinary, infected, recovering, moved, shape };
  }

  /** The known statistics of Steps `first` to `last`. */
  between(first: number, last: number): StepStatistics[] {
    const steps = Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => this.at(first + at));
    return steps.filter((statistics) => statistics !== null);
  }

  /** The statistics of a branch that leaves this one after `step`. */
  forkAfter(step: number): StatisticsTable {
    const whole = Math.floor(step / CHUNK_STEPS);
    const partial = this.chunks
      .at(whole)
      ?.slice()
      .fill(UNKNOWN, (step % CHUNK_STEPS) * STATISTIC_COLUMNS);
    return new StatisticsTable([...this.chunks.slice(0, whole), ...(partial ? [partial] : [])]);
  }

  /** Five numbers a Step, in the order of StepStatistics; all −1 for a Step that has not been taken here. */
  toArray(steps: number): Int32Array {
    const rows = new Int32Array(steps * STATISTIC_COLUMNS).fill(UNKNOWN);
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
      this.chunks.push(new Int32Array(CHUNK_STEPS * STATISTIC_COLUMNS).fill(UNKNOWN));
    return this.chunks[number];
  }
}

/** Whether the first `steps` rows of `StatisticsTable.toArray` are all known. */
export function hasEveryStep(rows: Int32Array, steps = rows.length / STATISTIC_COLUMNS): boolean {
  for (let step = 0; step < steps; step++) {
    if ((rows.at(step * STATISTIC_COLUMNS) ?? UNKNOWN) === UNKNOWN) return false;
  }
  return true;
}
