import { readRuleAndGrid } from '../life-rule.ts';
import type { PatternBuilder } from './builder.ts';
import { refuseLine, type Line } from './lines.ts';
import type { Site } from './pattern.ts';

/** Two whole numbers, as Life 1.05 and 1.06 write a site. */
export function readSite(text: string): Site | undefined {
  const pair = /^([+−-]?\d+)[\s,;]+([+−-]?\d+)$/.exec(text);
  return pair ? [readInteger(pair[1]), readInteger(pair[2])] : undefined;
}

function readInteger(text: string): number {
  return Number(text.replace('−', '-'));
}

/** Reads a comment or `#` line of Life 1.05 or 1.06. A `#P` line returns the corner of the block that it starts. */
export function readDirective(builder: PatternBuilder, line: Line): Site | undefined {
  const { text } = line;
  const value = text.slice(2).trim();
  if (/^#P(?![a-z])/i.test(text)) {
    const corner = value === '' ? ([0, 0] satisfies Site) : readSite(value);
    if (!corner) throw refuseLine(line, 'has a position that is not two whole numbers');
    return corner;
  }
  if (/^#I\s/.test(text)) throw refuseLine(line, 'includes another file, which is not supported');

  if (/^#N$/i.test(text)) builder.rule = readRuleAndGrid('Life');
  else if (/^#R(?:\s|[bs]?[\d/])/i.test(text)) builder.rule = readRuleAndGrid(value);
  else if (!/^#Life\b/i.test(text)) builder.addNote(text);
  return undefined;
}
