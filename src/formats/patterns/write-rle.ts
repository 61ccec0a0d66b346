import { shortened } from '../quote.ts';
import { centeredStart } from './pattern.ts';

/** With a `size`, the cells are sites of that field and keep their place on it. */
export interface RleContent {
  cells: readonly (readonly [x: number, y: number])[];
  life: string;
  size?: number;
  /** A torus unless given. */
  edges?: 'torus' | 'bounded';
  name?: string;
  /** Each must be one short line. */
  comments?: readonly string[];
}

const CELLS_ONLY = ['Living cells only: this file holds no compasses or clocks.'];
const LINE_LENGTH = 70;
/** A line never ends between a count and its symbol. */
const FULL_LINE = new RegExp(`.{0,${LINE_LENGTH - 1}}\\D`, 'g');

/** Writes RLE that Golly opens with the same rule, the same grid and the cells in the same place. */
export function writeRle({ cells, life, size, edges, name = '', comments = CELLS_ONLY }: RleContent): string {
  const [left, width] = extent(cells.map(([x]) => x));
  const [top, height] = extent(cells.map(([, y]) => y));
  const grid = size === undefined ? '' : `:${edges === 'bounded' ? 'P' : 'T'}${size},${size}`;

  const lines: string[] = [];
  // Golly looks for its position line only at the very top.
  if (size !== undefined) lines.push(`#CXRLE Pos=${left + centeredStart(size)},${top + centeredStart(size)}`);
  const title = name.replace(/[\p{Cc}\s]+/gu, ' ').trim();
  if (title !== '') lines.push(shortened(`#N ${title}`, LINE_LENGTH));
  lines.push(...comments.map((comment) => `#C ${comment}`));
  const box = `x = ${width}, y = ${height}, rule = ${life}${grid}`;
  const alive = new Uint8Array(width * height);
  for (const [x, y] of cells) alive[(y - top) * width + x - left] = 1;
  const runs = `${runsOf(alive, width)}!`;
  return [...lines, box, runs.replace(FULL_LINE, '$&\n')].join('\n');
}

/** A row's last dead cells are left out. */
function runsOf(alive: Uint8Array, width: number): string {
  const run = (length: number, symbol: string): string =>
    length > 1 ? length + symbol : symbol.repeat(length);
  const rows: string[] = [];
  for (let start = 0, lastY = 0, y = 0; start < alive.length; start += width, y++) {
    const row = alive.subarray(start, start + width);
    const end = row.lastIndexOf(1) + 1;
    if (end === 0) continue;
    const runs = [run(y - lastY, '$')];
    for (let from = 0, x = 1; x <= end; x++) {
      if (row[x] === row[from]) continue;
      runs.push(run(x - from, row[from] ? 'o' : 'b'));
      from = x;
    }
    rows.push(runs.join(''));
    lastY = y;
  }
  return rows.join('');
}

function extent(coordinates: number[]): [start: number, span: number] {
  if (coordinates.length === 0) return [0, 0];
  const start = coordinates.reduce((least, each) => Math.min(least, each));
  return [start, coordinates.reduce((most, each) => Math.max(most, each)) - start + 1];
}
