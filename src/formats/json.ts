import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { InputError } from './input-error.ts';
import { quote } from './quote.ts';

const DEEPEST = 32;

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'expected a key in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  CloseBraceExpected: 'expected }',
  CloseBracketExpected: 'expected ]',
  EndOfFileExpected: 'there is more text after the end of the document',
  InvalidCommentToken: 'JSON allows no comments',
  UnexpectedEndOfComment: 'JSON allows no comments',
  UnexpectedEndOfString: 'the closing quote is missing',
  UnexpectedEndOfNumber: 'the number is incomplete',
  InvalidUnicode: 'a \\u needs four hexadecimal digits',
  InvalidEscapeCharacter: 'a backslash in text must be written \\\\',
  InvalidCharacter: 'a tab or control character in text must be escaped',
};

/** `JSON.parse`, except that a fault is refused with its place and cause, and so is a repeated key. */
export function readJson(written: string): unknown {
  const text = written.replace(/^\uFEFF/, '');
  const open: (Set<string> | null)[] = [];
  const begin = (keys: Set<string> | null, line: number, column: number): void => {
    if (open.push(keys) > DEEPEST) refuse(line, column, `it is nested past the limit of ${DEEPEST} levels`);
  };
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => begin(new Set(), line, column),
      onArrayBegin: (_offset, _length, line, column) => begin(null, line, column),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty(key, _offset, _length, line, column) {
        if (open.at(-1)?.has(key)) refuse(line, column, `the key ${quote(key)} is given twice`);
        open.at(-1)?.add(key);
      },
      onError: (code, offset, length, line, column) =>
        refuse(line, column, causeOf(code, text.slice(0, offset), text.slice(offset, offset + length))),
    },
    { disallowComments: true },
  );
  return JSON.parse(text);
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

function refuse(line: number, column: number, cause: string): never {
  throw new InputError(`Broken JSON at line ${line + 1}, column ${column + 1}: ${cause}.`);
}
