import type { Census } from '../../systems/index.ts';
import { STATISTIC_NAMES, UNKNOWN } from '../formats/save-history.ts';

const WIDTH = STATISTIC_NAMES.length;
const CHUNK_ROWS = 256;

/**
 * A row for each generation of one branch, counted after that generation's edits. Rows are held in chunks, so
 * that a new branch shares its past with the old one and generations never reached take no room.
 */
export class StatisticsTable {
  constructor(readonly chunks: (Int32Array | undefined)[] = []) {}

  static fromArray(rows: Int32Array = new Int32Array()): StatisticsTable {
    const table = new StatisticsTable();
    const length = CHUNK_ROWS * WIDTH;
    for (let at = 0; at < rows.length; at += length)
      table.chunk(at / length).set(rows.subarray(at, at + length));
    return table;
  }

  record(generation: number, { population, infected, recovering, members, moving, shape }: Census): void {
    const chunk = this.chunk(Math.floor(generation / CHUNK_ROWS));
    chunk.set([population, infected, recovering, members, moving, shape], (generation % CHUNK_ROWS) * WIDTH);
  }

  /** `null` for a generation that has not been reached here. */
  at(generation: number): Census | null {
    const chunk = this.chunks[Math.floor(generation / CHUNK_ROWS)];
    const at = (generation % CHUNK_ROWS) * WIDTH;
    if (!chunk || chunk[at] === UNKNOWN) return null;
    const [population, infected, recovering, members, moving, shape] = chunk.subarray(at, at + WIDTH);
    return { population, infected, recovering, members, moving, shape };
  }

  /** The known rows from `first` to `last`. */
  between(first: number, last: number): Census[] {
    const rows = Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => this.at(first + at));
    return rows.filter((row) => row !== null);
  }

  /** A table of the generations before this one. */
  before(generation: number): StatisticsTable {
    const whole = Math.floor(generation / CHUNK_ROWS);
    const chunks = this.chunks.slice(0, whole);
    const partial = this.chunks[whole]?.slice().fill(UNKNOWN, (generation % CHUNK_ROWS) * WIDTH);
    return new StatisticsTable(partial ? [...chunks, partial] : chunks);
  }

  /** The rows end to end, in the order of STATISTIC_NAMES, as far as the last that is known. */
  toArray(): Int32Array {
    const rows = new Int32Array(this.chunks.length * CHUNK_ROWS * WIDTH).fill(UNKNOWN);
    this.chunks.forEach((chunk, number) => chunk && rows.set(chunk, number * chunk.length));
    return rows.slice(0, Math.ceil((rows.findLastIndex((value) => value !== UNKNOWN) + 1) / WIDTH) * WIDTH);
  }

  get bytes(): number {
    return this.chunks.length * CHUNK_ROWS * WIDTH * Int32Array.BYTES_PER_ELEMENT;
  }

  private chunk(number: number): Int32Array {
    return (this.chunks[number] ??= new Int32Array(CHUNK_ROWS * WIDTH).fill(UNKNOWN));
  }
}

/** How many generations from 0 have every statistic in `rows`, which is as `toArray` gives it. */
export function completeRows(rows: Int32Array): number {
  const [infected, count] = [STATISTIC_NAMES.indexOf('infected'), rows.length / WIDTH];
  for (let row = 0; row < count; row++) if (rows[row * WIDTH + infected] === UNKNOWN) return row;
  return count;
}
