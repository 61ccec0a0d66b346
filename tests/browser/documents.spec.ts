/** Ways of losing work across tabs, pages and backups. */
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { openText } from '../../src/formats/open.ts';
import { blockFile } from '../puzzles/support.ts';
import { button, linkTo as puzzleLink, outcome, tally } from './support/learn.ts';
import { keepNotices } from './support/notices.ts';
import {
  downloadBy,
  drop,
  linkTo,
  notices,
  openRuns,
  paste,
  presentLink,
  press,
  status,
  stroke,
  visit,
} from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import {
  fillDatabase,
  fillLocalStorage,
  importFile,
  oldStorage,
  questionOnClosing,
  storedValues,
} from './support/storage.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const BLANK = linkTo({ name: 'Blank', size: 40 });
const BACKUP = fixture('version-3.backup.json');

const shelf = (page: Page, name: string) => page.getByRole('list', { name, exact: true });
const expectBuilt = (page: Page, count: number) =>
  expect(tally(page)).toContainText(`Organisms ${count} of 20`);

async function openChallenge(page: Page) {
  await page.goto('./#learn/challenges/far-shore');
  await expect(tally(page)).toContainText('of 20');
  return new StageDriver(page, 14);
}

async function buildTwelve(page: Page) {
  await page.bringToFront();
  for (const y of [4, 5, 6]) await new StageDriver(page, 14).drag([0, y], [3, y]);
  await expectBuilt(page, 12);
}

async function retitle(page: Page, name: string, caption: string) {
  await press(page, 'Edit name and caption');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Caption', { exact: true }).fill(caption);
  await press(page, 'Done');
}

async function exported(page: Page) {
  const dialog = await openRuns(page);
  const { bytes } = await downloadBy(dialog, 'Export everything', page);
  await press(dialog, 'Close');
  return bytes;
}

async function scenarioOf(page: Page) {
  return openText(await presentLink(page)).recording.scenario;
}

test('a build shows at once in a second tab, and a press there adds to it', async ({ page, context }) => {
  const second = await context.newPage();
  await openChallenge(page);
  const stage = await openChallenge(second);
  await buildTwelve(page);
  await expectBuilt(second, 12);
  await second.bringToFront();
  await stage.drag([0, 8]);
  await page.reload();
  await expectBuilt(page, 13);
});

test('a tab that has not heard of a build keeps both, says so, and can switch', async ({ page, context }) => {
  const second = await context.newPage();
  await second.addInitScript(() => {
    delete window.BroadcastChannel;
    for (const type of ['focus', 'storage'])
      addEventListener(type, (event) => event.stopImmediatePropagation());
  });
  await openChallenge(page);
  const stage = await openChallenge(second);
  await buildTwelve(page);
  await expect.poll(() => storedValues(page, 'board')).toMatchObject([{ edits: { length: 12 } }]);
  await second.bringToFront();
  await expectBuilt(second, 0);
  await stage.drag([0, 8]);
  await expect(notices(second)).toContainText('Both versions are kept');
  await second.reload();
  await expectBuilt(second, 1);
  await press(second, 'Switch to my other version, of 12 edits');
  await expectBuilt(second, 12);
  await expect(button(second, 'Switch to my other version, of 1 edit')).toBeVisible();
});

test('a run keeps its caption when its copy is renamed and drawn on', async ({ page, context }) => {
  await visit(page, BLANK);
  await stroke(page);
  await retitle(page, 'Original', 'Its caption');
  await expect.poll(() => storedValues(page, 'run')).toMatchObject([{ name: 'Original' }]);
  const second = await context.newPage();
  await visit(second);
  await retitle(second, 'Copy', 'Another');
  await stroke(second, 0.3);
  await page.close();
  await openRuns(second);
  await second.reload();
  await (await openRuns(second)).getByRole('button', { name: /^Original.*edited/ }).click();
  await expect(second.getByRole('region', { name: 'About this run' }).getByText('Its caption')).toBeVisible();
});

test('Import brings back a drawing that was erased after the export', async ({ page }) => {
  await visit(page, BLANK);
  await stroke(page);
  const [drawn, backup] = [await scenarioOf(page), await exported(page)];
  await page.reload();
  await expect(status(page)).toContainText(/Paused.* [1-9]\d* alive/s);
  await press(page, 'Erase');
  await stroke(page);
  await expect(status(page)).toContainText('· 0 alive');
  const dialog = await importFile(page, backup);
  await expect(notices(page)).toContainText('Imported 1 new run.');
  await dialog.getByRole('button', { name: /^Blank.*edited/ }).click();
  await expect(dialog).toBeHidden();
  expect(await scenarioOf(page)).toEqual(drawn);
});

test('an imported run with a name outlasts its watched twin', async ({ page, browser, baseURL }) => {
  await visit(page, BLANK);
  await retitle(page, 'Mine', 'Named by hand');
  const [link, backup] = [await presentLink(page), await exported(page)];
  const other = await browser.newPage({ baseURL });
  await visit(other, link);
  const dialog = await importFile(other, backup);
  await expect(notices(other)).toContainText('Imported 1 new run.');
  await press(dialog, 'Close');
  for (let count = 0; count < 22; count++) {
    await other.goto(linkTo({ name: `Watched ${count}`, size: 12 }));
    await expect(other.getByRole('heading', { name: `Watched ${count}`, exact: true })).toBeVisible();
  }
  await expect.poll(async () => (await storedValues(other, 'run')).length).toBe(21);
  expect(await storedValues(other, 'run')).toContainEqual(
    expect.objectContaining({ name: 'Mine', kind: 'edited' }),
  );
  await other.close();
});

test('an open board shows what is imported, and a press adds to it', async ({ page, browser, baseURL }) => {
  await openChallenge(page);
  await buildTwelve(page);
  const other = await browser.newPage({ baseURL, viewport: page.viewportSize() });
  const stage = await openChallenge(other);
  await press(await importFile(other, await exported(page)), 'Close');
  await expectBuilt(other, 12);
  await stage.drag([0, 8]);
  await other.reload();
  await expectBuilt(other, 13);
  await other.close();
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

for (const [how, prepare] of Object.entries({
  'is busy as it asks for its lock': () => {
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...given) => {
      const answer = request(...given);
      for (const until = performance.now() + 700; performance.now() < until;);
      return answer;
    };
  },
  'is never given its lock': () => (navigator.locks.request = () => new Promise(() => {})),
})) {
  test(`two tabs each keep their own work when the first ${how}`, async ({ page, context }) => {
    await page.addInitScript(prepare);
    await visit(page, BLANK);
    await stroke(page);
    await expect(page).not.toHaveURL(/#run/);
    const second = await context.newPage();
    await visit(second);
    const work = new Map<Page, unknown>();
    for (const [at, tab] of [second, page, second].entries()) {
      await tab.bringToFront();
      await stroke(tab, 0.2 + at / 10);
      work.set(tab, await scenarioOf(tab));
    }
    for (const [tab, scenario] of work) {
      await tab.bringToFront();
      await tab.reload();
      expect(await scenarioOf(tab)).toEqual(scenario);
    }
  });
}

test('two opened puzzles each stay in their tab, and on the map', async ({ page, context }) => {
  const second = await context.newPage();
  for (const [name, tab] of Object.entries({ First: page, Second: second })) {
    await tab.goto(puzzleLink(blockFile({}, { name })));
    await expect(tab.getByRole('heading', { name, exact: true })).toBeVisible();
  }
  await page.reload();
  await expect(page.getByRole('heading', { name: 'First', exact: true })).toBeVisible();
  await press(page, 'Map');
  for (const name of ['First', 'Second']) await expect(button(page, `Opened puzzle: ${name}`)).toBeVisible();
  await page.goto('./#learn/opened');
  await expect(page.getByRole('heading', { name: 'Second', exact: true })).toBeVisible();
});

test("an author's edits on a draft's board outlast a visit to the editor, and a reload", async ({ page }) => {
  await page.goto('./#learn/challenges/far-shore');
  await press(page, 'Remix');
  await press(page, 'Solve it');
  await expect(tally(page)).toContainText('Edits 0 of');
  await new StageDriver(page, 14).drag([1, 5]);
  await press(page, 'Place');
  for (const leave of [() => press(page, 'Editor'), () => page.reload()]) {
    await leave();
    await press(page, 'Solve it');
    await expect(tally(page)).toContainText('Edits 1 of');
  }
});

test('a backup is known by its content, dropped or pasted, in any order of keys', async ({ page }) => {
  const { documents, version, backup } = JSON.parse(BACKUP);
  await visit(page);
  await drop(page, 'notes.txt', JSON.stringify({ documents, version, backup }, null, 2));
  await expect(notices(page)).toContainText(
    /Imported \d new runs, .*1 new stamp.* and the progress in Learn/,
  );
  await paste(page, BACKUP);
  await expect(notices(page)).toContainText('Imported nothing new');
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

test('a deletion can be undone after My runs was closed', async ({ page }) => {
  await visit(page);
  const dialog = await importFile(page, Buffer.from(BACKUP));
  await expect(notices(page)).toContainText('Imported');
  const stamps = await shelf(page, 'Stamps').innerText();
  await shelf(page, 'Stamps')
    .getByRole('button', { name: /^Delete/ })
    .first()
    .click();
  await expect(button(page, 'Undo delete')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await openRuns(page);
  await press(shelf(page, 'Deleted'), 'Undo delete');
  await expect(shelf(page, 'Deleted')).toBeHidden();
  await expect(shelf(page, 'Stamps')).toHaveText(stamps, { useInnerText: true });
});

test('another tab may rename or delete what is being renamed', async ({ page, context }) => {
  await keepNotices(page);
  await visit(page);
  await importFile(page, Buffer.from(BACKUP));
  await expect(notices(page)).toContainText('Imported');
  const other = await context.newPage();
  await visit(other);
  await openRuns(other);
  const stampButton = (tab: Page, name: RegExp) => shelf(tab, 'Stamps').getByRole('button', { name }).first();
  const typeName = async (tab: Page, name: string) => {
    // By key, since two quick presses on one spot count as a double click.
    await stampButton(tab, /^Rename/).press('Enter');
    await tab.getByLabel('New name').fill(name);
  };
  await typeName(page, 'Mine');
  await typeName(other, 'Theirs');
  await other.keyboard.press('Enter');
  await expect(page.getByLabel('New name')).toHaveAttribute('placeholder', 'Theirs');
  await page.keyboard.press('Enter');
  await expect(notices(page)).toContainText('Another tab had just named it Theirs.');
  await expect(stampButton(other, /^Rename Mine$/)).toBeVisible();

  await typeName(page, 'Too late');
  await stampButton(other, /^Delete/).click();
  await expect(page.getByLabel('New name')).toBeHidden();
  await press(other, 'Undo delete');
  await expect(stampButton(page, /^Rename Mine$/)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('My runs renames, deletes and opens every kind', async ({ page }) => {
    await visit(page);
    const dialog = await importFile(page, Buffer.from(BACKUP));
    for (const name of ['Saved', 'Recent', 'Stamps', 'Puzzles', 'Maps']) {
      const first = shelf(page, name).getByRole('listitem').first();
      await first.getByRole('button', { name: /^Rename/ }).click();
      await page.keyboard.type(`<i>${name}`);
      await page.keyboard.press('Enter');
      await press(first, `Delete <i>${name}`);
      await press(first, 'Undo delete');
      await expect(button(page, `Rename <i>${name}`)).toBeVisible();
    }
    await press(dialog, 'Rename <i>Stamps');
    await page.keyboard.type('Tapped');
    await button(page, 'Keep this name').tap();
    await expect(button(page, 'Rename Tapped')).toBeVisible();
    await press(dialog, 'Rename <i>Saved');
    await page.keyboard.type('Not this');
    await page.keyboard.press('Escape');
    await expect(dialog).toBeVisible();
    await expectAccessible(page);
    expect(
      await dialog.locator('.dialog-body').evaluate((body) => body.scrollWidth <= body.clientWidth),
    ).toBe(true);

    await page.reload();
    for (const [name, sign] of Object.entries({
      Saved: page.getByRole('heading', { name: '<i>Saved', includeHidden: true }),
      Puzzles: page.getByRole('heading', { name: '<i>Puzzles' }),
      Maps: page.getByRole('status').getByText('8 runs'),
      Learn: tally(page),
    })) {
      await openRuns(page);
      await shelf(page, name).getByRole('button').first().click();
      await expect(dialog).toBeHidden();
      await expect(sign).toBeAttached();
    }
  });
});

test('a dialog that has closed no longer follows the documents', async ({ page }) => {
  await visit(page);
  await openRuns(page);
  const closed = await page.getByRole('dialog').elementHandle();
  await page.keyboard.press('Escape');
  await openRuns(page);
  await page.getByLabel('Name for this save').fill('Afterwards');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Saved' })).toContainText('Afterwards');
  expect(await closed.textContent()).toContain('In this browser');
  expect(await closed.textContent()).not.toContain('Afterwards');
});
