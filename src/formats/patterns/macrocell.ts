import { MAX_SIZE } from '../../../systems/index.ts';
import { InputError } from '../input-error.ts';
import type { Line } from '../unwrap.ts';
import { tooLarge, type PatternBuilder } from './builder.ts';
import { cellLines, isProse, refuseLine } from './lines.ts';

export const MACROCELL_START = /^\[M2\]/;

/** A leaf has 8 rows of 8 cells. Any other square has four quarters, in reading order. */
interface Square {
  side: number;
  population: number;
  rows?: string[];
  quarters?: Square[];
}

/** Reads Golly's quadtree: a square a line, each made of earlier ones by their numbers, and the whole last. */
export function readMacrocell(builder: PatternBuilder, lines: Line[]): void {
  const squares: Square[] = [{ side: 0, population: 0 }];
  const unused = new Set<Square>();
  const isWords = (line: Line): boolean => MACROCELL_START.test(line.text) || isProse(line);
  for (const line of cellLines(builder, lines, /^#R\b/, isWords)) {
    if (line.text === '') continue;
    const square = readSquare(line, squares);
    if (square.population > MAX_SIZE ** 2) throw tooLarge('larger');
    square.quarters?.forEach((quarter) => unused.delete(quarter));
    unused.add(square);
    squares.push(square);
  }
  if (unused.size !== 1) throw new InputError('The macrocell file is empty, cut short or of several frames.');

  const add = ({ side, population, rows, quarters }: Square, x: number, y: number): void => {
    if (population === 0) return;
    rows?.forEach((row, down) =>
      row.split('').forEach((cell, at) => cell === '*' && builder.addRun(x + at, y + down)),
    );
    quarters?.forEach((quarter, at) => add(quarter, x + ((at % 2) * side) / 2, y + ((at >> 1) * side) / 2));
  };
  const whole = squares[squares.length - 1];
  // The south-east quarter starts at Golly's 0, 1.
  builder.origin = [0, 1];
  add(whole, -whole.side / 2, -whole.side / 2);
}

function readSquare(line: Line, earlier: Square[]): Square {
  const { text } = line;
  if (/^(?:[.*]{0,8}\$){0,7}[.*]{0,8}\$?$/.test(text))
    return { side: 8, population: text.split('*').length - 1, rows: text.split('$') };
  const [level, ...numbers] = /^\d{1,3}(?:\s+\d+){4}$/.test(text) ? text.split(/\s+/).map(Number) : [0];
  if (level === 1) throw refuseLine(line, 'is for more than two states, which are not supported');
  const quarters = numbers.map((number) => earlier[number]);
  if (level < 4 || numbers.some((number) => number > 0 && earlier[number]?.side !== 2 ** (level - 1)))
    throw refuseLine(line, 'is not a macrocell square, so the file is damaged');
  return { side: 2 ** level, population: quarters.reduce((sum, each) => sum + each.population, 0), quarters };
}
