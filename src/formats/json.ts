import { printParseErrorCode, visit, type JSONVisitor, type ParseErrorCode } from 'jsonc-parser';
import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';
import { quote } from './quote.ts';

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'expected a key in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  CloseBraceExpected: 'expected }',
  CloseBracketExpected: 'expected ]',
  EndOfFileExpected: 'there is more text after the end of the document',
  InvalidCommentToken: 'JSON allows no comments',
  UnexpectedEndOfString: 'the closing quote is missing',
  UnexpectedEndOfNumber: 'the number is incomplete',
  InvalidUnicode: 'a \\u needs four hexadecimal digits',
  InvalidEscapeCharacter: 'a backslash in text must be written \\\\',
  InvalidCharacter: 'a tab or control character in text must be escaped',
};

/** `JSON.parse`, except that a fault is refused with its place and cause, and so is a repeated key. */
export function readJson(written: string): unknown {
  const text = written.replace(/^\uFEFF/, '');
  // The check that names a fault is ten times slower than parsing, so it is spared where there is none.
  const keys = keysWithinLimits(text);
  const data = keys === null ? undefined : parsed(text);
  if (data !== undefined && keysIn(data) === keys) return data;
  checkJson(text);
  return JSON.parse(text);
}

/** The text must be known to be JSON. */
export function isWithinJsonLimits(text: string): boolean {
  return keysWithinLimits(text) !== null;
}

/** How many keys the text has if it is JSON, repeated ones included; `null` if it would then be past a limit. */
function keysWithinLimits(text: string): number | null {
  const openKeys: number[] = [];
  let [values, objects, keys, escapes, inText, isFirst] = [0, 0, 0, 0, false, true];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (inText) {
      if (character === '\\') escapes += text[++at] === '\\' ? 2 : 1;
      else inText = character !== '"';
    } else if (character === ']' || character === '}') {
      openKeys.pop();
      isFirst = false;
    } else if (character > ' ') {
      if (isFirst || character === ',') values++;
      isFirst = character === '[' || character === '{';
      inText = character === '"';
      if (character === '{') objects++;
      if (isFirst && openKeys.push(0) > LIMITS.jsonDepth) return null;
      if (character !== ':') continue;
      keys++;
      if (!(++openKeys[openKeys.length - 1] <= LIMITS.jsonKeys)) return null;
    }
  }
  return values > LIMITS.jsonValues || objects > LIMITS.jsonObjects || escapes > LIMITS.jsonEscapes
    ? null
    : keys;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function keysIn(data: unknown): number {
  if (typeof data !== 'object' || data === null) return 0;
  const children: unknown[] = Array.isArray(data) ? data : Object.values(data);
  return children.reduce(
    (sum: number, child) => sum + keysIn(child),
    children === data ? 0 : children.length,
  );
}

/** One pass that builds nothing, so that a text which would fill the memory is refused before it does. */
function checkJson(written: string): void {
  // The library takes some 30 bytes for each space in a run and each escape in a text, so both are bounded.
  const text = written.replace(/(?<![ \t])[ \t]{1000}[ \t]*/g, ' ');
  const openKeys: string[][] = [];
  let [values, objects] = [0, 0];

  const refuse = (heading: string, offset: number, cause: string): never => {
    throw new InputError(`${heading} JSON at ${placeOf(text, offset)}: ${cause}.`);
  };
  const limit = (offset: number, count: number, most: number, unit: string): void => {
    if (count > most)
      refuse('Too much', offset, `it is past the limit of ${most.toLocaleString('en-US')} ${unit}`);
  };
  limit(0, text.split('\\', LIMITS.jsonEscapes + 2).length - 1, LIMITS.jsonEscapes, 'backslashes');
  const begin = (offset: number): void => {
    limit(offset, ++values, LIMITS.jsonValues, 'values');
    limit(offset, openKeys.push([]), LIMITS.jsonDepth, 'levels');
  };
  const visitor: JSONVisitor = {
    onLiteralValue: (_, offset) => limit(offset, ++values, LIMITS.jsonValues, 'values'),
    onArrayBegin: begin,
    onArrayEnd: () => openKeys.pop(),
    onObjectBegin: (offset) => {
      limit(offset, ++objects, LIMITS.jsonObjects, 'objects');
      begin(offset);
    },
    onObjectEnd: () => openKeys.pop(),
    onObjectProperty: (key, offset) => {
      const keys = openKeys[openKeys.length - 1];
      if (keys.includes(key)) refuse('Broken', offset, `the key ${quote(key)} is given twice`);
      limit(offset, keys.push(key), LIMITS.jsonKeys, 'keys in one object');
    },
    onError: (code, offset, length) =>
      refuse('Broken', offset, causeOf(code, text.slice(0, offset), text.slice(offset, offset + length))),
  };
  visit(text, visitor, { disallowComments: true });
}

function causeOf(code: ParseErrorCode, before: string, token: string): string {
  if (token === '') return 'the text ends too soon, so it may have been cut short';
  if (/^[\]}]$/.test(token) && before.trimEnd().endsWith(',')) return `JSON allows no comma before ${token}`;
  if (/^['‘’“”„]/.test(token)) return 'text needs straight double quotes';
  const invisible = /^[\p{C}\p{Z}]/u.exec(token)?.[0].codePointAt(0);
  if (invisible !== undefined)
    return `there is an invisible character, U+${invisible.toString(16).toUpperCase().padStart(4, '0')}`;
  return (
    CAUSES[printParseErrorCode(code)] ??
    `${quote(token)} is not a number, true, false or null; keys and text need double quotes`
  );
}

function placeOf(text: string, offset: number): string {
  let [line, lineStart] = [1, 0];
  for (let at = 0; at < offset; at++) {
    if (text[at] !== '\n' && (text[at] !== '\r' || text[at + 1] === '\n')) continue;
    line++;
    lineStart = at + 1;
  }
  return `line ${line}, column ${offset - lineStart + 1}`;
}
