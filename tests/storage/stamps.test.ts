import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { StampStore } from '../../src/storage/stamp-store.ts';
import { FakeBrowser } from '../support/fake-browser.ts';

const RECORDS = JSON.parse(
  readFileSync(new URL('../fixtures/version-2.stamps.json', import.meta.url), 'utf8'),
);
const [STAMP] = Object.values(RECORDS);
const tabOf = (browser) => new StampStore(browser.runStore().environment);

test('a stamp is stored as the fixture pins it', async () => {
  const browser = new FakeBrowser();
  await browser.finish(tabOf(browser).add(STAMP));
  expect(Object.fromEntries(browser.records)).toEqual(RECORDS);
  expect(await browser.finish(tabOf(browser).list())).toEqual([STAMP]);
});

test('two tabs keep both their stamps, even under one name, and delete only one', async () => {
  const browser = new FakeBrowser();
  const other = { ...STAMP, organisms: STAMP.organisms.slice(1) };
  await browser.finish(Promise.all([tabOf(browser).add(STAMP), tabOf(browser).add(other)]));
  expect(await browser.finish(tabOf(browser).list())).toHaveLength(2);
  await browser.finish(tabOf(browser).delete(STAMP));
  expect(await browser.finish(tabOf(browser).list())).toEqual([other]);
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
