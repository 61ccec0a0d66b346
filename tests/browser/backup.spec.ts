/** Export everything, and Import. */
import {
  chooseFile,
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
import { importFile, storedValues } from './support/storage.ts';
import { expect, test } from './support/test.ts';
import {
  BACKUP,
  BLANK,
  buildTwelve,
  drawOnBlank,
  expectBuilt,
  exported,
  openChallenge,
  retitle,
  scenarioOf,
} from './support/work.ts';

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
