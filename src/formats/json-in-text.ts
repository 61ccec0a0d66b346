import { InputError } from './input-error.ts';

/** Rich text, forum tags and Golly's macrocells start with brackets too, and are not JSON. */
const BARE_START = /^\s*(?:\{(?!\\rtf)|\[(?!\s*[a-z])|\/[/*]|"\w+"\s*:)/i;
/** An object that opens a line, after any quote marks, fence or forum tag. */
const WRAPPED_START = /^[ \t>'\p{Cf}]*(?:`+(?:json *)?|\[code\])?\{(?=[\s>]*(?:["'“}]|\w+\s*:))/imu;
const CLOSING_FENCE = /^[ \t>]*(?:```|~~~)/m;
/** How much text is searched for the start of a document. */
const LONGEST_PROSE = 10_000;

/**
 * The JSON in a text, without what chat, mail or a README put around it; `null` if there is none.
 * Its lines keep their numbers, so that a refusal names the right one.
 */
export function jsonIn(text: string): string | null {
  if (BARE_START.test(text)) return text;
  const found = WRAPPED_START.exec(text.slice(0, LONGEST_PROSE));
  if (!found) return null;
  const start = found.index + found[0].length - 1;
  const rest = text.slice(start);
  const [block] = rest.split(CLOSING_FENCE, 1);
  if (WRAPPED_START.test(rest.slice(block.length, block.length + LONGEST_PROSE)))
    throw new InputError('This text holds more than one JSON document. Copy only the one that you want.');
  const json = block.slice(0, block.lastIndexOf('}') + 1) || block;
  return blanked(text.slice(0, start)) + json.replace(/^>[> ]*/gm, blanked);
}

function blanked(text: string): string {
  return text.replace(/./g, ' ');
}
