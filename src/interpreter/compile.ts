/** Makes a mod's TypeScript or JavaScript ready for QuickJS. Every line stays where it was. */
import { transform } from 'sucrase';
import { bracketHint } from './hints.ts';
import { tokensOf } from './tokens.ts';

/** It does nothing. With an `else` it may stand before any loop, even one that is another statement's whole body. */
const LINE_MARK = 'if (0 > 1); ';

export function compiled(source: string): string {
  try {
    const options = { disableESTransforms: true, keepUnusedImports: true };
    return withLinesMarked(transform(source, { transforms: ['typescript'], ...options }).code);
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const words = [message.replace(/ \(\d+:\d+\)$/, ''), ...bracketHint(source)].join('. ');
    throw Object.assign(new Error(`SyntaxError: ${words}`), { line: loc?.line });
  }
}

/** QuickJS notes no line for the head of a loop or for `const { … }`, and would blame the statement before. */
function withLinesMarked(code: string): string {
  const tokens = tokensOf(code);
  const hasDo = tokens.some(({ kind }) => kind === 'do');
  const lines = code.split('\n');
  for (let at = tokens.length - 1; at >= 0; at--) {
    const [{ line, column, kind }, before] = [tokens[at], tokens[at - 1]?.kind];
    // A label must stay with its loop, and the `while` that ends a `do` begins nothing.
    const isLoop = kind === 'for' || kind === 'do' || (kind === 'while' && (!hasDo || before === '{'));
    const unpacks = kind === 'const' && tokens[at + 1]?.kind === '{' && before !== '(' && before !== 'export';
    if (!(isLoop || unpacks) || before === ':') continue;
    const [row, start] = [line - 1, column - 1];
    lines[row] = lines[row].slice(0, start) + LINE_MARK + (isLoop ? 'else ' : '') + lines[row].slice(start);
  }
  return lines.join('\n');
}
