import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { openShare, unfold } from './support/sharing.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const PATIENT = { timeout: 120_000 };
test.describe.configure({ timeout: 240_000 });

const atlasOf = (page: Page) => page.getByRole('region', { name: 'Atlas of the rules' });
const tileOf = (page: Page, name: string) =>
  page.getByRole('grid', { name: 'Map' }).getByRole('button', { name });

/** Replaces the overview by a map of four tiles: B3 jams, and B8 is lively under S234 and dies under S5. */
async function drawSmallMap(page: Page, steps = '60') {
  await page.goto('./#atlas');
  const atlas = atlasOf(page);
  await atlas.getByLabel('Values across').fill('5, 234');
  await atlas.getByLabel('Values down').fill('3, 8');
  await atlas.getByRole('textbox', { name: 'Seeds' }).fill('2');
  await atlas.getByRole('textbox', { name: 'Steps' }).fill(steps);
  await atlas.getByRole('button', { name: 'Draw this map' }).click();
  // Until then the status and Cancel are those of the overview.
  await expect(atlas.getByRole('columnheader')).toHaveText(['Birth counts', 'S5', 'S234']);
  return atlas;
}

async function finishedSmallMap(page: Page) {
  const atlas = await drawSmallMap(page);
  await expect(atlas.getByRole('status')).toHaveText('8 runs', PATIENT);
  return atlas;
}

test('one press draws a map with dying, lively and jammed regions, which waits while its page is left', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Atlas' }).click();
  await expect(atlasOf(page).getByRole('button', { name: 'Cancel', exact: true })).toBeVisible();
  await page.getByRole('link', { name: 'Sandbox' }).click();
  await expect.poll(() => page.workers().length).toBe(1);
  await page.getByRole('link', { name: 'Atlas' }).click();
  await expect(atlasOf(page).getByRole('status')).toHaveText('105 runs', PATIENT);
  for (const ending of [': Dies', ': Lively', ': Jams'])
    expect(await tileOf(page, ending).count()).toBeGreaterThan(6);
  await expect(tileOf(page, 'Birth counts 8, survival counts 01234')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test('a click plays the very run that the CSV describes', async ({ page }) => {
  const atlas = await finishedSmallMap(page);
  const runs = (await openShare(page)).getByRole('region', { name: 'Runs' });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    runs.getByRole('button', { name: 'Save' }).click(),
  ]);
  await page.keyboard.press('Escape');
  const [names, ...rows] = (await readFile(await download.path(), 'utf8'))
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  expect(rows).toHaveLength(8);

  await tileOf(page, 'Birth counts 8, survival counts 234').hover();
  await expect(atlas.getByText('B8/S234, threshold 3')).toBeVisible();
  await atlas.getByRole('button', { name: 'Play seed 2' }).click();
  const status = page.getByTestId('status');
  await expect(status).toContainText('Playing');
  await page.getByRole('button', { name: 'Reset' }).first().click();
  await expect(status).toContainText('generation 0');
  for (let steps = 0; steps < 60; steps++) await page.keyboard.press('s');
  await expect(status).toContainText('generation 60');
  await expect(status).toContainText(
    ` ${Number(rows[7][names.indexOf('population')]).toLocaleString('en-US')} `,
  );
});

test('the keyboard moves over the map, reads the spread and plays', async ({ page }) => {
  const atlas = await finishedSmallMap(page);
  await atlas.getByLabel('Color by').selectOption('Share that moves');
  await expect(atlas.getByRole('group', { name: 'Legend' })).toContainText('%');
  await page.mouse.move(0, 0);
  await tileOf(page, 'Birth counts 3, survival counts 5').focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  const tile = tileOf(page, 'Birth counts 8, survival counts 234');
  await expect(tile).toBeFocused();
  await expect(tile).toHaveAccessibleDescription(/Share that moves \d+% to \d+%/);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('status')).toContainText('Playing');
});

test('Cancel stops the work and ends its workers', async ({ page }) => {
  const atlas = await drawSmallMap(page, '10000');
  await atlas.getByRole('button', { name: 'Cancel' }).click();
  await expect(atlas.getByRole('status')).toHaveText(/Stopped at \d of 8 runs/);
  await expect.poll(() => page.workers().length).toBe(1);
});

test('leaving the page ends its workers, and the map goes on when it is back', async ({ page }) => {
  const atlas = await drawSmallMap(page, '10000');
  await expect.poll(() => page.workers().length).toBeGreaterThan(1);
  await page.getByRole('link', { name: 'Sandbox' }).click();
  await expect.poll(() => page.workers().length).toBe(1);
  await page.getByRole('link', { name: 'Atlas' }).click();
  await expect(atlas.getByRole('button', { name: 'Cancel' })).toBeVisible();
  await expect.poll(() => page.workers().length).toBeGreaterThan(1);
});

test('a custom map takes percentages, names what is fixed, and outlasts a reload', async ({ page }) => {
  const atlas = await finishedSmallMap(page);
  await atlas.getByRole('combobox', { name: 'Across' }).selectOption('Soup density');
  await expect(atlas.getByLabel('Values across')).toHaveValue('5%, 10%, 15%, 25%, 35%, 50%');
  await atlas.getByLabel('Values across').fill('7%, 25%');
  await page.keyboard.press('Enter');
  await page.reload();
  await expect(atlas.getByRole('status')).toHaveText('8 runs', PATIENT);
  await expect(atlas.getByRole('columnheader')).toHaveText(['Birth counts', '7%', '25%']);
  await expect(atlas.getByRole('button', { name: 'Overview' })).toHaveAttribute('aria-pressed', 'false');
  await expect(atlas).toContainText(
    'Every run has S234, threshold 3, duration 6, break 1, interval 8, from a soup (80 × 80 torus).',
  );
  await tileOf(page, 'Birth counts 8, soup density 25%').focus();
  await expect(page.locator('#atlas-spread dd').first()).toHaveText('over 60');
});

test('a senseless range is refused, and the map stays', async ({ page }) => {
  const atlas = await finishedSmallMap(page);
  await atlas.getByRole('combobox', { name: 'Across' }).selectOption('Duration');
  await atlas.getByLabel('Values across').fill('1..200');
  await page.keyboard.press('Enter');
  await expect(atlas.getByRole('alert')).toContainText('200 values, and there is room for 101');
  await expect(atlas.getByRole('status')).toHaveText('8 runs');

  await atlas.getByLabel('Values across').fill('4');
  await page.keyboard.press('Enter');
  await expect(atlas.getByRole('status')).toHaveText('4 runs', PATIENT);
  await expect(atlas.getByRole('alert')).toBeHidden();
});

test('choosing the other axis swaps the two, with their values', async ({ page }) => {
  const atlas = await finishedSmallMap(page);
  await atlas.getByRole('combobox', { name: 'Down' }).selectOption('Break');
  await atlas.getByLabel('Values down').fill('1, 2');
  await atlas.getByRole('combobox', { name: 'Down' }).selectOption('Survival counts');
  await atlas.getByRole('button', { name: 'Draw this map' }).click();
  await expect(atlas.getByRole('columnheader')).toHaveText(['Survival counts', '1', '2']);
  await expect(atlas.getByRole('rowheader')).toHaveText(['S5', 'S234']);
});

test('the legend has no scale when every run lasts', async ({ page }) => {
  const atlas = await drawSmallMap(page, '1');
  await expect(atlas.getByRole('status')).toHaveText('8 runs', PATIENT);
  await atlas.getByRole('combobox', { name: 'Color by' }).selectOption('Steps until it dies or jams');
  await expect(atlas.getByRole('group', { name: 'Legend' })).toHaveText('lasts');
});

test("maps can be drawn around the sandbox's rules and field", async ({ page }) => {
  await page.goto('./');
  await unfold(page, 'Game of Life');
  const rule = page.getByRole('textbox', { name: /rule/i }).first();
  await rule.fill('B7/S234');
  await rule.press('Enter');
  await page.getByRole('link', { name: 'Atlas' }).click();
  for (const name of ['Around my rules', 'Around my field']) {
    await atlasOf(page).getByRole('button', { name }).click();
    await tileOf(page, 'Birth counts 7').first().focus();
    await expect(atlasOf(page).getByRole('button', { name: 'Play seed 1' })).toBeVisible(PATIENT);
    await expect(atlasOf(page).getByText('B7/S234, threshold')).toBeVisible();
  }
});

test('finds gather across searches and reloads, and one plays and is identified as its card says', async ({
  page,
}) => {
  await page.goto('./#atlas');
  const finder = page.getByRole('region', { name: 'Find things that travel' });
  const [status, cards] = [finder.getByRole('status'), finder.getByRole('listitem')];
  await finder.getByRole('button', { name: 'Search' }).click();
  await expect(status).toContainText('392 finds under B3/S23', PATIENT);
  await expectAccessible(page);
  await expect(cards.first()).toBeInViewport();
  await finder.getByRole('button', { name: 'Search more' }).click();
  await expect(status).toContainText('new in search 2', PATIENT);
  const [outcome, texts] = [await status.innerText(), await cards.allInnerTexts()];
  await page.reload();
  await expect(status).toHaveText(outcome, PATIENT);
  expect(await cards.allInnerTexts()).toEqual(texts);

  await finder.getByRole('combobox', { name: 'Rules to search under' }).selectOption({ label: 'My rules' });
  await expect(cards).toHaveCount(0);
  await page.getByRole('button', { name: 'My runs' }).click();
  await page.getByRole('button', { name: /^\d+ finds/ }).click();
  await expect(status).toHaveText(outcome);

  await finder.getByRole('combobox', { name: 'Kind' }).selectOption('Orbiters');
  await finder.getByRole('combobox', { name: 'Speed' }).selectOption({ index: 2 });
  await expect(finder).toContainText('No find fits these filters.');
  await finder.getByRole('button', { name: 'Clear filters' }).click();
  await expect(cards).toHaveText(texts, { useInnerText: true });

  await finder.getByRole('combobox', { name: 'Size' }).selectOption({ label: '4' });
  await expect(cards.first()).toContainText('Drifter of 4');
  const id = await cards.first().locator('code').innerText();
  await cards.first().getByRole('button', { name: 'Play' }).click();
  await page.getByRole('button', { name: 'Identify' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('listitem')).toContainText(id, PATIENT);
  await expect(dialog).toContainText('Proved.');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Keep' }).click();
  await expect(page.getByText(/Saved ".+" under Stamp/)).toBeVisible();
  await dialog.getByRole('button', { name: 'Play' }).click();
  await expect(page.getByTestId('status')).toContainText('Playing');
});

test('Identify takes a selected area alone, and a long one can be cancelled', async ({ page }) => {
  await finishedSmallMap(page);
  await tileOf(page, 'Birth counts 3, survival counts 234').click();
  await page.getByRole('button', { name: 'Identify' }).click();
  const dialog = page.getByRole('dialog', { name: 'Identify' });
  await expect.poll(() => page.workers().length).toBe(2);
  await dialog.getByRole('button', { name: 'Stop' }).click();
  await expect.poll(() => page.workers().length).toBe(1);

  await page.getByRole('button', { name: 'Select', exact: true }).click();
  const { x, y } = (await page.locator('.stage-field').boundingBox())!;
  await page.mouse.move(x + 200, y + 200);
  await page.mouse.down();
  await page.mouse.move(x + 206, y + 200, { steps: 3 });
  await page.mouse.up();
  await page.locator('.stage').getByRole('button', { name: 'Identify' }).click();
  await expect(dialog).toContainText(/The selected \d × 1 area/);
  await expect(dialog.getByRole('status')).toHaveText(/dies out|Nothing is alive/, PATIENT);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the map fits, a first tap shows the seeds, and a second plays', async ({ page }) => {
    await page.goto('./#atlas');
    const tile = tileOf(page, 'Birth counts 3, survival counts 01234: Jams');
    await expect(tile).toBeInViewport({ ratio: 1, ...PATIENT });
    expect((await tile.boundingBox())?.width).toBeGreaterThanOrEqual(44);
    await tile.tap();
    await expect(atlasOf(page).getByRole('button', { name: 'Play seed 1' })).toBeInViewport();
    await expectAccessible(page);
    await tile.tap();
    await expect(page.getByTestId('status')).toContainText('Playing');
  });
});
