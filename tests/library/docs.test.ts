import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { transformWithOxc } from 'vite';
import { expect, test } from 'vitest';
import * as library from '../../src/library/index.ts';

const EXAMPLES = Array.from(
  readFileSync('docs/library.md', 'utf8').matchAll(/^```ts\n(.*?)^```.*?^```text\n(.*?)^```/gms),
  ([, code, output], at) => ({ number: at + 1, code, output }),
);

test.each(EXAMPLES)('example $number prints what the page says', async ({ code, output }) => {
  const { code: script } = await transformWithOxc(code, 'example.ts');
  const body = script.replace(/import (.*) from .*/, 'const $1 = library;');
  let printed = '';
  runInThisContext(`(library, console) => {${body}}`)(library, {
    log: (...parts: unknown[]) => (printed += `${parts.join(' ')}\n`),
  });
  expect(printed).toBe(output);
});
