/** Learn, the maker, the Atlas and the dialogs, on the smallest phone that the game is laid out for. */
import type { Page } from '@playwright/test';
import { press, pressInHeader, visit } from './support/sharing.ts';
import { expect, PHONE, test } from './support/test.ts';

test.use({ ...PHONE, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 });

/** A switch is pressed by its label, and a preset by its whole card. */
const CONTROLS =
  'button:not(.preset-name), a, select, summary, textarea, input:not(.switch), label:has(.switch)';

async function expectFingerRoom(page: Page, within: string): Promise<void> {
  const controls = page.locator(within).locator(CONTROLS).filter({ visible: true });
  await expect(controls.nth(1)).toBeVisible();
  const small = await controls.evaluateAll((all: HTMLElement[]) =>
    all
      .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
      .map((control) => control.outerHTML.slice(0, 120)),
  );
  expect(small).toEqual([]);
}

async function expectLargeBoard(page: Page): Promise<void> {
  await expect(page.locator('.learn .stage-field')).toBeInViewport({ ratio: 0.99 });
  const { width, height } = (await page.locator('.learn .stage-box').boundingBox())!;
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(270);
}

test('in Learn and the maker a board is large, and each control has room for a finger', async ({ page }) => {
  await page.goto('./#learn');
  await expectFingerRoom(page, '.course-map');
  for (const [id, name] of [
    ['puzzles/becalmed', 'Becalmed'],
    ['challenges/salvage', 'Salvage'],
  ]) {
    await page.goto(`./#learn/${id}`);
    await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
    await expectLargeBoard(page);
    await expect(page.getByRole('button', { name: 'Redo' })).toBeInViewport({ ratio: 1 });
    await expectFingerRoom(page, '.learn');
  }
  await page.goto('./#learn/make');
  await expectFingerRoom(page, '.field-chooser');
  await page.locator('.level-card').first().tap();
  await expectLargeBoard(page);
  for (const tab of ['Field', 'Goals', 'Tools', 'Words']) {
    await press(page, tab);
    await page.locator('.maker details').evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
    await expectFingerRoom(page, '.maker');
  }
});

test('in the dialogs and the Atlas each control has room for a finger, and the map fits', async ({
  page,
}) => {
  await visit(page);
  for (const name of ['Collection', 'My runs']) {
    await pressInHeader(page, name);
    await expectFingerRoom(page, `dialog[aria-label="${name}"]`);
    await press(page, 'Close');
  }
  await page.goto('./#atlas');
  await expectFingerRoom(page, '.atlas');
  expect(await page.locator('.tiles').evaluate((map) => map.scrollWidth - map.clientWidth)).toBe(0);
  await pressInHeader(page, 'Share');
  await expectFingerRoom(page, 'dialog[aria-label^=Share]');
});
