import { InputError, NOT_OURS } from './input-error.ts';
import { unwrap, type Line } from './unwrap.ts';

/** Rich text, wiki markup, forum tags and macrocells start with a brace or a bracket too, and are not JSON. */
const BARE_OBJECT = /^\s*(?:\{(?!\\rtf|[{|]|[\w ]*\w\})|\/[/*].*\s\{|"\w+"\s*:)/;
const BARE_LIST = /^\s*\[[\s[]*(?:["{\]]|-?[\d.]+\s*(?:,|\][\s\]]*$))/;
const WRAPPED_START = /^'?(?:json *)?(?:\[\s*)?\{\s*(?:["'“}]|\w+\s*:)/i;
/** How much text is searched for the start of a document. */
const LONGEST_PROSE = 10_000;

/** The JSON in a text, or `null`. Its lines keep their numbers, so that a refusal names the right one. */
export function jsonIn(text: string): string | null {
  if (BARE_OBJECT.test(text)) return text;
  const first = unwrap(text.slice(0, LONGEST_PROSE)).find(startsJson);
  if (BARE_LIST.test(text) || first?.text.startsWith('[')) throw new InputError(`${NOT_OURS}: it is a list.`);
  if (!first) return null;
  const lines = unwrap(text).slice(first.number - 1);
  if (lines.filter(({ block }) => block > first.block).some(startsJson))
    throw new InputError('This text holds more than one JSON document. Copy only the one that you want.');
  const inBlock = lines.filter(({ block }) => block === first.block);
  const json = inBlock.map((line) => ' '.repeat(line.indent) + line.text).join('\n');
  return '\n'.repeat(first.number - 1) + json.slice(json.indexOf('{'), json.lastIndexOf('}') + 1 || Infinity);
}

function startsJson(_: Line, at: number, lines: Line[]): boolean {
  const ahead = lines.slice(at, at + 4).map(({ text }) => text.slice(0, 200));
  return ahead[0] !== '' && WRAPPED_START.test(ahead.join(' '));
}
