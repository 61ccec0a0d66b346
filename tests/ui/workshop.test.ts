import { readFileSync } from 'node:fs';
import { CompletionContext } from '@codemirror/autocomplete';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { redrawn } from '../../src/formats/board-text.ts';
import { readMod } from '../../src/formats/read-mod.ts';
import { MOD } from '../../src/storage/kinds/mod.ts';
import { completionsAt, importOf } from '../../src/ui/panels/workshop/completion.ts';
import { OpenMod } from '../../src/ui/panels/workshop/open-mod.ts';
import { fitted } from '../../src/workshop/cast.ts';
import { TEMPLATE } from '../../src/workshop/starters.ts';
import { runTrial } from '../../src/workshop/trial.ts';
import { FakeBrowser } from '../support/fake-browser.ts';
import '../support/source-mods.ts';

const stress = readMod(TEMPLATE);
const modsIn = async (browser) => (await browser.openDocuments()).list(MOD).map(({ value }) => value);

test('a mod is stored from its first change, under a free name that follows the source', async () => {
  const browser = new FakeBrowser();
  const documents = await browser.openDocuments();
  const [first, second] = [new OpenMod(documents, TEMPLATE), new OpenMod(documents, TEMPLATE)];
  expect(await modsIn(browser)).toEqual([]);
  first.type(`${TEMPLATE}(`);
  second.type(`${TEMPLATE})`);
  expect([first.name.value, second.name.value]).toEqual(['my-mod', 'my-mod 2']);
  for (const name of ['', 'wind']) second.type(TEMPLATE.replace('my-mod', name));
  first.keep({ name: 'Mine' });
  first.type('broken (');
  await browser.finish(documents.flush());
  expect(await modsIn(browser)).toMatchObject([{ name: 'Mine', source: 'broken (' }, { name: 'wind' }]);
});

test('two tabs that type at once each keep their own text', async () => {
  const browser = new FakeBrowser();
  (await browser.openDocuments()).save(MOD, { name: 'shared', source: '', tests: [] });
  const tabs = [await browser.openDocuments(), await browser.openDocuments()];
  const mods = tabs.map((documents) => new OpenMod(documents, documents.list(MOD)[0]));
  for (const key of 'abc') {
    mods.forEach((mod, at) => mod.type(mod.source.value + key + at));
    await browser.finish(Promise.all(tabs.map((documents) => documents.flush())));
    for (const mod of mods) mod.catchUp();
  }
  expect(mods.map(({ source }) => source.value)).toEqual(['a0b0c0', 'a1b1c1']);
  expect((await modsIn(browser)).map(({ source }) => source).sort()).toEqual(['a0b0c0', 'a1b1c1']);
});

test.each([
  ['world.rules.', 'patience'],
  ['world.components.S', 'Stress'],
  ['Stress.', 'level'],
  ['world.', 'field.size'],
  ["x = { after: '", 'tick'],
  ['nei', 'neighborsOf'],
  ['const prey = 1; pr', 'prey'],
  ['// nei', undefined],
  ['constructor.', undefined],
])('after %s, completion offers %s', (doc, label) => {
  const state = EditorState.create({ doc, extensions: typescriptLanguage });
  const labels = completionsAt(new CompletionContext(state, doc.length, false), stress)?.options.map(
    (option) => option.label,
  );
  expect(labels).toEqual(label && expect.arrayContaining([label]));
});

test('a call is imported once, even where nothing is yet', () => {
  expect(importOf('kill', TEMPLATE)).toBeNull();
  expect(importOf('spawn', TEMPLATE)).toEqual({ from: 'import {'.length, insert: ' spawn,' });
  expect(importOf('spawn', '')?.insert).toBe("import { spawn } from 'shared-fever/engine';\n");
});

test('drawing fills a board out to a square, and keeps what was typed', () => {
  expect(redrawn('E*3\n. o . N', 3, [2, 2, 'S~'])).toBe('E*3 . .\n. o .\n. . S~');
});

test('a trial sheds what the mod or the board no longer has', () => {
  const traits = [
    { x: 0, y: 0, stress: 2, gone: 1 },
    { x: 1, y: 0, stress: 2 },
  ];
  const trial = { board: 'o .', system: 'gone', rules: { life: 'B3/S23', crowd: 2, gone: 1 }, traits };
  expect(fitted(stress, trial)).toEqual({
    board: 'o .',
    system: 'stress',
    rules: { life: 'B3/S23', crowd: 2 },
    traits: [{ x: 0, y: 0, stress: 2 }],
  });
  expect(fitted(stress, { ...trial, system: 'age' })).toMatchObject({ system: 'age', traits: [] });
});

test("the manual's mod does what it says", () => {
  const wind = readMod(/```js\n([^]*?)```/.exec(readFileSync('docs/workshop.md', 'utf8'))![1]);
  const { after } = runTrial(wind, { board: 'N . .\n. . E', system: 'blow', rules: { wind: 100 } });
  expect(after).toMatchObject({ board: '. N\n. . E', components: { 'Blown.sites': [1, 0] } });
});
