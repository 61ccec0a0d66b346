import { PatternBuilder } from './builder.ts';
import { readDirective, readSite } from './life-directives.ts';
import { isComment, isProse, refuseLine, type Line } from './lines.ts';
import type { Pattern, Site } from './pattern.ts';

/** Reads Life 1.06: one living cell a line. */
export function readLife106(lines: Iterable<Line>): Pattern {
  const builder = new PatternBuilder();
  builder.origin = [0, 0];
  let corner: Site = [0, 0];

  for (const line of lines) {
    if (line.text === '') continue;
    const site = readSite(line.text.split('#', 1)[0].trimEnd());
    if (site) builder.addRun(corner[0] + site[0], corner[1] + site[1]);
    else if (isComment(line)) corner = readDirective(builder, line) ?? corner;
    else if (isProse(line) && !/^[+−-]?\d/.test(line.text)) builder.addNote(line.text);
    else throw refuseLine(line, 'is not a cell. Life 1.06 has two whole numbers a line');
  }
  return builder.finish();
}
