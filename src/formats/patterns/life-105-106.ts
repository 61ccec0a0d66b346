import type { Line } from '../unwrap.ts';
import type { PatternBuilder } from './builder.ts';
import { BLOCK_START, cellLines, isProse, refuseLine } from './lines.ts';
import type { Site } from './pattern.ts';
import { addRow } from './plaintext.ts';

/** The comments that belong at the top of a file. */
const HEADING = /^(?:#\s*Life\b|#[NR]\b|[#!]\s*name\s*:)/i;

/** Two whole numbers, perhaps with a comment after them. */
export function readSite(text: string): Site | undefined {
  const pair = /^\s*([+-]?\d+)[\s,;]+([+-]?\d+)\s*(?:#|$)/.exec(text.replaceAll('−', '-'));
  return pair ? [Number(pair[1]), Number(pair[2])] : undefined;
}

/** Reads Life 1.05: blocks of pictured rows, each placed by a `#P` line. */
export function readLife105(builder: PatternBuilder, lines: Line[]): void {
  builder.origin = [0, 0];
  let [x, top, y] = [0, 0, 0];
  let gap: Line | undefined;
  for (const line of cellLines(builder, lines, HEADING)) {
    if (BLOCK_START.test(line.text)) {
      const corner = readSite(line.text.slice(2) || '0 0');
      if (!corner) throw refuseLine(line, 'has a position that is not two whole numbers');
      [x, top, y, gap] = [...corner, corner[1], undefined];
    } else if (line.text !== '') {
      // The format writes an empty row as ".", and programs differ on whether a blank line is one.
      if (gap) throw refuseLine(gap, 'interrupts a block. Remove it, or write "." for an empty row');
      addRow(builder, line, x, y++);
    } else if (y > top) gap ??= line;
  }
}

/** Reads Life 1.06: one living cell a line. As in Golly, a `#P` line does not move the cells. */
export function readLife106(builder: PatternBuilder, lines: Line[]): void {
  builder.origin = [0, 0];
  const isWords = (line: Line): boolean => !/^[+−-]?\d/.test(line.text) && isProse(line);
  for (const line of cellLines(builder, lines, HEADING, isWords)) {
    const site = readSite(line.text);
    if (site) builder.addRun(...site);
    else if (line.text !== '' && !BLOCK_START.test(line.text))
      throw refuseLine(line, 'is not a cell. Life 1.06 has two whole numbers a line');
  }
}
