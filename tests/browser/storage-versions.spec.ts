/** What other versions of the game left in the browser. */
import { openText } from '../../src/formats/open.ts';
import { notices, openRuns, presentLink, press, stroke, visit } from './support/sharing.ts';
import { oldStorage, storage } from './support/storage.ts';
import { expect, test } from './support/test.ts';
import { fixture, scenarioOf, shelf } from './support/work.ts';

test('what version 1 left in the browser still comes back', async ({ page }) => {
  await visit(page);
  await oldStorage(page, JSON.parse(fixture('version-1.storage.json')));
  await page.reload();
  expect(openText(await presentLink(page))).toEqual(openText(fixture('version-1.link.txt')));
});

test('all that version 2 left is moved, and so is what its open tab writes later', async ({ page }) => {
  const { database, local } = JSON.parse(fixture('version-2.browser.json'));
  await visit(page);
  await oldStorage(page, database);
  await page.evaluate((records) => Object.assign(localStorage, records), local);
  await page.reload();
  expect((await scenarioOf(page)).script.at(-1)).toHaveProperty('brush');
  await expect.poll(() => oldStorage(page)).toEqual({});
  await oldStorage(page, JSON.parse(fixture('version-2.stamps.json')));
  await openRuns(page);
  for (const [name, text] of Object.entries({
    Saved: 'Kept',
    Stamps: 'Tug',
    Puzzles: 'Mine',
    Learn: '1 solved',
  }))
    await expect(shelf(page, name)).toContainText(text);
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).sort()))
    .toEqual(['shared-fever/level', 'shared-fever/tour-offered']);
});

test('a run stored by a newer version is named as such and never written over', async ({ page }) => {
  const doc = { version: 4, kind: 'run', id: 'x', revision: 'x.1', order: 1, savedAt: 1 };
  const future = { 'run/x': { ...doc, value: { hexagons: true } } };
  await visit(page);
  await storage(page, 'documents', future);
  await page.reload();
  await expect(notices(page)).toContainText('newer version');
  await press(page, 'Clear');
  await stroke(page);
  await expect(await openRuns(page)).toContainText('From a newer version');
  expect(await storage(page)).toMatchObject(future);
});
