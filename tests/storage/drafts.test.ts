import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkDraft } from '../../src/puzzles/check.ts';
import { FAULTS } from '../../src/storage/environment.ts';
import { DRAFT } from '../../src/storage/kinds/learn.ts';
import { FakeBrowser, FULL } from '../support/fake-browser.ts';

/** Pins the stored shapes. Never write it again. */
const FIXTURE = JSON.parse(readFileSync('tests/fixtures/version-2.drafts.json', 'utf8'));
const PINNED = JSON.parse(FIXTURE.backup).drafts;
const FERRY = PINNED[0].draft;

const namesIn = async (browser: FakeBrowser) =>
  (await browser.openDocuments()).list(DRAFT).map(({ value }) => value.name);

test('stored drafts open whole, the latest first, and are exported as they were pinned', async () => {
  const browser = FakeBrowser.leftWith(FIXTURE);
  const drafts = (await browser.openDocuments()).list(DRAFT);
  expect(drafts.map(({ value }) => checkDraft(value).result)).toEqual(['solved', 'faulty']);
  const { documents } = JSON.parse((await browser.export()).text);
  expect(documents.map(({ savedAt, value }) => ({ savedAt, draft: value }))).toEqual(PINNED);
});

test('an import adds each draft once, and never replaces one that has changed since', async () => {
  const browser = new FakeBrowser();
  expect(await browser.import(FIXTURE.backup)).toMatchObject({ documents: { length: 2 }, unreadable: 0 });
  expect(await browser.import(FIXTURE.backup)).toMatchObject({ documents: [] });
  const documents = await browser.openDocuments();
  documents.save(DRAFT, { ...FERRY, name: 'Later' }, { base: documents.list(DRAFT)[0] });
  expect(await browser.import(FIXTURE.backup)).toMatchObject({ documents: { length: 1 } });
  expect((await namesIn(browser)).sort()).toEqual(['', 'Ferry', 'Later']);
});

test('a damaged draft is counted and kept as it is, and the rest are read', async () => {
  const browser = FakeBrowser.leftWith(FIXTURE);
  browser.local.set('shared-fever.drafts.1.bad', '{"savedAt":1,"draft":');
  expect(await browser.export()).toMatchObject({ documents: { length: 2 }, unreadable: 1 });
  expect(browser.tables.documents.size).toBe(3);
  expect(browser.tables.documents.get('draft/bad').value).toBe('{"savedAt":1,"draft":');
  const damaged = FIXTURE.backup.replace('"x":1', '"x":99');
  expect(await new FakeBrowser().import(damaged)).toMatchObject({ documents: { length: 1 }, unreadable: 1 });
});

test("two tabs keep each other's drafts", async () => {
  const browser = new FakeBrowser();
  const [one, two] = [await browser.openDocuments(), await browser.openDocuments()];
  const first = one.save(DRAFT, { ...FERRY, name: 'One' });
  two.save(DRAFT, { ...FERRY, name: 'Two' });
  await browser.finish(one.delete(first).then(() => one.flush()));
  expect(await namesIn(browser)).toEqual(['Two']);
});

test('what could not be read again is never stored over a draft', async () => {
  const documents = await FakeBrowser.leftWith(FIXTURE).openDocuments();
  const spoiled = { ...FERRY, terms: { ...FERRY.terms, steps: 0 } };
  expect(() => documents.save(DRAFT, spoiled, { base: documents.get(DRAFT, '1-2-3') })).toThrow(
    'terms.steps',
  );
  expect(documents.get(DRAFT, '1-2-3')?.value).toEqual(FERRY);
});

test('a draft that the browser refuses lasts for the visit, and is exported', async () => {
  const browser = Object.assign(new FakeBrowser(), { refusal: FULL });
  browser.local.isFull = true;
  const documents = await browser.openDocuments();
  const draft = documents.save(DRAFT, FERRY);
  expect((await browser.export(documents)).documents).toMatchObject([{ value: FERRY }]);
  expect(documents.isStored(draft)).toBe(false);
  expect((await browser.import(FIXTURE.backup, documents)).fault).toBe(FAULTS.full);
});
