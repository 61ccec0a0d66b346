import { InputError } from '../input-error.ts';
import { quote } from '../quote.ts';
import type { Line } from '../unwrap.ts';
import type { PatternBuilder } from './builder.ts';

export const SECOND_PATTERN = 'starts a second pattern. Bring in one at a time';
export const BLOCK_START = /^#P(?![a-z])/i;
/** "#R 23/3" gives a rule, but "#R 3 -4" is an old way to give a place. */
export const RULE_LINE = /^#R(?:\s+(?!-?\d+\s+-?\d+$)|[bs]?[\d/])/i;

export function isComment({ text }: Line): boolean {
  return text.startsWith('#') || text.startsWith('!');
}

/** A title, a sentence, a divider or an apgcode, as opposed to a row of cells with a slip in it. */
export function isProse({ text }: Line): boolean {
  const start = text.slice(0, 200);
  if (start.includes('$')) return false;
  if (/^x[spq]\d+_/i.test(start)) return true;
  const letters = start.match(/(?![box])\p{L}/giu)?.length ?? 0;
  if (letters < 2) return /^[-=_{}|]+$/.test(start);
  return letters >= (start.match(/[.*box]/gi)?.length ?? 0) / 2;
}

/**
 * Yields the lines that hold cells, with the blank and `#P` lines among them, and gives the rest to the builder.
 * Prose, a fence or a `heading` comment may be all that parts two patterns, so no cells may follow it.
 */
export function* cellLines(
  builder: PatternBuilder,
  lines: Line[],
  heading: RegExp,
  isWords = isProse,
): Generator<Line> {
  let last: Line | undefined;
  let between: Line | undefined;
  for (const line of lines) {
    const { text } = line;
    if (text === '' || BLOCK_START.test(text)) yield line;
    else if (isComment(line) || isWords(line)) {
      if (last && (!isComment(line) || heading.test(text))) between ??= line;
      if (/^#I\s/.test(text)) throw refuseLine(line, 'includes another file, which is not supported');
      if (/^#N$/i.test(text)) builder.setRule('Life');
      else if (RULE_LINE.test(text)) builder.setRule(text.slice(2));
      else if (!/^(?:#Life\b|\[M2\])|@!$/i.test(text)) builder.addNote(text);
    } else {
      if (between) throw refuseLine(between, 'stands between rows, as if a second pattern began there');
      if (last && last.block !== line.block) throw refuseLine(line, SECOND_PATTERN);
      yield (last = line);
    }
  }
}

export function refuseLine({ number, text }: Line, cause: string): InputError {
  return new InputError(`Line ${number} of the pattern, ${quote(text)}, ${cause}.`);
}
