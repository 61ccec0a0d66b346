import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FAULTS } from '../../src/storage/environment.ts';
import { STAMP } from '../../src/storage/kinds/stamp.ts';
import { FakeBrowser, FULL } from '../support/fake-browser.ts';

const RECORDS = JSON.parse(
  readFileSync(new URL('../fixtures/version-2.stamps.json', import.meta.url), 'utf8'),
);
const [TUG] = Object.values(RECORDS);
const stampsIn = async (browser) => (await browser.openDocuments()).list(STAMP).map(({ value }) => value);

test('a stamp opens as the fixture pins it', async () => {
  expect(await stampsIn(FakeBrowser.leftWith({ database: RECORDS }))).toEqual([TUG]);
});

test('two tabs keep both their stamps, even under one name, and delete only one', async () => {
  const browser = new FakeBrowser();
  const other = { ...TUG, organisms: TUG.organisms.slice(1) };
  const [first, second] = [await browser.openDocuments(), await browser.openDocuments()];
  const tug = first.save(STAMP, TUG);
  second.save(STAMP, other);
  expect(await stampsIn(browser)).toHaveLength(2);
  await browser.finish(second.delete(tug).then(() => second.flush()));
  expect(await stampsIn(browser)).toEqual([other]);
});

test('a stamp keeps the mods and switches that it was taken under', async () => {
  const browser = new FakeBrowser();
  const stamp = { ...TUG, mods: ['immunity'], off: ['vote'], rules: { ...TUG.rules, immunity: 3 } };
  (await browser.openDocuments()).save(STAMP, stamp);
  expect(await stampsIn(browser)).toMatchObject([stamp]);
});

test('an import adds each sound stamp once, and counts the rest', async () => {
  const browser = new FakeBrowser();
  const faults = [
    { name: '' },
    { organisms: [] },
    { organisms: [{ x: -1, y: 0 }] },
    { rules: { duration: 0 } },
  ];
  const stamps = [TUG, TUG, null, ...faults.map((fault) => ({ ...TUG, ...fault }))];
  const backup = JSON.stringify({ backup: 'Shared Fever', version: 2, runs: [], learn: {}, stamps });
  expect((await browser.import(backup)).unreadable).toBe(5);
  expect(await stampsIn(browser)).toEqual([TUG]);
});

test('a full browser says so', async () => {
  const browser = Object.assign(new FakeBrowser(), { refusal: FULL });
  const documents = await browser.openDocuments();
  documents.save(STAMP, TUG);
  await browser.finish(documents.flush());
  expect(documents.outbox.trouble.value).toEqual({ cause: FAULTS.full, works: 1 });
});

test('a backup carries the stamps to another browser, and tells of a damaged one', async () => {
  const [first, second] = [
    FakeBrowser.leftWith({ database: { ...RECORDS, 'stamp/x': 7 } }),
    new FakeBrowser(),
  ];
  const { text, ...report } = await first.export();
  expect(report).toMatchObject({ documents: [{ value: TUG }], unreadable: 1 });
  expect((await second.import(text)).documents).toHaveLength(1);
  expect(await stampsIn(second)).toEqual([TUG]);
});
