import type { Page } from '@playwright/test';
import { keepNotices } from './support/notices.ts';
import { StageDriver } from './support/stage.ts';
import { expect, test } from './support/test.ts';

const MINE = { size: 40, cells: [[3, 3]] };
const buttonOf = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function openRafts(page: Page) {
  await buttonOf(page, 'Collection').click();
  await buttonOf(page, 'Rafts').click();
  await expect(page.getByRole('log')).toContainText('Opening Rafts replaced your run.');
}

test('a preset says that it replaced my run, and the way back does not act behind a dialog', async ({
  page,
}) => {
  await keepNotices(page);
  await StageDriver.open(page, MINE);
  await openRafts(page);
  await buttonOf(page, 'Rules').first().click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await buttonOf(page, 'Bring it back').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByTestId('status')).toContainText('40 × 40');
});

test('the way back is withdrawn once Undo would take back something else', async ({ page }) => {
  await keepNotices(page);
  const stage = await StageDriver.open(page, MINE);
  await openRafts(page);
  await stage.drag([5, 5], [15, 5]);
  await expect(buttonOf(page, 'Bring it back')).toBeHidden();
});

test('a page whose code cannot be fetched says so, and the sandbox goes on', async ({ page, errors }) => {
  errors.allow(/Failed to load/);
  await page.route('**/atlas-page-*.js', (route) => route.abort());
  await page.goto('./');
  await page.getByRole('link', { name: 'Atlas' }).click();
  await expect(page.getByRole('log')).toContainText('Atlas could not be loaded.');
  await page.getByRole('link', { name: 'Sandbox' }).click();
  await expect(page.getByTestId('status')).toBeVisible();
  await expect(page.getByText('could not be loaded')).toBeHidden();
});
