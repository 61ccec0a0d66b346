/** Storage that is full, forbidden or silent. */
import { openText } from '../../src/formats/open.ts';
import { outcome } from './support/learn.ts';
import { keepNotices } from './support/notices.ts';
import { downloadBy, notices, openRuns, presentLink, press, stroke, visit } from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import {
  fillDatabase,
  fillLocalStorage,
  importFile,
  questionOnClosing,
  storedValues,
} from './support/storage.ts';
import { expect, test } from './support/test.ts';
import {
  BACKUP,
  BLANK,
  drawOnBlank,
  expectBuilt,
  exported,
  labelsIn,
  openChallenge,
  scenarioOf,
} from './support/work.ts';

test('full storage is reported, loses nothing to a reload, and recovers', async ({ page }) => {
  await visit(page, BLANK);
  await expect(page).not.toHaveURL(/#run/);
  await fillDatabase(page);
  await stroke(page);
  await expect(notices(page)).toContainText("not being kept, because this browser's storage is full");
  const work = await presentLink(page);
  await page.reload();
  expect(await presentLink(page)).toBe(work);
  await expect.poll(labelsIn.bind(null, page)).toMatchObject([{ kind: 'edited' }]);
});

test('with storage full, Export writes the run on screen', async ({ page }) => {
  await visit(page, BLANK);
  await stroke(page);
  await expect.poll(() => storedValues(page, 'run')).toMatchObject([{ kind: 'edited' }]);
  await fillLocalStorage(page);
  await fillDatabase(page);
  await stroke(page, 0.3);
  const { documents } = JSON.parse(String(await exported(page)));
  expect(documents.map(({ body }) => openText(body).recording.scenario)).toEqual([await scenarioOf(page)]);
});

test('Learn needs no room in localStorage, and says so and asks when there is none anywhere', async ({
  page,
}) => {
  const stage = await openChallenge(page);
  await fillLocalStorage(page);
  await stage.drag([2, 5], [3, 5], [3, 6], [2, 6]);
  await press(page, 'Play');
  await expect(outcome(page)).toContainText('4 organisms in');
  await expect.poll(() => storedValues(page, 'progress')).toHaveLength(1);
  await page.reload();
  await expectBuilt(page, 4);

  await fillDatabase(page);
  await stage.drag([0, 8]);
  await expect(notices(page)).toContainText("not being kept, because this browser's storage is full");
  const { documents } = JSON.parse(String((await downloadBy(page, 'Export everything')).bytes));
  expect(documents).toMatchObject([{ kind: 'board', value: { edits: { length: 5 } } }, { kind: 'progress' }]);
  expect(await questionOnClosing(page)).toBe('beforeunload');
  await importFile(page, Buffer.from(BACKUP));
  await expect(notices(page)).toContainText('Not all of it is stored');
});

test('a draft that is not stored is asked about before closing', async ({ page }) => {
  await page.goto('./#learn/make');
  await fillLocalStorage(page);
  await fillDatabase(page);
  await page.getByRole('button', { name: /A blank field/ }).click();
  await expect(notices(page)).toContainText('not being kept');
  expect(await questionOnClosing(page)).toBe('beforeunload');
});

test("a named save that the browser's quota refuses is not claimed as saved", async ({
  page,
  context,
  baseURL,
}) => {
  await keepNotices(page);
  const devTools = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await visit(page);
  const dialog = await openRuns(page);
  await press(dialog, 'Save here');
  await expect(notices(page)).toContainText("not being kept, because this browser's storage is full");
  await expect(dialog.getByRole('list', { name: 'Saved' })).toContainText('Not stored');
  await expect(notices(page)).not.toContainText('Saved as');
});

test('with storage forbidden the game plays, says so, offers the file and asks before closing', async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Forbidden', 'SecurityError');
        },
      });
    }
  });
  await visit(page, BLANK);
  await stroke(page);
  await expect(notices(page)).toContainText('does not allow storage');
  const { bytes } = await downloadBy(page, 'Export everything');
  expect(openText(JSON.parse(String(bytes)).documents[0].body).recording.scenario.script[0]).toHaveProperty(
    'brush',
  );
  await expect(page).toHaveURL(/#run/);
  expect(await questionOnClosing(page)).toBe('beforeunload');
});

test('storage that never answers is not claimed to keep anything', async ({ page }) => {
  await page.addInitScript(() => (indexedDB.open = () => ({})));
  await page.goto('./');
  await expect(notices(page)).toContainText('does not answer');
  const dialog = await openRuns(page);
  await expect(dialog).toBeVisible();
  await expect(dialog).not.toContainText('kept as you go');
  await expect(dialog).toContainText('not being kept');
});

test("edits on a link's run outlast a reload although the database never answers", async ({ page }) => {
  await page.addInitScript(() => (indexedDB.open = () => ({})));
  await visit(page, BLANK);
  const stage = new StageDriver(page, 40);
  await stage.drag([16, 20], [24, 20]);
  await stage.expectAlive(9);
  await page.reload();
  await stage.expectAlive(9);
});

test("Firefox's refusal of the transaction after a quota error is got over", async ({ page }) => {
  await page.addInitScript(() => {
    const transaction = Reflect.get(IDBDatabase.prototype, 'transaction');
    IDBDatabase.prototype.transaction = function (...given) {
      if (window.spoils && given[0].includes('documents') && (window.spoiled ??= this) === this)
        throw new DOMException('Closed', 'InvalidStateError');
      return transaction.apply(this, given);
    };
  });
  await drawOnBlank(page);
  await page.evaluate('window.spoils = true');
  await press(page, 'Step');
  await page.waitForFunction('window.spoiled');
  await expect.poll(() => labelsIn(page)).toMatchObject([{ generation: 1 }]);
});
