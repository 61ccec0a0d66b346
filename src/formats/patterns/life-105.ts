import { PatternBuilder } from './builder.ts';
import { readDirective } from './life-directives.ts';
import { isComment, isProse, refuseLine, type Line } from './lines.ts';
import type { Pattern } from './pattern.ts';
import { addRow } from './rows.ts';

/** Reads Life 1.05: blocks of pictured rows, each placed by a `#P` line. */
export function readLife105(lines: Iterable<Line>): Pattern {
  const builder = new PatternBuilder();
  builder.origin = [0, 0];
  let [x, y] = [0, 0];
  let isInBlock = false;
  let gap: Line | undefined;

  for (const line of lines) {
    if (isComment(line)) {
      const corner = readDirective(builder, line);
      if (!corner) continue;
      [x, y] = corner;
      isInBlock = false;
      gap = undefined;
    } else if (line.text === '' || isProse(line)) {
      if (isInBlock) gap ??= line;
      builder.addNote(line.text);
    } else {
      // The format writes an empty row as ".", and programs differ on whether a blank line is one.
      if (gap) throw refuseLine(gap, 'interrupts a block. Remove it, or write "." for an empty row');
      addRow(builder, line, line.text, x, y++);
      isInBlock = true;
    }
  }
  return builder.finish();
}
