export type CsvCell = string | number | boolean | null;

/** A spreadsheet would run text that starts like this as a formula. */
const FORMULA_START = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;
/** Semicolons and tabs too, since spreadsheets in many countries split on those. */
const NEEDS_QUOTES = /[",;\t\r\n]|^\s|\s$/;

/** One line of CSV with its ending. Numbers stay numbers, text stays text, and `null` is an empty cell. */
export function csvRow(cells: readonly CsvCell[]): string {
  return `${cells.map((cell) => (typeof cell === 'string' ? textCell(cell) : String(cell ?? ''))).join(',')}\n`;
}

function textCell(text: string): string {
  const inert = FORMULA_START.test(text) ? `'${text}` : text;
  return NEEDS_QUOTES.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
