import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../src/library/engine.ts';
import * as calls from '../systems/calls.ts';
import { availableMods, SYSTEMS } from '../systems/index.ts';
import { IMPORTS, reachedFrom, SOURCES } from './support/imports.ts';

const FRONT_DOOR = 'systems/index.ts';

/** A file may import from its own part and from the rows above it, never from beside or below. */
const LAYERS = [
  ['systems/', 'src/signals.ts'],
  ['src/formats/'],
  ['src/history/', 'src/interpreter/'],
  ['src/session/'],
  ['src/text/'],
  ['src/lab/', 'src/puzzles/', 'src/render/'],
  ['src/storage/', 'src/charts/'],
  ['src/library/'],
  ['src/workshop/'],
  ['src/workers/', 'src/cli/'],
  ['src/ui/'],
  ['src/ui/widgets/'],
  ['src/ui/stage/'],
  ['src/ui/panels/'],
  ['src/ui/pages/'],
  ['src/main.ts'],
  ['src/start.ts'],
];

/** All that makes a world, or moves one on. */
const WORLD_CALLS = [
  '*',
  'createWorld',
  'restartWorld',
  'restoreSnapshot',
  'applyEdit',
  'step',
  'watchStep',
  'runSystems',
  'copyWorld',
  'finishStep',
  'decide',
  'SYSTEMS',
  ...SYSTEMS.map(({ name }) => name),
];

const allImports = [...IMPORTS].flatMap(([path, imports]) => imports.map((one) => ({ path, ...one })));
const partOf = (path: string) => LAYERS.flat().findLast((part) => path.startsWith(part));
const layerOf = (path: string) => LAYERS.findIndex((parts) => parts.includes(partOf(path)!));

test('every source belongs to a part', () => {
  expect(SOURCES.filter((path) => !partOf(path))).toEqual([]);
});

test('imports run one way', () => {
  const strays = allImports
    .filter(({ target }) => /^(src|systems|tests)\//.test(target))
    .filter(
      ({ path, target }) =>
        partOf(path) !== partOf(target) && !(partOf(target) && layerOf(target) < layerOf(path)),
    );
  expect(strays.map(({ path, target }) => `${path} → ${target}`)).toEqual([]);
});

test('no folder imports a sibling that leads back to it', () => {
  const siblings = new Map<string, Set<string>>();
  for (const { path, target } of allImports.filter((one) => IMPORTS.has(one.target))) {
    const [from, to] = [path, target].map((file) => file.split('/').slice(0, -1));
    const depth = from.findIndex((name, at) => name !== to[at]) + 1;
    if (depth === 0 || depth > to.length) continue;
    const [importer, imported] = [from, to].map((folders) => folders.slice(0, depth).join('/'));
    siblings.set(importer, (siblings.get(importer) ?? new Set()).add(imported));
  }
  const leadsBack = (folder: string) => {
    const reached = new Set(siblings.get(folder));
    for (const next of reached) siblings.get(next)?.forEach((further) => reached.add(further));
    return reached.has(folder);
  };
  expect(siblings.get('src/ui/pages/maker')).toContain('src/ui/pages/learn');
  expect([...siblings.keys()].filter(leadsBack)).toEqual([]);
});

test('the engine is entered by its front door alone', () => {
  const entries = allImports.filter(
    ({ path, target }) => path.startsWith('src/') && target.startsWith('systems/'),
  );
  expect(new Set(entries.map(({ target }) => target))).toEqual(new Set([FRONT_DOOR]));
});

test('the engine needs bitecs and nothing else', () => {
  const outside = allImports.filter(
    ({ path, target }) => path.startsWith('systems/') && !target.startsWith('systems/'),
  );
  expect(new Set(outside.map(({ target }) => target))).toEqual(new Set(['bitecs']));
});

test('the engine knows no chance, no clock and no floating-point angle', () => {
  const forbidden =
    /Math\.(random|atan2?|sin|cos|sqrt|hypot)\b|\b(Date|performance|crypto|process|globalThis)[.(]/;
  const engine = SOURCES.filter((path) => path.startsWith('systems/'));
  expect(engine.filter((path) => forbidden.test(readFileSync(path, 'utf8')))).toEqual([]);
});

test('a stock mod uses only what the library exports, and nothing else knows it by name', () => {
  expect(Object.keys(calls).filter((name) => !(name in library))).toEqual([]);
  const files = availableMods().map(({ name }) => `systems/mods/${name}.ts`);
  expect(new Set(files.flatMap((path) => IMPORTS.get(path)!.map(({ target }) => target)))).toEqual(
    new Set(['systems/calls.ts']),
  );
  const named = new RegExp(
    `['"\`](${availableMods()
      .map(({ name }) => name)
      .join('|')})['"\`]`,
  );
  expect(SOURCES.filter((path) => named.test(readFileSync(path, 'utf8'))).sort()).toEqual(files.sort());
});

test('the seven systems leave the bit tricks to others', () => {
  const code = (name: string) =>
    readFileSync(`systems/${name}.ts`, 'utf8').replaceAll(/\/\*[^]*?\*\/|\/\/.*/g, '');
  expect(SYSTEMS.map(({ name }) => name).filter((name) => /<<|>>| [&|^]=? |~/.test(code(name)))).toEqual([]);
});

test("nothing that runs on the page's own thread holds a world, however indirectly", () => {
  const page = reachedFrom(SOURCES.filter((path) => /^src\/(main|ui|render)/.test(path)));
  const holders = [...page].filter(
    ([path]) =>
      path.startsWith('src/') &&
      IMPORTS.get(path)!.some(
        ({ target, values }) => target === FRONT_DOOR && values.some((name) => WORLD_CALLS.includes(name)),
      ),
  );
  expect(holders.map(([, chain]) => chain.join(' → '))).toEqual([]);
});

test("a mod's source cannot run on the page's own thread, and no worker starts with the interpreter", () => {
  const entries = SOURCES.filter((path) =>
    /^src\/(main|start|ui|workers\/(sandbox|jobs)\.worker)/.test(path),
  );
  const loaded = [...reachedFrom(entries)].filter(([path]) => path.startsWith('src/interpreter/'));
  expect(loaded.map(([, chain]) => chain.join(' → '))).toEqual([]);
});

test('only a live view renders, and only the stage listens to a pointer on the field', () => {
  const renderers = allImports.filter(
    ({ target, values }) => target === 'lit-html' && values.includes('render'),
  );
  expect(renderers.map(({ path }) => path)).toEqual(['src/ui/widgets/live-view.ts']);
  const capturers = SOURCES.filter((path) => readFileSync(path, 'utf8').includes('setPointerCapture'));
  expect(capturers).toEqual(['src/ui/stage/pointer.ts']);
});

test('nothing scrolls a page that has the game in a frame', () => {
  expect(
    SOURCES.filter((path) => /(?<!EditorView)\.scrollIntoView\(/.test(readFileSync(path, 'utf8'))),
  ).toEqual([]);
});

test('the embedded player loads nothing that stores', () => {
  const player = reachedFrom(SOURCES.filter((path) => path.startsWith('src/ui/pages/player/')));
  const stores = [...player].filter(([path]) =>
    /^src\/(storage\/|ui\/panels\/runs\/|ui\/browser-storage)/.test(path),
  );
  expect(stores.map(([, chain]) => chain.join(' → '))).toEqual([]);
});

test('a test that mocks a module shares its modules with no other', () => {
  const tests = readdirSync('tests', { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.test.ts'),
  );
  const mocking = tests.filter((name) => /^vi\.mock\(/m.test(readFileSync(`tests/${name}`, 'utf8')));
  expect(mocking).toEqual(tests.filter((name) => name.endsWith('.mocked.test.ts')));
});
