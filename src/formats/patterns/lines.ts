import { InputError } from '../input-error.ts';
import { quote } from '../quote.ts';

export interface Line {
  /** Counted from 1, as an editor does. */
  number: number;
  /** Without the space around it. */
  text: string;
  indent: number;
}

/** Twice what a full field takes at one cell a line. */
const MOST_LINES = 2_100_000;

/** What forums, chat and mail put around pasted text: tags, fences, quote marks and invisible characters. */
const WRAPPING =
  /\[\/?code\]|<\/?(?:pre|code)>|^\s*```[a-z]{0,12}$|`|^>[> ]{0,8}>|^>|[\u200b-\u200f\u2060\ufeff\u00ad]|\cZ/gi;

/** Yields lines one at a time, so that a huge file is refused before it has all been split. */
export function* readLines(text: string): Generator<Line, void> {
  const lineBreak = /\r{0,2}\n|[\r\u0085\u2028\u2029]/g;
  for (let number = 1, start = 0; start < text.length; number++) {
    if (number > MOST_LINES) {
      throw new InputError(
        `The file is longer than the limit of ${MOST_LINES.toLocaleString('en-US')} lines.`,
      );
    }
    const found = lineBreak.exec(text);
    const indented = text.slice(start, found?.index).replace(WRAPPING, '').trimEnd();
    const bare = indented.trimStart();
    yield { number, text: bare, indent: indented.length - bare.length };
    start = found ? lineBreak.lastIndex : text.length;
  }
}

export function isComment({ text }: Line): boolean {
  return text.startsWith('#') || text.startsWith('!');
}

/** A title or a sentence, as opposed to a row of cells with a slip in it. */
export function isProse({ text }: Line): boolean {
  const start = text.slice(0, 200);
  if (start.includes('$')) return false;
  const letters = start.match(/(?![box])\p{L}/giu)?.length ?? 0;
  const marks = start.match(/[.*box]/gi)?.length ?? 0;
  return letters >= 2 && letters >= marks / 2;
}

export function refuseLine({ number, text }: Line, cause: string): InputError {
  return new InputError(`Line ${number} of the pattern, ${quote(text)}, ${cause}.`);
}
