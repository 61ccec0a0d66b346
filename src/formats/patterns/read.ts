import { InputError } from '../input-error.ts';
import { readLife105 } from './life-105.ts';
import { readLife106 } from './life-106.ts';
import { readSite } from './life-directives.ts';
import { isComment, isProse, readLines, type Line } from './lines.ts';
import type { Pattern } from './pattern.ts';
import { readPlaintext } from './plaintext.ts';
import { isHeader } from './rle-header.ts';
import { isRuns, readRle } from './rle.ts';
import { isRow } from './rows.ts';

export type { Pattern } from './pattern.ts';

/** Files that people bring by mistake, known by how they start. */
const OTHER_FILES: [RegExp, string][] = [
  [/^\s*\[M2\]/m, "This is Golly's macrocell format. Save the pattern from Golly as RLE."],
  [/^\s*#MCell/im, 'This is an MCell file. Save the pattern from Golly as RLE.'],
  [/^PK\cC\cD/, 'This is a zip archive. Unpack it and open a pattern from inside.'],
  [/^\s*\{\\rtf/, 'This is a rich text document. Save the pattern as plain text.'],
  [/^\s*<(?:!doctype|html)/i, 'This is a web page. Copy the pattern out of it, or download the raw file.'],
];
const SIGNATURE_LENGTH = 1000;

/** Reads RLE, plaintext, Life 1.05 or Life 1.06, told apart by content. */
export function readPattern(text: string): Pattern {
  refuseOtherFiles(text.slice(0, SIGNATURE_LENGTH));
  const lines = (): Generator<Line, void> => readLines(text);

  let firstCells: Line | undefined;
  let hasBlocks = false;
  for (const line of lines()) {
    if (isHeader(line)) return readRle(lines(), true);
    if (isComment(line)) hasBlocks ||= /^#(?:Life\s*1\.0|P(?![a-z]))/i.test(line.text);
    else if (line.text !== '' && !firstCells && !isProse(line)) firstCells = line;
  }

  if (firstCells) {
    if (isRuns(firstCells)) return readRle(lines(), false);
    if (readSite(firstCells.text.split('#', 1)[0].trimEnd())) return readLife106(lines());
    if (isRow(firstCells) || /^[.O*]{2}/.test(firstCells.text)) {
      const pattern = hasBlocks ? readLife105(lines()) : readPlaintext(lines);
      if (pattern.cells.length > 0) return pattern;
      throw new InputError('No pattern found: the rows have no living cells, written "O" or "*".');
    }
  }
  throw new InputError(
    firstCells
      ? `No pattern found: line ${firstCells.number} is not RLE, plaintext or Life 1.05 or 1.06.`
      : 'No pattern found: there are no cells in RLE, plaintext or Life 1.05 or 1.06.',
  );
}

function refuseOtherFiles(start: string): void {
  const other = OTHER_FILES.find(([signature]) => signature.test(start));
  if (other) throw new InputError(other[1]);
  if (start.includes('\0')) {
    throw new InputError('This is not text that can be read. If it is a text file, save it as UTF-8.');
  }
}
