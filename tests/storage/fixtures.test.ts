/** These files are what each version left in a real browser. Never write them again. */
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openText } from '../../src/formats/open.ts';
import { parsePuzzle } from '../../src/puzzles/read.ts';
import { exportBackup, importBackup } from '../../src/storage/backup.ts';
import { idOfOpened, LearnStore } from '../../src/storage/learn-store.ts';
import { FakeBrowser } from '../support/fake-browser.ts';
import { storesOf } from '../support/stores.ts';

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const BUSY = openText(fixture('version-1.link.txt'));
const BACKUP = fixture('version-2.backup.json');

function browserWith({ database, local = {} }) {
  const browser = new FakeBrowser();
  for (const [key, value] of Object.entries(database)) browser.records.set(key, value);
  for (const [key, value] of Object.entries<string>(local)) browser.local.set(key, value);
  return browser;
}

function expectLearnsRecords(learn: LearnStore) {
  expect(learn.progress.get().best).toMatchObject({ 'lessons/fever': 1 });
  expect(parsePuzzle(JSON.parse(learn.openedPuzzle)).scenario.name).toBe('Mine');
  expect(learn.editsOn(idOfOpened(learn.openedPuzzle))).toEqual([{ tool: 'place', site: [6, 6] }]);
}

describe.each([1, 2])('what version %i left', (version) => {
  const left = () => JSON.parse(fixture(`version-${version}.browser.json`));

  test('opens with the stroke that only its spare copy holds, and with its named save', async () => {
    const browser = browserWith(left());
    const tab = await browser.reload(await browser.openTab());
    expect(tab.store.recording().scenario.script.at(-1)).toHaveProperty('brush');
    expect(tab.store.storedView()).toMatchObject({ colors: 'heading', speed: 12 });
    const { recording, view } = (await browser.storedRuns()).find(({ label }) => label.kind === 'named');
    expect([recording.scenario, view]).toEqual([{ ...BUSY.recording.scenario, name: 'Kept' }, BUSY.view]);
    expect(recording.snapshot.generation).toBe(20);
    expect(browser.local.keys('shared-fever/')).toEqual(['shared-fever/order']);
  });

  test("keeps Learn's progress, its opened puzzle and the edits on it", () => {
    expectLearnsRecords(new LearnStore(browserWith(left()).local));
  });
});

test('neither copy of a version 1 run is dropped for its date, which may be wrong', async () => {
  const browser = browserWith(JSON.parse(fixture('version-1.browser.json')));
  await browser.openTab();
  const edited = (await browser.storedRuns()).filter(({ label }) => label.kind === 'edited');
  expect(edited.map(({ recording }) => Object.keys(recording.scenario.script.at(-1)))).toEqual([
    ['brush'],
    ['step'],
  ]);
});

test('a run that version 1 stored with a speed of 9999999 opens', async () => {
  const database = JSON.parse(fixture('version-1.storage.json').replace('"speed": 12', '"speed": 9999999'));
  const { last } = await browserWith({ database }).openTab();
  expect([last.document.recording, last.document.view]).toEqual([
    BUSY.recording,
    { ...BUSY.view, speed: undefined },
  ]);
});

describe('a backup', () => {
  const importInto = (browser: FakeBrowser, text: string) =>
    browser.finish(importBackup(storesOf(browser), text));

  test('brings everything to an empty browser, once, and is written again the same', async () => {
    const [first, second] = [new FakeBrowser(), new FakeBrowser()];
    expect(await importInto(first, BACKUP)).toEqual({ runs: 2, drafts: 0, stamps: 0, unreadable: 0 });
    expect(await importInto(first, BACKUP)).toEqual({ runs: 0, drafts: 0, stamps: 0, unreadable: 0 });
    const { text } = await first.finish(exportBackup(storesOf(first)));
    await importInto(second, text);
    expect((await second.storedRuns()).map(({ label }) => label.name)).toEqual(['Busy', 'Kept']);
    expect((await second.openTab()).store.recording()).toEqual(BUSY.recording);
    expectLearnsRecords(new LearnStore(second.local));
  });

  test('changes nothing that is there', async () => {
    const browser = browserWith(JSON.parse(fixture('version-2.browser.json')));
    const learn = new LearnStore(browser.local);
    const level = idOfOpened(learn.openedPuzzle);
    learn.updateProgress({ best: { 'lessons/fever': 0, other: 3 } });
    learn.setEditsOn(level, [{ tool: 'place', site: [5, 5] }]);
    const before = structuredClone([browser.records, browser.local.records]);
    await importInto(browser, BACKUP);
    expect([browser.records, browser.local.records]).toEqual(before);
  });

  test('with one damaged run brings the rest', async () => {
    const damaged = BACKUP.replace('"kind":"named"', '"kind":7');
    expect(await importInto(new FakeBrowser(), damaged)).toEqual({
      runs: 1,
      drafts: 0,
      stamps: 0,
      unreadable: 1,
    });
  });

  test.each([
    [BACKUP.slice(0, -9), 'not a whole file'],
    [fixture('version-1.json'), 'not a whole file'],
    [BACKUP.replace('"version":2', '"version":4'), 'newer version'],
  ])('that cannot be read is refused, and stores nothing (%#)', async (text, words) => {
    const browser = new FakeBrowser();
    await expect(importInto(browser, text)).rejects.toThrow(words);
    expect([browser.records.size, browser.local.records.size]).toEqual([0, 0]);
  });
});
