import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { InputError } from './input-error.ts';
import { surveyJson, type JsonFault } from './json-survey.ts';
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
  UnexpectedEndOfComment: 'JSON allows no comments',
  UnexpectedEndOfString: 'the closing quote is missing',
  UnexpectedEndOfNumber: 'the number is incomplete',
  InvalidUnicode: 'a \\u needs four hexadecimal digits',
  InvalidEscapeCharacter: 'a backslash in text must be written \\\\',
  InvalidCharacter: 'a tab or control character in text must be escaped',
};

const BROKEN = 'Broken JSON';

/** `JSON.parse`, except that a fault is refused with its place and cause, and so is a repeated key. */
export function readJson(written: string): unknown {
  const text = written.replace(/^\uFEFF/, '');
  const { excess, repeat } = surveyJson(text);
  if (excess) refuse('Too much JSON', text, excess);
  const data = parse(text);
  if (repeat) refuse(BROKEN, text, repeat);
  return data;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // Engines word a fault differently, and some give no place, so a slower parser finds it again.
    const onError = (code: ParseErrorCode, offset: number, length: number): never =>
      refuse(BROKEN, text, {
        offset,
        cause: causeOf(code, text.slice(0, offset), text.slice(offset, offset + length)),
      });
    visit(text, { onError }, { disallowComments: true });
    throw error;
  }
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

function refuse(heading: string, text: string, { offset, cause }: JsonFault): never {
  let [line, lineStart] = [1, 0];
  for (let at = 0; at < offset; at++) {
    if (text[at] !== '\n' && (text[at] !== '\r' || text[at + 1] === '\n')) continue;
    line++;
    lineStart = at + 1;
  }
  throw new InputError(`${heading} at line ${line}, column ${offset - lineStart + 1}: ${cause}.`);
}
