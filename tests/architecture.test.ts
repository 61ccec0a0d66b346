import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const ENGINE_AND_UP_TO_RUN = ['systems', 'src/formats', 'src/run'];
const HEADLESS = [...ENGINE_AND_UP_TO_RUN, 'src/lab', 'src/puzzles'];

/** The parts that each part may import, besides itself. */
const MAY_IMPORT: Record<string, string[]> = {
  systems: [],
  'src/formats': ['systems'],
  'src/run': ['systems', 'src/formats'],
  'src/lab': ENGINE_AND_UP_TO_RUN,
  'src/puzzles': ENGINE_AND_UP_TO_RUN,
  'src/render': ENGINE_AND_UP_TO_RUN,
  // Both hosts draw pictures in the page's colors.
  'src/workers': [...HEADLESS, 'src/render'],
  'src/cli': [...HEADLESS, 'src/render'],
  'src/ui': [...HEADLESS, 'src/render', 'src/workers'],
};

/** The calls that make or advance a world. */
const HOLDS_A_WORLD = /\b(createWorld|applyEdit|restoreSnapshot)\(|new (Run|Session)\(|systems\/step\.ts/;

function sourcesOf(part: string): { path: string; text: string }[] {
  return ['src', 'systems']
    .flatMap((top) => readdirSync(top, { recursive: true, encoding: 'utf8' }).map((name) => `${top}/${name}`))
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.startsWith(`${part}/`) && path.endsWith('.ts'))
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
}

/** Packages by name, and the project's own files by their path from its root. */
function importsOf(part: string): { path: string; target: string }[] {
  return sourcesOf(part).flatMap(({ path, text }) =>
    [...text.matchAll(/(?:\bfrom |^import |\bimport\()'([^'\s]+)'/gm)].map(([, target]) => ({
      path,
      target: target.startsWith('.') ? posix.join(posix.dirname(path), target) : target,
    })),
  );
}

function filesMatching(part: string, pattern: RegExp): string[] {
  return sourcesOf(part)
    .filter(({ text }) => pattern.test(text))
    .map(({ path }) => path);
}

test.each(Object.entries(MAY_IMPORT))('%s imports only what lies beneath it', (part, allowed) => {
  const strays = importsOf(part)
    .filter(({ target }) => /^(src|systems|tests)\//.test(target))
    .filter(({ target }) => ![part, ...allowed].some((folder) => target.startsWith(`${folder}/`)));
  expect(strays).toEqual([]);
});

test('the engine needs bitecs and nothing else', () => {
  const outside = importsOf('systems').filter(({ target }) => !target.startsWith('systems/'));
  expect(new Set(outside.map(({ target }) => target))).toEqual(new Set(['bitecs']));
});

test('the engine knows no chance, no clock and no floating-point angle', () => {
  const forbidden =
    /Math\.(random|atan2?|sin|cos|sqrt|hypot)\b|\b(Date|performance|crypto|process|globalThis)[.(]/;
  expect(filesMatching('systems', forbidden)).toEqual([]);
});

test.each(['src/ui', 'src/render'])('%s never holds a world', (part) => {
  expect(filesMatching(part, HOLDS_A_WORLD)).toEqual([]);
});
