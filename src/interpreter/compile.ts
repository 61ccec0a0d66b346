/** Makes a mod's TypeScript or JavaScript ready for QuickJS. Every line stays where it was. */
import { getFormattedTokens, transform } from 'sucrase';

/** A row of sucrase's table of tokens: the line, the column and the kind. */
const TOKEN = /^ *(\d+):(\d+)-\S+ +(\S+)/gm;
/** It does nothing. With an `else` it may stand before any loop, even one that is another statement's whole body. */
const LINE_MARK = 'if (0 > 1); ';

export function compiled(source: string): string {
  try {
    const options = { disableESTransforms: true, keepUnusedImports: true };
    return withLinesMarked(transform(source, { transforms: ['typescript'], ...options }).code);
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw Object.assign(new Error(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`), {
      line: loc?.line,
    });
  }
}

/** QuickJS notes no line for the head of a loop or for `const { … }`, and would blame the statement before. */
function withLinesMarked(code: string): string {
  const tokens = [...getFormattedTokens(code, { transforms: [] }).matchAll(TOKEN)];
  const hasDo = tokens.some(([, , , kind]) => kind === 'do');
  const lines = code.split('\n');
  for (let at = tokens.length - 1; at >= 0; at--) {
    const [[, line, column, kind], before] = [tokens[at], tokens[at - 1]?.[3]];
    // A label must stay with its loop, and the `while` that ends a `do` begins nothing.
    const isLoop = kind === 'for' || kind === 'do' || (kind === 'while' && (!hasDo || before === '{'));
    const unpacks = kind === 'const' && tokens[at + 1]?.[3] === '{' && before !== '(' && before !== 'export';
    if (!(isLoop || unpacks) || before === ':') continue;
    const [row, start] = [Number(line) - 1, Number(column) - 1];
    lines[row] = lines[row].slice(0, start) + LINE_MARK + (isLoop ? 'else ' : '') + lines[row].slice(start);
  }
  return lines.join('\n');
}
