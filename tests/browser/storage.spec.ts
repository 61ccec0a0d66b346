import { readFileSync } from 'node:fs';
import { openText } from '../../src/formats/open.ts';
import { keepNotices } from './support/notices.ts';
import { Game } from '../../src/library/game.ts';
import {
  chooseFile,
  downloadBy,
  linkTo,
  notices,
  openRuns,
  presentLink,
  press,
  status,
  stroke,
  visit,
} from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { fillDatabase, oldStorage, questionOnClosing, storage, storedValues } from './support/storage.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const BLANK = linkTo({ name: 'Blank', size: 40 });
const SOUP = linkTo({ name: 'Soup', size: 64, soup: {}, script: [{ step: 7 }] });

const labelsIn = (page) => storedValues(page, 'run');

async function drawOnBlank(page) {
  await visit(page, BLANK);
  await stroke(page);
  await expect(page).not.toHaveURL(/#run/);
  const link = await presentLink(page);
  // The link has the whole stroke at once, and the status only when the worker has drawn it.
  await expect(status(page)).toContainText(`· ${new Game(link).organisms().length} alive`);
  return link;
}

async function openRecent(page, name) {
  const dialog = await openRuns(page);
  await dialog.getByRole('list', { name: 'Recent' }).getByRole('button', { name }).first().click();
  await expect(dialog).toBeHidden();
}

test('an untouched first screen stores nothing', async ({ page }) => {
  await visit(page);
  await page.reload();
  await expect(status(page)).toContainText('generation 0');
  expect(await storage(page)).toEqual({});
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a reload straight after a stroke brings back all of it, and not the link', async ({
  page,
  browser,
  baseURL,
}) => {
  const elsewhere = await browser.newPage({ baseURL, viewport: page.viewportSize() });
  const expected = await drawOnBlank(elsewhere);
  await elsewhere.close();

  await keepNotices(page);
  await visit(page, BLANK);
  await expect(page).not.toHaveURL(/#run/);
  await stroke(page);
  await page.reload();
  await expect(notices(page)).toContainText('Your run is back');
  await expect(status(page)).not.toContainText('· 0 alive');
  expect(await presentLink(page)).toBe(expected);
  expect(await labelsIn(page)).toHaveLength(1);
});

test('a run that was playing comes back paused after a crash', async ({ page, context }) => {
  await drawOnBlank(page);
  await press(page, 'Play');
  await expect.poll(async () => (await labelsIn(page))[0]?.generation ?? 0).toBeGreaterThan(2);
  const devTools = await context.newCDPSession(page);
  devTools.send('Page.crash').catch(() => {});
  await page.waitForEvent('crash');

  const next = await context.newPage();
  await visit(next);
  const { scenario } = openText(await presentLink(next)).recording;
  expect(scenario.script[0]).toHaveProperty('brush');
  expect(scenario.script.at(-1).step).toBeGreaterThan(2);
});

test('a long run comes back from its checkpoint', async ({ page }) => {
  await visit(page, linkTo({ size: 256, soup: {}, script: [{ step: 100 }] }));
  await expect.poll(async () => Object.keys(await storage(page, 'checkpoints'))).toHaveLength(1);
  await expect(status(page)).toContainText('generation 100 ');
  const before = await status(page).textContent();
  await page.reload();
  await expect(status(page)).toHaveText(before);
});

for (const [name, replace] of Object.entries({
  Reset: (page) => press(page, 'Reset'),
  Clear: (page) => press(page, 'Clear'),
  'a preset': async (page) => {
    await press(page, 'Collection');
    await press(page, 'Rafts');
  },
  'a link in the same tab': (page) => page.goto(SOUP),
  'a link in a new page': async (page) => {
    await page.goto('about:blank');
    await page.goto(SOUP);
    await expect(notices(page)).toContainText('The run you had before is kept');
  },
})) {
  test(`work replaced by ${name} is in Recent after a reload`, async ({ page }) => {
    await keepNotices(page);
    await drawOnBlank(page);
    // Reset would keep the first stroke, which is the opening.
    await press(page, 'Step');
    await expect(status(page)).toContainText('generation 1');
    await stroke(page, 0.7);
    const work = await presentLink(page);
    await replace(page);
    await expect.poll(() => labelsIn(page)).toHaveLength(2);
    await expect(page).not.toHaveURL(/#run/);
    await page.reload();
    await expect(notices(page).getByRole('button', { name: 'Earlier runs' })).toBeVisible();
    await openRecent(page, /^Blank.*edited/);
    expect(await presentLink(page)).toBe(work);
  });
}

test('edits that an edit in the past cuts off are kept in Recent', async ({ page }) => {
  await visit(page, linkTo({ name: 'Past', size: 40, script: [{ step: 1 }, { paint: [1, 1] }] }));
  await press(page, 'Step back');
  await expect(status(page)).toContainText('generation 0');
  await stroke(page);
  await openRecent(page, /^Past/);
  expect(openText(await presentLink(page)).recording.scenario.script).toEqual([
    { step: 1 },
    { paint: [1, 1] },
  ]);
});

test('two tabs each keep their own work', async ({ page, context }) => {
  await drawOnBlank(page);
  const second = await context.newPage();
  await keepNotices(second);
  await visit(second);
  await expect(notices(second)).toContainText('open in another tab');
  await stroke(second, 0.3);
  const secondWork = await presentLink(second);
  await page.bringToFront();
  await stroke(page, 0.7);
  const firstWork = await presentLink(page);
  expect(firstWork).not.toBe(secondWork);

  for (const [tab, work] of [
    [second, secondWork],
    [page, firstWork],
  ]) {
    await tab.bringToFront();
    await tab.reload();
    expect(await presentLink(tab)).toBe(work);
  }
});

test('a named save has a thumbnail, outlasts later edits, and its deletion can be undone', async ({
  page,
}) => {
  await keepNotices(page);
  const name = '<img src=x onerror=alert(1)> & co';
  await drawOnBlank(page);
  const saved = await status(page).textContent();
  const dialog = await openRuns(page);
  await dialog.getByLabel('Name for this save').fill(name);
  await page.keyboard.press('Enter');
  const list = dialog.getByRole('list', { name: 'Saved' });
  await expect(list).toContainText(name);
  await expect(notices(page)).toContainText(`Saved as ${name}`);
  await expect(list.locator('img')).toHaveJSProperty('naturalWidth', 96);
  await expectAccessible(page);
  await press(dialog, `Delete ${name}`);
  await expect(list).toContainText('Deleted');
  await expect.poll(() => labelsIn(page)).toHaveLength(1);
  await press(dialog, 'Undo delete');
  await expect(list).not.toContainText('Deleted');
  await press(dialog, 'Close');

  await stroke(page, 0.3);
  await page.reload();
  await expect(status(page)).not.toHaveText(saved);
  await openRuns(page);
  await list.getByRole('button').first().click();
  await expect(status(page)).toHaveText(saved);
});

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

test('what version 1 left in the browser still comes back', async ({ page }) => {
  const read = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
  await visit(page);
  await oldStorage(page, JSON.parse(read('version-1.storage.json')));
  await page.reload();
  expect(openText(await presentLink(page))).toEqual(openText(read('version-1.link.txt')));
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

test('a run that is open in another tab is marked, and cannot be deleted', async ({ page, context }) => {
  await drawOnBlank(page);
  const second = await context.newPage();
  await visit(second);
  const recent = (await openRuns(second)).getByRole('list', { name: 'Recent' });
  await expect(recent).toContainText('Open in another tab');
  await expect(recent.getByRole('button', { name: /^Delete/ })).toHaveCount(0);
});

test('a double click saves once and deletes once, and runs of one name are each put back', async ({
  page,
}) => {
  await visit(page, BLANK);
  const dialog = await openRuns(page);
  const saved = dialog.getByRole('list', { name: 'Saved' }).getByRole('listitem');
  await dialog.getByRole('button', { name: 'Save here' }).dblclick({ delay: 60 });
  await expect(saved).toHaveCount(1);
  // It is listed before it is stored, and until then the form takes no second save.
  await expect(dialog.getByRole('button', { name: 'Save here' })).toBeVisible();
  await dialog.getByLabel('Name for this save').press('Enter');
  await expect(saved).toHaveCount(2);
  for (const [at, left] of [2, 1].entries()) {
    await saved.nth(at).getByRole('button', { name: 'Delete Blank' }).dblclick({ delay: 60 });
    await expect(saved.nth(at)).toContainText('Deleted');
    await expect.poll(() => labelsIn(page)).toHaveLength(left);
  }
  for (const at of [0, 1]) await press(saved.nth(at), 'Undo delete');
  await expect.poll(() => labelsIn(page)).toHaveLength(3);
});

test('during a long replay a stroke is stored, and Save here does not wait', async ({ page }) => {
  await page.goto(linkTo({ size: 256, soup: {}, script: [{ step: 5_000_000 }] }));
  await expect(status(page)).toContainText('Replaying');
  await stroke(page);
  await expect.poll(() => labelsIn(page)).toMatchObject([{ kind: 'edited', generation: 5_000_000 }]);
  await press(await openRuns(page), 'Save here');
  await expect(notices(page)).toContainText('Saved as');
});

test('the browser is asked to keep the runs at Save here and not before, and its answer is shown', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked < 0;
  });
  await drawOnBlank(page);
  const dialog = await openRuns(page);
  await expect(dialog).toContainText('seven days');
  expect(await page.evaluate('asked')).toBe(0);
  await press(dialog, 'Save here');
  await expect(dialog).toContainText('would not promise');
});

test('everything that is exported can be imported in another browser', async ({ page, browser, baseURL }) => {
  const work = await drawOnBlank(page);
  await openRuns(page);
  const { name, bytes } = await downloadBy(page, 'Export everything');
  const other = await browser.newPage({ baseURL });
  await visit(other);
  await chooseFile(other, name, bytes);
  await expect(notices(other)).toContainText('Imported 1 new run.');
  await other.getByRole('button', { name: /^Blank.*edited/ }).click();
  await expect(status(other)).toContainText('40 × 40');
  expect(await presentLink(other)).toBe(work);
  await other.close();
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
