import { shortened } from '../quote.ts';
import type { Line } from '../unwrap.ts';
import type { PatternBuilder } from './builder.ts';
import { refuseLine, SECOND_PATTERN } from './lines.ts';

/** A code that starts its line or is in a Catagolue address, with the rule that may follow it. */
const APGCODE =
  /(?:^|\bcatagolue\.[\w.]{1,30}\/\S{0,30}?[/=])x([spq])(\d+)_(\w+)(?:(?:\/|&rule=)([\w-]+))?(?![\w-])/gi;

const LONGEST_COUNT = 12;

export function hasApgcode({ text }: Line): boolean {
  return text.search(APGCODE) >= 0;
}

/** A code is strips five cells high. Each digit in base 32 is a column, with its lowest bit at the top. */
export function readApgcode(builder: PatternBuilder, lines: Line[]): void {
  const codes = lines.flatMap((line) =>
    Array.from(line.text.matchAll(APGCODE), (match) => ({ line, match })),
  );
  const [{ line, match }] = codes;
  const [, kind, number, strips] = match.map((part) => part?.toLowerCase());
  const other = codes.find((code) => code.match[3] !== match[3]);
  if (other) throw refuseLine(other.line, SECOND_PATTERN);
  if (line.text.endsWith(match[3]) && /^(?=.*\d)[\da-z/]+$/.test(lines[line.number]?.text ?? ''))
    throw refuseLine(line, 'seems to go on in the next line. Join the two');
  builder.setRule(codes.find((code) => code.match[4])?.match[4] ?? 'Life');
  builder.addNote(`#N x${kind}${number}_${strips}`);

  let [x, y, population] = [0, 0, 0];
  for (const [symbol] of strips.matchAll(/y[^_]|./g)) {
    if (symbol === 'y' || symbol === '_') throw refuseLine(line, 'is not a whole apgcode for two states');
    if (symbol === 'z') [x, y] = [0, y + 5];
    // w, x and y stand for 2, 3 and at least 4 empty columns.
    else if (symbol >= 'w') x += 'wxy'.indexOf(symbol[0]) + 2 + parseInt(symbol[1] ?? '0', 36);
    else {
      const rows = [0, 1, 2, 3, 4].filter((row) => (parseInt(symbol, 32) >> row) & 1);
      for (const row of rows) builder.addRun(x, y + row);
      population += rows.length;
      x++;
    }
  }
  if (kind === 's' && population !== Number(number))
    throw refuseLine(
      line,
      `has ${population} cells where its code names ${shortened(number, LONGEST_COUNT)}, so it is damaged`,
    );
}
