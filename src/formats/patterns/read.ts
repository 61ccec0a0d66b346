import { InputError, NOT_OURS } from '../input-error.ts';
import { unwrap, type Line } from '../unwrap.ts';
import { hasApgcode, readApgcode } from './apgcode.ts';
import { PatternBuilder } from './builder.ts';
import { readLife105, readLife106, readSite } from './life-105-106.ts';
import { BLOCK_START, isComment, isProse } from './lines.ts';
import { MACROCELL_START, readMacrocell } from './macrocell.ts';
import type { Pattern } from './pattern.ts';
import { DBLIFE_MOVES, isRow, readPlaintext } from './plaintext.ts';
import { isHeader } from './rle-header.ts';
import { isRuns, readRle } from './rle.ts';

export type { Pattern } from './pattern.ts';

/** Files that people bring by mistake, known by how they start. */
const OTHER_FILES: [RegExp, string][] = [
  [/^\s*#MCell/im, 'This is an MCell file. If its rule is one like B3/S23, save it from Golly as RLE.'],
  [/^PK\cC\cD(?!.*(?:\.xml|mimetype))/s, 'This is a zip archive. If it holds patterns, unpack it first.'],
  [/^\s*\{\\rtf/, 'This is a rich text document. If it holds a pattern, save it as plain text.'],
  [/^\s*<(?:!doctype html|html)/i, 'This is a web page. If it shows a pattern, copy that out of it.'],
  [/^\0?(?:[\t-~]\0){3}/, 'This looks like UTF-16 text without a byte-order mark. Save it as UTF-8.'],
  [/^\s*(?:yl\d+|ov|zz)_\w+\s*$/, 'This apgcode holds no cells. Only xs, xp and xq codes do.'],
  [/\0|^%PDF|^\s*<(?:\?xml|svg)/, `${NOT_OURS}.`],
];
const SIGNATURE_LENGTH = 1000;
const LIFE_LINE = /^#(?:Life\b|\s*Life\s*1\.0)/i;

/** Reads any of the formats in docs/patterns.md, told apart by content. */
export function readPattern(text: string, asStamp = false): Pattern {
  const other = OTHER_FILES.find(([signature]) => signature.test(text.slice(0, SIGNATURE_LENGTH)));
  if (other) throw new InputError(other[1]);
  const builder = new PatternBuilder();
  readCells(builder, unwrap(text));
  return builder.finish(asStamp);
}

function readCells(builder: PatternBuilder, lines: Line[]): void {
  const has = (shape: RegExp): boolean => lines.some(({ text }) => shape.test(text));
  const header = lines.find(isHeader);
  if (header) return readRle(builder, lines, header);
  if (has(MACROCELL_START)) return readMacrocell(builder, lines);

  const content = lines.filter((line) => line.text !== '' && !isComment(line));
  const first = content.find((line) => !isProse(line));
  // A signature, a divider or a table can look like cells, so text with words in it needs a surer sign of a pattern.
  const hasWords = (): boolean => !has(/^!\s*name\s*:/i) && (has(/^#+\s/) || content.some(isProse));
  if (first && isRuns(first) && (has(/^[\d\sboBOA.]*\$|^[\dbo]*\d[bo]+!/) || !hasWords()))
    return readRle(builder, lines, first);
  if (first && readSite(first.text)) {
    if (has(LIFE_LINE) || lines.every(({ text }) => text === '' || readSite(text)))
      return readLife106(builder, lines);
    throw new InputError(`${NOT_OURS}. If its numbers are cells, put the line "#Life 1.06" above them.`);
  }

  const isDblife = has(DBLIFE_MOVES) || (has(/^!/) && has(/^(?=[\d.O]+$).*(?:[2-9]|\d\d)[.O]/));
  const hasRows = first && (isRow(first) || /^[.O*]{2}/.test(first.text));
  if (hasRows && (has(LIFE_LINE) || has(BLOCK_START))) readLife105(builder, lines);
  else if (isDblife || (hasRows && (!hasWords() || lines.some(isSurelyRow))))
    readPlaintext(builder, lines, isDblife);
  else if (content.some(hasApgcode)) readApgcode(builder, lines);
  else throw new InputError(`${NOT_OURS}.`);
  if (builder.isEmpty) throw new InputError(`${NOT_OURS}: it has no living cells.`);
}

/** A row with both living and dead cells, or the first of two rows. A sign-off such as "xoxo" or a bullet is neither. */
function isSurelyRow(line: Line, at: number, lines: Line[]): boolean {
  const isPlain = (row?: Line): boolean => !!row && isRow(row) && !/xo|ox|^(?:[.…]+|x+|\*)$/i.test(row.text);
  return isPlain(line) && (/[O*]\.|\.[Oo*X]/.test(line.text) || isPlain(lines[at + 1]));
}
