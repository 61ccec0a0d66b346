/** The My runs dialog: saving, renaming and deleting. */
import { button, tally } from './support/learn.ts';
import { keepNotices } from './support/notices.ts';
import { linkTo, notices, openRuns, press, status, stroke, visit } from './support/sharing.ts';
import { importFile } from './support/storage.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';
import { BACKUP, BLANK, drawOnBlank, labelsIn, shelf } from './support/work.ts';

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
