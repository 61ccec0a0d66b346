import { expect, test } from 'vitest';
import { readBackup } from '../../src/storage/backup-file.ts';
import { CHARACTERS_IN_A_PART, exportBackup } from '../../src/storage/backup.ts';
import { standsIn } from '../../src/storage/document.ts';
import { FAULTS } from '../../src/storage/environment.ts';
import { BOARD, PUZZLE } from '../../src/storage/kinds/learn.ts';
import { RUN } from '../../src/storage/kinds/run.ts';
import { FakeBrowser, FULL } from '../support/fake-browser.ts';

const boardOf = (...xs: number[]) => ({
  level: 'one',
  edits: xs.map((x) => ({ tool: 'place', site: [x, 0] })),
});

/** Two tabs that both show one board, and hear nothing of each other. */
async function twoTabs() {
  const browser = new FakeBrowser();
  const tabs = [browser.connect(), browser.connect()];
  const [one, two] = tabs.map(({ documents }) => documents);
  const base = one.save(BOARD, boardOf(1), { id: 'one' });
  await browser.clock.advance(50);
  for (const { life } of tabs) life.isDeaf = true;
  const stored = async () => {
    await browser.clock.advance(50);
    return (await browser.afterCrash().openDocuments()).list(BOARD).map(({ value }) => value);
  };
  return { browser, tabs, one, two, base, stored };
}

test.each([
  ['edited', 'edited', true],
  ['edited', 'watched', true],
  ['watched', 'watched', true],
  ['watched', 'edited', false],
])('does a %s run stand in for an equal %s one? %s', (present, other, answer) => {
  const [a, b] = [present, other].map((kind) => ({ kind, name: 'A', fingerprint: 'same', end: 9 }));
  expect(standsIn(RUN, a, b)).toBe(answer);
});

test('a stale write is kept beside the other, once, and its tab is told', async () => {
  const { one, two, base, stored } = await twoTabs();
  one.save(BOARD, boardOf(1, 2), { base });
  await stored();
  let mine = base;
  for (const x of [3, 4, 5]) {
    mine = two.save(BOARD, boardOf(1, x), { base: mine });
    if (x > 3) expect(await stored()).toEqual([boardOf(1, x), boardOf(1, 2)]);
  }
  expect([one, two].map(({ outbox }) => outbox.conflict.value)).toEqual([
    null,
    { kind: 'board', wasDeletion: false },
  ]);
});

test('two tabs that make the same change have no conflict', async () => {
  const { one, two, base, stored } = await twoTabs();
  for (const tab of [one, two]) tab.save(BOARD, boardOf(1, 2), { base });
  expect([await stored(), two.outbox.conflict.value]).toEqual([[boardOf(1, 2)], null]);
});

test('a deletion spares a change that it did not see, and a change outlasts a deletion', async () => {
  const { browser, one, two, base, stored } = await twoTabs();
  const changed = one.save(BOARD, boardOf(1, 2), { base });
  await browser.finish(two.delete(base));
  expect([await stored(), two.outbox.conflict.value?.wasDeletion]).toEqual([[boardOf(1, 2)], true]);
  await browser.finish(two.delete(changed));
  expect(await stored()).toEqual([]);
  one.save(BOARD, boardOf(1, 2, 3), { base: changed });
  expect(await stored()).toEqual([boardOf(1, 2, 3)]);
});

test.each([0, 1, 2, 3, 4])('a write that its page leaves after %i ms lands once', async (milliseconds) => {
  const { browser, tabs, one, base, stored } = await twoTabs();
  const next = one.save(BOARD, boardOf(1, 2), { base });
  await browser.clock.advance(milliseconds);
  one.save(BOARD, boardOf(1, 2, 3), { base: next });
  expect(one.flushNow()).toBe(true);
  tabs[0].life.isOver = true;
  await Promise.all([browser.openDocuments(), browser.openDocuments()]);
  expect([await stored(), browser.local.records.size]).toEqual([[boardOf(1, 2, 3)], 0]);
});

test('a deletion is undone with its body and its place, even on a full disk', async () => {
  const browser = new FakeBrowser();
  const documents = await browser.openDocuments();
  for (const name of ['A', 'B'])
    documents.save(PUZZLE, { level: `opened/${name}`, name }, { body: `File ${name}` });
  await browser.finish(documents.flush());
  browser.refusal = FULL;
  const putBack = await browser.finish(documents.delete(documents.list(PUZZLE)[1]));
  await browser.finish(documents.flush());
  expect([browser.tables.documents.size, browser.tables.bodies.size]).toEqual([1, 1]);
  putBack();
  await browser.finish(documents.flush());
  browser.refusal = null;
  await browser.clock.advance(6000);
  expect((await browser.afterCrash().export()).documents.map(({ body }) => body)).toEqual([
    'File B',
    'File A',
  ]);
});

test.each([
  [FULL.error, 0],
  [new DOMException('', 'UnknownError'), 1],
  [null, 1],
])('only a full disk costs the checkpoints (%s)', async (error, left) => {
  const { browser, one, base, stored } = await twoTabs();
  browser.tables.checkpoints.set('run/x', 'state');
  browser.refusal = { error };
  one.save(BOARD, boardOf(2), { base });
  await stored();
  expect(browser.tables.checkpoints.size).toBe(left);
  expect(one.outbox.trouble.value.cause).toBe(left ? FAULTS.failed : FAULTS.full);
});

test('a document from a newer version is never written over', async () => {
  const { browser, one, base, stored } = await twoTabs();
  const newer = { ...base, version: 4, revision: 'later.1', order: 2, value: { hexagons: true } };
  browser.tables.documents.set('board/one', newer);
  one.save(BOARD, boardOf(2), { base });
  expect([await stored(), browser.tables.documents.get('board/one')]).toEqual([[boardOf(2)], newer]);
});

test('a huge body is exported in parts and comes back whole, though a part ends within a character', async () => {
  const browser = new FakeBrowser();
  const { documents } = browser.connect();
  const body = `${'"'.repeat(CHARACTERS_IN_A_PART - 1)}🦠\n`;
  documents.save(PUZZLE, { level: 'opened/1', name: 'Huge' }, { body });
  const exporting = exportBackup(documents);
  await browser.clock.advance(1000);
  const [read] = readBackup(await (await exporting).file.text()).documents;
  expect(read.body === body).toBe(true);
});
