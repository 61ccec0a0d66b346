import { quote } from '../quote.ts';
import type { Line } from '../unwrap.ts';
import type { PatternBuilder } from './builder.ts';
import { BLOCK_START, cellLines, isProse, refuseLine } from './lines.ts';

/** The line of moves, such as `3k5h@!`, that leads to the corner of a dblife pattern. */
export const DBLIFE_MOVES = /^(?:-?\d*[hjkl]){0,4}@!$/;

/** Whether a line is a picture of cells, as in plaintext and Life 1.05. */
export function isRow({ text }: Line): boolean {
  return text !== '' && !/[^.…Oo*Xx\s]/.test(text);
}

/**
 * Reads a picture of cells. If it has dots, they are the dead cells and spaces are only layout;
 * if it has none, spaces are the dead cells. In dblife a count may stand before a cell.
 */
export function readPlaintext(builder: PatternBuilder, lines: Line[], isDblife: boolean): void {
  const isDotted = isDblife || lines.some((line) => /[.…]/.test(line.text) && isRow(line));
  const isWords = (line: Line): boolean => isProse(line) || DBLIFE_MOVES.test(line.text);
  let [y, rowCount, indent] = [0, 0, 0];
  for (const line of cellLines(builder, lines, /./, isWords)) {
    y++;
    if (line.text === '' || BLOCK_START.test(line.text)) continue;
    // A selection often starts at the first cell, and so loses the first row's indent.
    if (++rowCount === 1 || (rowCount === 2 && indent === 0)) indent = line.indent;
    if (isDotted && line.indent !== indent)
      throw refuseLine(line, 'is not lined up with the rows above it. Write dead cells as "."');
    if (isDotted && /\s/.test(line.text) && /\S\S/.test(line.text))
      throw refuseLine(line, 'mixes spaces with cells. Write dead cells as "."');
    if (isDotted) addRow(builder, { ...line, text: line.text.replace(/\s/g, '') }, 0, y, isDblife);
    else addRow(builder, line, line.indent, y);
  }
  if (isDblife) builder.impliedRule ??= 'Life';
}

/** Adds one pictured row, whose first character is at x, y. A space is a dead cell. */
export function addRow(builder: PatternBuilder, line: Line, x: number, y: number, hasCounts = false): void {
  for (const [, count, symbol] of line.text.matchAll(hasCounts ? /([1-9]\d{0,14}(?=\D))?(.)/g : /()(.)/g)) {
    // Word processors and phones turn three dots into an ellipsis.
    const length = Number(count || 1) + (symbol === '…' ? 2 : 0);
    if ('Oo*Xx'.includes(symbol)) builder.addRun(x, y, length);
    else if (!'.… \u00a0'.includes(symbol))
      throw refuseLine(line, `holds ${quote(symbol)}, where a cell is "." (dead) or "O" or "*" (alive)`);
    x += length;
  }
}
