/** The one step that takes off what forums, chat and mail put around pasted JSON, links and patterns. */
import { InputError } from './input-error.ts';

export interface Line {
  /** Counted from 1, as an editor does. */
  number: number;
  /** Without the space around it. */
  text: string;
  indent: number;
  /** Lines that a fence or a closing tag separates are in different blocks. */
  block: number;
}

/** Twice what a full field takes at one cell a line. */
const MOST_LINES = 2_100_000;
/** Mail's quote marks, or the start of a wiki's viewer template. */
const LEAD_IN = /^\s*>(?: ?>){0,8}|^\{\{[\w: ]+\||^\| ?rle *=/;
const FENCE = /^\s*[`~]{3,20} ?[a-z]{0,12}$/i;
const BLOCK_END = /(?:```|\[\/code\]|<\/(?:pre|code)>)$/i;
const MARKUP = /\[\/?code\]|<\/?(?:pre|code)>|[`\u200b-\u200f\u2060\ufeff\u00ad\cZ]+/i;
/** Text in double quotes is captured to be put back, since it may be a name or a description in JSON. */
const QUOTED_OR_MARKUP = new RegExp(String.raw`("[^"\\]*(?:\\.[^"\\]*){0,9999}"?)|${MARKUP.source}`, 'gi');

export function unwrap(text: string): Line[] {
  const lines = text.split(/\r{0,2}\n|[\r\u0085\u2028\u2029]/, MOST_LINES + 1);
  if (lines.length > MOST_LINES)
    throw new InputError(`The file is longer than the limit of ${MOST_LINES.toLocaleString('en-US')} lines.`);
  let block = 0;
  return lines.map((written, at) => {
    const line = written.replace(LEAD_IN, '').trimEnd();
    const isFence = FENCE.test(line);
    const plain = MARKUP.test(line) ? line.replace(QUOTED_OR_MARKUP, '$1').trimEnd() : line;
    const indented = isFence ? '' : plain;
    const indent = indented.length - indented.trimStart().length;
    const endsBlock = isFence || BLOCK_END.test(line);
    return { number: at + 1, text: indented.slice(indent), indent, block: endsBlock ? block++ : block };
  });
}
