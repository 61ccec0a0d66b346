/** Work comes back after a reload, a crash, or whatever replaced it. */
import { openText } from '../../src/formats/open.ts';
import { tally } from './support/learn.ts';
import { keepNotices } from './support/notices.ts';
import { linkTo, notices, openRuns, presentLink, press, status, stroke, visit } from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { storage } from './support/storage.ts';
import { expect, test } from './support/test.ts';
import { BLANK, drawOnBlank, labelsIn } from './support/work.ts';

const SOUP = linkTo({ name: 'Soup', size: 64, soup: {}, script: [{ step: 7 }] });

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
