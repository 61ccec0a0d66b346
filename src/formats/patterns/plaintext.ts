import { PatternBuilder } from './builder.ts';
import { isComment, isProse, refuseLine, type Line } from './lines.ts';
import type { Pattern } from './pattern.ts';
import { addRow, isRow } from './rows.ts';

/**
 * Reads a picture of cells. If it has dots, they are the dead cells and spaces are only layout;
 * if it has none, spaces are the dead cells.
 */
export function readPlaintext(lines: () => Iterable<Line>): Pattern {
  const builder = new PatternBuilder();
  const isDotted = hasDots(lines());
  let y = 0;
  let rowCount = 0;
  let indent = 0;
  let closingProse: Line | undefined;

  for (const line of lines()) {
    if (line.text === '') y++;
    else if (isComment(line)) builder.addNote(line.text);
    else if (isProse(line)) {
      if (rowCount > 0) closingProse ??= line;
      builder.addNote(line.text);
    } else {
      if (closingProse) throw refuseLine(closingProse, 'stands between rows. Start a comment with "!"');
      // A selection often starts at the first cell, and so loses the first row's indent.
      if (rowCount === 0 || (rowCount === 1 && indent === 0)) indent = line.indent;
      if (isDotted && line.indent !== indent) {
        throw refuseLine(line, 'is not lined up with the rows above it. Write dead cells as "."');
      }
      if (isDotted) addRow(builder, line, withoutSpacing(line), 0, y);
      else addRow(builder, line, line.text, line.indent, y);
      y++;
      rowCount++;
    }
  }
  return builder.finish();
}

function hasDots(lines: Iterable<Line>): boolean {
  for (const line of lines) if (/[.…]/.test(line.text) && isRow(line)) return true;
  return false;
}

function withoutSpacing(line: Line): string {
  if (!/\s/.test(line.text)) return line.text;
  if (/\S\S/.test(line.text)) throw refuseLine(line, 'mixes spaces with cells. Write dead cells as "."');
  return line.text.replace(/\s/g, '');
}
