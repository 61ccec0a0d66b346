import { quote } from '../quote.ts';
import type { PatternBuilder } from './builder.ts';
import { refuseLine, type Line } from './lines.ts';

/** Whether a line is a picture of cells, as in plaintext and Life 1.05. */
export function isRow({ text }: Line): boolean {
  return text !== '' && !/[^.…Oo*Xx\s]/.test(text);
}

/** Adds one pictured row, whose first character is at x, y. A space is a dead cell. */
export function addRow(builder: PatternBuilder, line: Line, row: string, x: number, y: number): void {
  for (const symbol of row) {
    if ('Oo*Xx'.includes(symbol)) builder.addRun(x, y);
    // Word processors and phones turn three dots into an ellipsis.
    else if (symbol === '…') x += 2;
    else if (!'. \u00a0'.includes(symbol)) {
      throw refuseLine(line, `holds ${quote(symbol)}, where a cell is "." (dead) or "O" or "*" (alive)`);
    }
    x++;
  }
}
