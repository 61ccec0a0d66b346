import type { Rectangle } from '../../../systems/index.ts';
import { shortened } from '../quote.ts';
import { centeredStart, type Site } from './pattern.ts';

/** With a `size`, the cells are sites of that field and keep their place on it. */
export interface RleContent {
  cells: readonly (readonly [x: number, y: number])[];
  life: string;
  size?: number;
  /** A torus unless given. */
  edges?: 'torus' | 'bounded';
  name?: string;
}

const LINE_LENGTH = 70;
/** A line never ends between a count and its symbol. */
const FULL_LINE = new RegExp(`.{0,${LINE_LENGTH - 1}}\\D`, 'g');

/** Writes RLE that Golly opens with the same rule, the same grid and the cells in the same place. */
export function writeRle({ cells, life, size, edges, name = '' }: RleContent): string {
  const sorted = cells.toSorted(([x, y], [otherX, otherY]) => y - otherY || x - otherX);
  const [left, top, width, height] = boundingBox(sorted);
  const grid = size === undefined ? '' : `:${edges === 'bounded' ? 'P' : 'T'}${size},${size}`;

  const lines: string[] = [];
  // Golly looks for its position line only at the very top.
  if (size !== undefined) lines.push(`#CXRLE Pos=${left + centeredStart(size)},${top + centeredStart(size)}`);
  const title = name.replace(/[\p{Cc}\s]+/gu, ' ').trim();
  if (title !== '') lines.push(shortened(`#N ${title}`, LINE_LENGTH));
  lines.push('#C Living cells only: this file holds no compasses or clocks.');
  const box = `x = ${width}, y = ${height}, rule = ${life}${grid}`;
  const body = [...runs(sorted, [left, top])].join('').replace(FULL_LINE, '$&\n');
  return [...lines, box, body].join('\n');
}

function boundingBox(sorted: RleContent['cells']): Rectangle {
  if (sorted.length === 0) return [0, 0, 0, 0];
  const left = sorted.reduce((least, [x]) => Math.min(least, x), Infinity);
  const right = sorted.reduce((most, [x]) => Math.max(most, x), -Infinity);
  const top = sorted[0][1];
  return [left, top, right - left + 1, sorted[sorted.length - 1][1] - top + 1];
}

function* runs(sorted: RleContent['cells'], [left, top]: Site): Generator<string> {
  let [nextX, row] = [left, top];
  let living = 0;
  for (const [x, y] of sorted) {
    const isRepeat = y === row && x < nextX;
    if (isRepeat) continue;
    if (y > row || x > nextX) {
      yield run(living, 'o');
      yield run(y - row, '$');
      yield run(x - (y > row ? left : nextX), 'b');
      living = 0;
    }
    living++;
    nextX = x + 1;
    row = y;
  }
  yield run(living, 'o');
  yield '!';
}

function run(length: number, symbol: string): string {
  return length > 1 ? `${length}${symbol}` : symbol.repeat(length);
}
