import { execSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { readLink } from '../../src/formats/link.ts';
import { openShare } from './support/sharing.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const atlasOf = (page: Page) => page.getByRole('region', { name: 'Atlas of the rules' });
const curveOf = (page: Page) => page.getByRole('application', { name: 'Curve' });

/** The town at three chances, from two seeds. */
async function drawSmallCurve(page: Page) {
  await page.goto('./#atlas/tipping-point');
  const atlas = atlasOf(page);
  await atlas.getByLabel('Values across').fill('0, 30, 100');
  await atlas.getByRole('textbox', { name: 'Seeds' }).fill('2');
  await atlas.getByRole('textbox', { name: 'Steps' }).fill('30');
  await atlas.getByRole('button', { name: 'Draw this curve' }).click();
  await expect(atlas.getByRole('status')).toHaveText('6 runs');
  return atlas;
}

/** Picks the second seed at a chance of 30% by the keyboard, and gives the place of its dot. */
async function pickByKeys(page: Page) {
  await curveOf(page).scrollIntoViewIfNeeded();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowUp']) await curveOf(page).press(key);
  await expect(page.getByRole('heading', { name: 'Chance of catching 30%' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Play seed 2' })).toBeVisible();
  const { x, y, width, height } = (await curveOf(page).locator('circle').boundingBox())!;
  await curveOf(page).press('ArrowLeft');
  return [x + width / 2, y + height / 2] as const;
}

async function savedBy(page: Page, button: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFile(await download.path(), 'utf8');
}

test('a curve shows its seeds over time, and a press on a dot plays that very run', async ({ page }) => {
  const atlas = await drawSmallCurve(page);
  await expect(curveOf(page)).toContainText('Attack rate');
  const dot = await pickByKeys(page);
  await atlas.getByRole('combobox', { name: 'Over time' }).selectOption('Immune');
  await expect(page.getByRole('application', { name: 'Each seed over time' })).toContainText('Step');
  const files = atlas.getByRole('group', { name: 'Export over time' }).getByRole('button');
  expect(await savedBy(page, files.first())).toMatch(/^run,step,immune\n1,1,/);
  expect(await savedBy(page, files.last())).toContain('<title>Immune over time, at chance of catching 0%<');
  await expectAccessible(page);
  await page.mouse.click(...dot);
  await expect(page.getByTestId('status')).toContainText('Playing');
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  const link = await page.getByLabel('Link to this run').inputValue();
  const run = readLink(link).recording.scenario;
  expect([run.rules.chance, run.compassSeed]).toEqual([30, 2]);
});

test('Enter plays the picked run, and does nothing more in the sandbox', async ({ page }) => {
  await drawSmallCurve(page);
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await curveOf(page).press(key);
  await expect(page.getByTestId('status')).toContainText(/Playing[^]*generation [1-9]/);
  await expect(page.getByText('Selected organism')).toBeHidden();
});

test('a link draws the same lines, and each command prints the bytes of its file', async ({ page }) => {
  const atlas = await drawSmallCurve(page);
  await atlas.getByRole('combobox', { name: 'Lines' }).selectOption('Duration');
  await atlas.getByLabel('Values of the lines').fill('2, 3');
  await page.keyboard.press('Enter');
  await atlas.getByLabel('Plot').selectOption('Peak');
  await expect(atlas.getByRole('status')).toHaveText('12 runs');
  await openShare(page);
  await expectAccessible(page);
  const files: string[] = [];
  for (const name of ['Figure', 'Runs', 'Means']) {
    const section = page.getByRole('dialog').getByRole('region', { name });
    const [, words] = /^shared-fever (.*) > /.exec(await section.getByRole('textbox').inputValue())!;
    files.push(await savedBy(page, section.getByRole('button', { name: 'Save' })));
    expect(files.at(-1)).toBe(execSync(`node dist/node/shared-fever.js ${words}`, { encoding: 'utf8' }));
  }
  const link = await page.getByLabel('Link to this curve').inputValue();
  await page.keyboard.press('Escape');
  await atlas.getByRole('button', { name: 'Crowding' }).click();

  await page.goto(link.slice(0, -5));
  await expect(page.getByText('This link was cut short')).toBeVisible();
  await page.goto(link);
  await expect(atlas.getByRole('group', { name: 'Legend' })).toHaveText(/Duration\s*2\s*3/);
  await page.reload();
  await expect(atlas.getByRole('status')).toHaveText('12 runs');
  const figure = (await openShare(page)).getByRole('region', { name: 'Figure' });
  expect(await savedBy(page, figure.getByRole('button', { name: 'Save' }))).toBe(files[0]);
});

test('a lesson ends in its curve', async ({ page }) => {
  await page.goto('./#learn/lessons/tipping-point');
  await page.getByRole('button', { name: 'Raise the duration' }).click();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.getByRole('button', { name: 'Draw the curve' }).click();
  await expect(page.getByRole('heading', { name: 'How catching must a fever be?' })).toBeVisible();
  await expect(curveOf(page)).toBeInViewport({ ratio: 1 });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a first tap on a dot picks its run, and a second plays it', async ({ page }) => {
    await drawSmallCurve(page);
    const dot = await pickByKeys(page);
    await page.touchscreen.tap(...dot);
    await expect(page.getByRole('heading', { name: 'Chance of catching 30%' })).toBeVisible();
    await page.touchscreen.tap(...dot);
    await expect(page.getByTestId('status')).toContainText('Playing');
  });
});
