import { readdirSync } from 'node:fs';
import { StageDriver } from './support/stage.ts';
import { delayMessages } from './support/late-messages.ts';
import { presentLink, press, pressInHeader, status, unfold, visit } from './support/sharing.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const PRESET_COUNT = readdirSync('assets/presets', { recursive: true }).filter(
  (name) => name.endsWith('.json') && name !== 'doodle.json',
).length;
const BLOCK = {
  size: 80,
  cells: [
    [5, 5],
    [6, 5],
    [5, 6],
    [6, 6],
  ],
};

const statusOf = (page) => page.getByTestId('status');
const buttonOf = (scope, name) => scope.getByRole('button', { name, exact: true }).filter({ visible: true });
const compositionOf = (page) => page.locator('.composition');

async function openCollection(page) {
  await pressInHeader(page, 'Collection');
  return page.getByRole('dialog', { name: 'Collection' });
}

test('the game opens paused on the first screen', async ({ page }) => {
  await page.goto('./');
  await expect(statusOf(page)).toContainText('Paused · 60 × 60 torus · generation 0');
  await expect(compositionOf(page)).toContainText('one is born with 3');
});

test('every preset gets a thumbnail of its own, which is kept', async ({ page }) => {
  await page.goto('./');
  const dialog = await openCollection(page);
  await expect(dialog.locator('canvas.drawn')).toHaveCount(PRESET_COUNT, { timeout: 120_000 });
  const images = await dialog.locator('canvas').evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  expect(new Set(images).size).toBe(PRESET_COUNT);
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(await openCollection(page)).toBeVisible();
  expect(await dialog.locator('canvas.drawn').count()).toBe(PRESET_COUNT);
});

test('a click on a thumbnail plays the preset, and Undo brings the run back', async ({ page }) => {
  const stage = await StageDriver.open(page, BLOCK);
  const dialog = await openCollection(page);
  await dialog
    .getByRole('listitem')
    .filter({ hasText: 'Snowballs' })
    .click({ position: { x: 60, y: 60 } });
  await expect(dialog).toBeHidden();
  await expect(statusOf(page)).toContainText('Playing · 160 × 160 torus');
  await expect(compositionOf(page)).toContainText('one is born with 4');

  await buttonOf(page, 'Undo').click();
  await expect(statusOf(page)).toContainText('Paused · 80 × 80');
  await stage.expectAlive(4);
});

test('Apply rules keeps the field and pauses, by keyboard', async ({ page }) => {
  const stage = await StageDriver.open(page, BLOCK);
  await buttonOf(page, 'Play').click();
  const dialog = await openCollection(page);
  await buttonOf(dialog, 'Snowballs').focus();
  await stage.press('Tab', 'Enter');
  await expect(compositionOf(page)).toContainText('one is born with 4');
  await expect(statusOf(page)).toContainText('Paused · 80 × 80');
  await stage.expectAlive(4);
});

test('Field and opening leads to the Collection', async ({ page }) => {
  await page.goto('./');
  await unfold(page, 'Field and opening');
  await buttonOf(page, 'Pick from the Collection').click();
  await expect(page.getByRole('dialog', { name: 'Collection' })).toBeVisible();
});

test('Randomize plays new rules on the same field, as one action', async ({ page }) => {
  const stage = await StageDriver.open(page, { ...BLOCK, edges: 'bounded' });
  await buttonOf(page, 'Randomize').click();
  await expect(statusOf(page)).toContainText('Playing · 80 × 80 bounded');
  await expect(compositionOf(page)).not.toContainText('one is born with 3');
  await expect(page.getByRole('region', { name: 'About this run' })).toContainText(
    /Random rules\s*Opened with B\d*\/S/,
  );

  await buttonOf(page, 'Undo').click();
  await expect(compositionOf(page)).toContainText('one is born with 3');
  await stage.expectAlive(4);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the collection fits, and a tap plays a preset', async ({ page }) => {
    await page.goto('./');
    const dialog = await openCollection(page);
    expect(await dialog.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(
      0,
    );
    await expectAccessible(page);
    await dialog
      .getByRole('listitem')
      .filter({ hasText: 'Snowballs' })
      .tap({ position: { x: 60, y: 60 } });
    await expect(statusOf(page)).toContainText('Playing · 160 × 160');
  });
});

test('presses wait for a Randomize that stalls, until it is stopped', async ({ page }) => {
  await page.route('**/jobs.worker*', () => {});
  await visit(page);
  await press(page, 'Randomize');
  await page.keyboard.press('s');
  await expect(page.getByText('Choosing rules')).toBeVisible();
  await expect(status(page)).toContainText('generation 0 ');
  await press(page, 'Stop');
  await expect(status(page)).toContainText('generation 1 ');
});

test('Share straight after Randomize gives the new run, held still', async ({ page, context }) => {
  await delayMessages(context, 300);
  await visit(page);
  await press(page, 'Randomize');
  const link = await presentLink(page);
  await expect(status(page)).toContainText('Paused');
  const friend = await context.newPage();
  await visit(friend, link);
  await expect(friend.getByRole('heading', { name: 'Random rules' })).toBeVisible();
});
