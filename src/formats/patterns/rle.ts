import { readRuleAndGrid } from '../life-rule.ts';
import { PatternBuilder } from './builder.ts';
import { isComment, isProse, refuseLine, type Line } from './lines.ts';
import { centeredStart, type Pattern, type Site } from './pattern.ts';
import { RleBody, type LetteredStates } from './rle-body.ts';
import { isHeader, readHeader, type Header } from './rle-header.ts';

/** One each for x, y and the rule. */
const MOST_HEADER_LINES = 3;
const SECOND_PATTERN = 'starts a second pattern. Bring in one at a time';

/** Whether a line is runs of cells, and could be neither a word nor a row of plaintext. */
export function isRuns({ text }: Line): boolean {
  const [runs] = text.slice(0, 200).split('!', 1);
  if (!/^[\d\sboBOA.$]+$/.test(runs)) return false;
  return (
    /[boA.O]\s*\$|\$\s*\d*[boA.O]|\d[bo]|^b[bo\d]*$/.test(runs) ||
    (/^[\dbo]*o[\dbo]*$/.test(runs) && text.endsWith('!'))
  );
}

/** Reads run-length encoding. If there is a header, whatever stands above it is a title. */
export function readRle(lines: Generator<Line, void>, hasHeader: boolean): Pattern {
  const builder = new PatternBuilder();
  const body = new RleBody(builder);
  let header: Header | undefined;
  let headerLines = 0;

  const setRule = (rule: string): void => {
    builder.rule = readRuleAndGrid(rule);
    body.letteredStates = letteredStatesOf(rule);
  };

  while (!body.isClosed) {
    const { done, value: line } = lines.next();
    if (done) break;
    const { text } = line;
    if (text === '') continue;
    if (isHeader(line)) {
      if (body.hasBegun || ++headerLines > MOST_HEADER_LINES) throw refuseLine(line, SECOND_PATTERN);
      header = { ...header, ...readHeader(line) };
      if (header.rule) setRule(header.rule);
      body.read(line, header.body);
    } else if (/^#CXRLE\b/i.test(text)) {
      builder.origin = readPosition(line) ?? builder.origin;
    } else if (/^#r\s+(?!-?\d+\s+-?\d+$)/i.test(text)) {
      // "#R 3 -4" is an old way to give a place, and "#R 23/3" to give a rule.
      if (!header?.rule) setRule(text.slice(2));
    } else if (text.startsWith('#')) {
      builder.addNote(text);
    } else if (header || body.hasBegun || !(hasHeader || isComment(line) || isProse(line))) {
      body.read(line);
    } else {
      if (isRuns(line) && text.includes('$')) throw refuseLine(line, 'has cells above the header');
      builder.addNote(text);
    }
  }
  body.finish(header?.height);
  const notice = readClosingNotes(builder, lines);
  builder.origin ??= originFromHeader(builder, header);
  return { ...builder.finish(), ...(notice && { notice }) };
}

/**
 * Reads what follows the "!". A pattern that a closing comment introduces is part of that comment, and is
 * passed over with a notice. Any other may be the one that was meant, so it is refused.
 */
function readClosingNotes(builder: PatternBuilder, lines: Iterable<Line>): string | undefined {
  let isAfterComment = false;
  let isNextFile = false;
  for (const line of lines) {
    const { text } = line;
    if (text === '') continue;
    if (isHeader(line) || (isRuns(line) && text.includes('$'))) {
      if (!isAfterComment || isNextFile) throw refuseLine(line, SECOND_PATTERN);
      return `Only the first pattern was read. The file has another at line ${line.number}.`;
    }
    isNextFile ||= /^#(?:N|CXRLE)\b/.test(text);
    isAfterComment = /^#C\s(?!\[\[)/.test(text);
    builder.addNote(text);
  }
  return undefined;
}

function letteredStatesOf(rule: string): LetteredStates {
  if (/history/i.test(rule)) return 'history';
  return /super/i.test(rule) ? 'super' : 'none';
}

function readPosition(line: Line): Site | undefined {
  if (!/\bPos\b/i.test(line.text)) return undefined;
  const position = /\bPos\s*=\s*([+-]?\d+)\s*,\s*([+-]?\d+)/i.exec(line.text);
  if (!position) throw refuseLine(line, 'has a position that is not two whole numbers');
  return [Number(position[1]), Number(position[2])];
}

/** Golly centers the header's box on the grid, or starts in the corner if that box is empty or too large. */
function originFromHeader(builder: PatternBuilder, header?: Header): Site | undefined {
  const size = builder.rule?.size;
  if (size === undefined) return undefined;
  const { width = 0, height = 0 } = header ?? {};
  const isBox = Math.min(width, height) > 0 && Math.max(width, height) <= size;
  const origin: Site = [centeredStart(isBox ? width : size), centeredStart(isBox ? height : size)];
  // A header's size is often wrong, and then it says nothing about the place.
  return builder.fits(size, origin) ? origin : undefined;
}
