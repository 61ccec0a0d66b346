import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkDraft } from '../../src/puzzles/check.ts';
import { exportBackup, importBackup } from '../../src/storage/backup.ts';
import { DRAFT_PREFIX } from '../../src/storage/draft-store.ts';
import { FakeBrowser } from '../support/fake-browser.ts';
import { storesOf } from '../support/stores.ts';

/** Pins the stored shapes. Never write it again. */
const FIXTURE = JSON.parse(readFileSync('tests/fixtures/version-2.drafts.json', 'utf8'));
const FERRY = JSON.parse(FIXTURE.backup).drafts[0].draft;

function browserWithDrafts() {
  const browser = new FakeBrowser();
  for (const [key, value] of Object.entries<string>(FIXTURE.local)) browser.local.set(key, value);
  return browser;
}

const namesIn = (browser: FakeBrowser) =>
  storesOf(browser)
    .drafts.list()
    .map(({ draft }) => draft.name);
const importInto = (browser: FakeBrowser, text: string) =>
  browser.finish(importBackup(storesOf(browser), text));

test('stored drafts open whole, the latest first, and are exported as they were pinned', async () => {
  const browser = browserWithDrafts();
  const stores = storesOf(browser);
  expect(stores.drafts.list().map(({ draft }) => checkDraft(draft).result)).toEqual(['solved', 'faulty']);
  const { text, drafts } = await browser.finish(exportBackup(stores));
  expect([JSON.parse(text).drafts, drafts]).toEqual([JSON.parse(FIXTURE.backup).drafts, 2]);
});

test('an import adds each draft once, and never replaces one that has changed since', async () => {
  const browser = new FakeBrowser();
  expect(await importInto(browser, FIXTURE.backup)).toMatchObject({ drafts: 2, unreadable: 0 });
  expect(await importInto(browser, FIXTURE.backup)).toMatchObject({ drafts: 0 });
  const { drafts } = storesOf(browser);
  drafts.put(drafts.list()[0].id, { ...FERRY, name: 'Later' });
  expect(await importInto(browser, FIXTURE.backup)).toMatchObject({ drafts: 1 });
  expect(namesIn(browser).sort()).toEqual(['', 'Ferry', 'Later']);
});

test('a damaged draft is counted and left alone, and the rest are read', async () => {
  const browser = browserWithDrafts();
  browser.local.set(`${DRAFT_PREFIX}bad`, '{"savedAt":1,"draft":');
  expect(await browser.finish(exportBackup(storesOf(browser)))).toMatchObject({ drafts: 2, unreadable: 1 });
  expect(browser.local.keys(DRAFT_PREFIX)).toHaveLength(3);
  const damaged = FIXTURE.backup.replace('"x":1', '"x":99');
  expect(await importInto(new FakeBrowser(), damaged)).toMatchObject({ drafts: 1, unreadable: 1 });
});

test("two tabs keep each other's drafts", () => {
  const browser = new FakeBrowser();
  const [one, two] = [storesOf(browser).drafts, storesOf(browser).drafts];
  const first = one.add({ ...FERRY, name: 'One' });
  two.add({ ...FERRY, name: 'Two' });
  one.delete(first);
  expect(namesIn(browser)).toEqual(['Two']);
});

test('what could not be read again is never stored over a draft', () => {
  const { drafts } = storesOf(browserWithDrafts());
  expect(() => drafts.put('1-2-3', { ...FERRY, terms: { ...FERRY.terms, steps: 0 } })).toThrow('terms.steps');
  expect(drafts.get('1-2-3')?.draft).toEqual(FERRY);
});

test('a draft that the browser refuses lasts for the visit, and is exported', () => {
  const browser = new FakeBrowser();
  browser.local.set = () => false;
  const { drafts } = storesOf(browser);
  expect(drafts.isKept(drafts.add(FERRY))).toBe(false);
  expect(drafts.export().drafts).toMatchObject([{ draft: FERRY }]);
  expect(() => drafts.import(JSON.parse(FIXTURE.backup).drafts)).toThrow('keep the file');
});
