/** The text of a board, as far as it can be read and changed with no world. src/library/board.ts has the notation. */
import { MIN_SIZE } from '../../systems/index.ts';

/** Nothing is born, dies, falls ill or turns unless a test asks for it. */
export const QUIET_RULES = { life: 'B/S012345678', threshold: null, duration: 3, break: 1, interval: 0 };

export const DRAWN_TRAITS = ['heading', 'infection', 'break'];

export function tokensOf(drawing: string): string[][] {
  return drawing
    .trim()
    .split('\n')
    .map((row) => row.match(/\S+/g) ?? []);
}

/** Of the smallest field that holds the rows. */
export function sideOf(rows: readonly string[][]): number {
  return rows.reduce((side, { length }) => Math.max(side, length), Math.max(MIN_SIZE, rows.length));
}

/** Filled or cut to a square, and perhaps with one site changed. */
export function redrawn(
  drawing: string,
  side: number,
  change?: readonly [x: number, y: number, token: string],
): string {
  const rows = tokensOf(drawing);
  const tokenAt = (x: number, y: number): string =>
    x === change?.[0] && y === change[1] ? change[2] : (rows[y]?.[x] ?? '.');
  const line = Array.from({ length: side }, (_, at) => at);
  return line.map((y) => line.map((x) => tokenAt(x, y)).join(' ')).join('\n');
}
