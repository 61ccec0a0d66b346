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
  const rows = Array.from({ length: height }, (): string[] => []);
  for (const [x, y] of cells) rows[y - top][x - left] = 'o';
  const picture = rows.map((row) => Array.from(row, (cell) => cell ?? 'b').join('')).join('$');
  const runs = `${picture}!`.replace(/(.)\1+/g, (run) => run.length + run[0]);
  return [...lines, box, runs.replace(FULL_LINE, '$&\n')].join('\n');
}

function extent(coordinates: number[]): [start: number, span: number] {
  if (coordinates.length === 0) return [0, 0];
  const start = coordinates.reduce((least, each) => Math.min(least, each));
  return [start, coordinates.reduce((most, each) => Math.max(most, each)) - start + 1];
}
