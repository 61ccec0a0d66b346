/** What must hold however long the page is used, and however large its work. */
import type { Page } from '@playwright/test';
import { holdCommands } from './support/late-messages.ts';
import { keepNotices } from './support/notices.ts';
import { linkTo, notices, openShare, press, status, stroke, visit } from './support/sharing.ts';
import { expect, test } from './support/test.ts';

/** After garbage collection, which takes a few rounds to free what finalizers let go of. */
async function leftovers(page: Page) {
  const session = await page.context().newCDPSession(page);
  for (let round = 0; round < 4; round++) await session.send('HeapProfiler.collectGarbage');
  const { result } = await session.send('Runtime.evaluate', { expression: 'Worker.prototype' });
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: result.objectId! });
  const count = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: 'function () { return this.length; }',
  });
  const { jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { running: page.workers().length, workerObjects: count.result.value, listeners };
}

test('trips through Learn and the Atlas leave no workers or listeners behind', async ({ page }) => {
  test.slow();
  const go = (name: string) => page.getByRole('link', { name }).click();
  const trip = async () => {
    await go('Learn');
    await page.getByRole('button', { name: /^Lesson 1:/ }).click();
    await expect(page.locator('.stage-field:visible')).toBeVisible();
    await page.goBack();
    await go('Atlas');
    await press(page, 'Cancel');
    // The map is begun again and left at work, so that its workers end with calls unanswered.
    await press(page, 'Draw again');
    await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();
    await go('Sandbox');
    // The sandbox's, the board's and the one for files.
    await expect.poll(() => page.workers().length).toBe(3);
  };
  await visit(page, linkTo({ size: 20 }));
  await trip();
  await trip();
  const before = await leftovers(page);
  for (let more = 0; more < 3; more++) await trip();
  const after = await leftovers(page);
  expect(after.workerObjects).toBe(after.running);
  expect(after.listeners).toBeLessThanOrEqual(before.listeners);
});

test.describe('slow work says so, and can be stopped', () => {
  /** A worker that never hears of a job stands for one that the job keeps busy. */
  const swallowing = (job: string) => {
    const post = Reflect.get(Worker.prototype, 'postMessage');
    Worker.prototype.postMessage = function (message, transfer) {
      if (message.path?.[0] !== job || sessionStorage.getItem('mended')) post.call(this, message, transfer);
    };
  };
  const mend = (page: Page) => page.evaluate(() => sessionStorage.setItem('mended', 'yes'));

  test('Save file, which then works again', async ({ page }) => {
    await page.addInitScript(swallowing, 'writeSaveFile');
    await visit(page, linkTo({ size: 20, soup: {} }));
    const dialog = await openShare(page);
    await press(dialog, 'Save file');
    await expect(page.getByRole('progressbar', { name: 'Saving the run' })).toBeVisible();
    await press(dialog, 'Stop');
    await expect(notices(page)).toBeEmpty();
    await mend(page);
    await Promise.all([page.waitForEvent('download'), press(dialog, 'Save file')]);
  });

  test('a reload, which leaves the run stored', async ({ page }) => {
    await keepNotices(page);
    await page.addInitScript(swallowing, 'resume');
    await visit(page, linkTo({ name: 'Mine', size: 20 }));
    await stroke(page);
    await expect(page).not.toHaveURL(/#run/);
    await page.reload();
    await expect(page.getByRole('progressbar', { name: 'Opening your run' })).toBeVisible();
    await expect(page.locator('#not-started')).toHaveCSS('display', 'none');
    await press(page, 'Stop');
    await expect(notices(page)).toContainText('not reopened, and is left as it is. It was stopped.');
    await mend(page);
    await page.reload();
    await expect(notices(page)).toContainText('Your run is back.');
    await expect(page.getByRole('main')).toContainText('Mine');
  });

  test('an edit, which is taken back', async ({ page }) => {
    await visit(page, linkTo({ size: 20, cells: [[1, 1]] }));
    const release = await holdCommands(page);
    await stroke(page);
    await expect(page.getByRole('progressbar', { name: 'Laying out the field' })).toBeVisible();
    await press(page, 'Stop');
    await release();
    await expect(page.getByRole('button', { name: 'Redo' })).toBeEnabled();
    await expect(status(page)).toContainText(/(?<!\d)1 alive/);
    await expect(page.getByRole('progressbar')).toBeHidden();
  });
});
