import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportBackup, importBackup } from '../../src/storage/backup.ts';
import { StampStore } from '../../src/storage/stamp-store.ts';
import { FakeBrowser } from '../support/fake-browser.ts';
import { storesOf } from '../support/stores.ts';

const RECORDS = JSON.parse(
  readFileSync(new URL('../fixtures/version-2.stamps.json', import.meta.url), 'utf8'),
);
const [STAMP] = Object.values(RECORDS);
const tabOf = (browser) => new StampStore(browser.runStore().environment);

test('a stamp is stored as the fixture pins it', async () => {
  const browser = new FakeBrowser();
  await browser.finish(tabOf(browser).add(STAMP));
  expect(Object.fromEntries(browser.records)).toEqual(RECORDS);
  expect(await browser.finish(tabOf(browser).list())).toEqual({ stamps: [STAMP], unreadable: 0 });
});

test('two tabs keep both their stamps, even under one name, and delete only one', async () => {
  const browser = new FakeBrowser();
  const other = { ...STAMP, organisms: STAMP.organisms.slice(1) };
  await browser.finish(Promise.all([tabOf(browser).add(STAMP), tabOf(browser).add(other)]));
  expect(await browser.finish(tabOf(browser).list())).toMatchObject({ stamps: { length: 2 } });
  await browser.finish(tabOf(browser).delete(STAMP));
  expect(await browser.finish(tabOf(browser).list())).toMatchObject({ stamps: [other] });
});

test('an import adds each sound stamp once, and counts the rest', async () => {
  const browser = new FakeBrowser();
  const faults = [
    { name: '' },
    { organisms: [] },
    { organisms: [{ x: -1, y: 0 }] },
    { rules: { duration: 0 } },
  ];
  const records = [STAMP, STAMP, null, ...faults.map((fault) => ({ ...STAMP, ...fault }))];
  expect(await browser.finish(tabOf(browser).import(records))).toEqual({ stamps: 1, unreadable: 5 });
  expect(Object.fromEntries(browser.records)).toEqual(RECORDS);
});

test('a full browser says so', async () => {
  const browser = new FakeBrowser();
  browser.refusal = { error: new DOMException('', 'QuotaExceededError') };
  await expect(browser.finish(tabOf(browser).add(STAMP))).rejects.toThrow('storage is full');
});

test('a backup carries the stamps to another browser, and tells of a damaged one', async () => {
  const [first, second] = [new FakeBrowser(), new FakeBrowser()];
  for (const [key, record] of Object.entries({ ...RECORDS, 'stamp/x': 7 })) first.records.set(key, record);
  const { text, ...count } = await first.finish(exportBackup(storesOf(first)));
  expect([count, JSON.parse(text).stamps]).toMatchObject([{ stamps: 1, unreadable: 1 }, [STAMP]]);
  expect(await second.finish(importBackup(storesOf(second), text))).toMatchObject({ stamps: 1 });
  expect(Object.fromEntries(second.records)).toEqual(RECORDS);
});
