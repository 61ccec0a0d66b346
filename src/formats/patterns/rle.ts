import { InputError, NOT_OURS } from '../input-error.ts';
import type { Line } from '../unwrap.ts';
import type { PatternBuilder } from './builder.ts';
import { refuseLine, RULE_LINE, SECOND_PATTERN } from './lines.ts';
import { readRuns } from './rle-body.ts';
import { isHeader, readHeader, type Header } from './rle-header.ts';

/** A header may be wrapped onto a line each for x, y and the rule. */
const MOST_HEADER_LINES = 3;

/** Whether a line is runs of cells, and could be neither a word nor a row of plaintext. */
export function isRuns({ text }: Line): boolean {
  const [runs] = text.slice(0, 200).split('!', 1);
  if (!/^[\d\sboBOA.$]+$/.test(runs)) return false;
  return (
    /[boA.O]\s*\$|\$\s*\d*[boA.O]|\d[bo]|^b[bo\d]*$/.test(runs) ||
    (/^[\dbo]*o[\dbo]*$/.test(runs) && text.endsWith('!'))
  );
}

/** Reads run-length encoding from `first`, its header or else its first cells. What stands above is a title. */
export function readRle(builder: PatternBuilder, lines: Line[], first: Line): void {
  let header: Header = { body: '' };
  let headerLines = 0;
  let closing: Line | undefined;
  const body: Line[] = [];

  for (const line of lines) {
    let { text } = line;
    if (isHeader(line)) {
      if (body.length > 0 || ++headerLines > MOST_HEADER_LINES) throw refuseLine(line, SECOND_PATTERN);
      header = { ...header, ...readHeader(line) };
      if (header.rule) builder.setRule(header.rule);
      text = header.body;
    }
    if (/^#CXRLE\b/i.test(text)) readPosition(builder, line);
    else if (RULE_LINE.test(text) && !header.rule) builder.setRule(text.slice(2));
    else if (line.number < first.number) {
      if (isRuns(line) && text.includes('$')) throw refuseLine(line, 'has cells above the header');
      builder.addNote(text);
    } else {
      const [runs] = text.split(/[#!]/, 1);
      if (runs.trim() !== '') body.push({ ...line, text: runs });
      if (runs !== text) builder.addNote(text.slice(runs.length));
      if (text[runs.length] === '!') closing = line;
      if (closing) break;
    }
  }
  const rowCount = readRuns(builder, body);
  if (builder.isEmpty && !(closing && headerLines > 0)) throw new InputError(`${NOT_OURS}: it has no cells.`);
  if (!closing && rowCount < (header.height ?? 0))
    throw new InputError('The pattern is cut short: it stops before its last row and has no closing "!".');
  if (closing) readClosingNotes(builder, lines.slice(closing.number));
  builder.headerBox = [header.width ?? 0, header.height ?? 0];
}

/**
 * Reads what follows the "!". A pattern that a closing comment introduces is part of that comment, and is
 * passed over with a notice. Any other may be the one that was meant, so it is refused.
 */
function readClosingNotes(builder: PatternBuilder, lines: Line[]): void {
  const hasPaste = lines.some(({ text }) => /\bPASTE\b/.test(text));
  let isAfterComment = false;
  let isNextFile = false;
  for (const line of lines) {
    const { text } = line;
    if (text === '') continue;
    if (/^(?:!\s*name\s*:|#Life\s*1|\[M2\])/i.test(text)) throw refuseLine(line, SECOND_PATTERN);
    if (isHeader(line) || (isRuns(line) && text.includes('$') && !(hasPaste && builder.isInScript))) {
      if (!isAfterComment || isNextFile) throw refuseLine(line, SECOND_PATTERN);
      builder.notices.add(`Only the first pattern was read. The file has another at line ${line.number}.`);
      return;
    }
    isNextFile ||= /^#(?:N|CXRLE)\b/.test(text);
    isAfterComment = /^#C\s(?!\[\[)/.test(text);
    builder.addNote(text);
  }
}

function readPosition(builder: PatternBuilder, line: Line): void {
  const position = /\bPos\s*=\s*([+-]?\d+)\s*,\s*([+-]?\d+)/i.exec(line.text);
  if (position) builder.origin = [Number(position[1]), Number(position[2])];
  else if (/\bPos\b/i.test(line.text)) throw refuseLine(line, 'has a position that is not two whole numbers');
}
