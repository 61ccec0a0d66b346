import { COLORS } from '../../src/render/palette.ts';
import { StageDriver } from './support/stage.ts';
import { expect, test } from './support/test.ts';

const EMPTY = { size: 40 };

test('the arrows and Enter paint and erase on a fresh page, however fast they come', async ({ page }) => {
  const stage = await StageDriver.open(page, EMPTY);
  await stage.press('ArrowRight', 'Enter', 'ArrowRight', 'Enter', 'ArrowDown', 'Enter', 'Enter', 'ArrowDown');
  await expect(page.locator('.inspector')).toContainText('(21, 22)');
  await stage.expectAlive(2);
  await stage.press('i', 'Enter', 'ArrowDown');
  await expect(page.locator('.inspector')).toContainText('(21, 23)');
  await stage.expectAlive(2);
});

test('a line, a rectangle and a copy with its compasses can all be made by keys', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const stage = await StageDriver.open(page, {
    size: 40,
    organisms: [{ x: 5, y: 5, heading: 6, sense: -1 }],
  });
  await stage.press('n', 'l', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter');
  await stage.expectAlive(3);
  await stage.press('Shift+ArrowLeft', 'Shift+ArrowLeft', 'Control+c');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('3o!');
  await stage.press('Delete');
  await stage.expectAlive(0);
  await stage.press('Control+v');
  await expect(stage.button('Put the stamp away')).toBeVisible();
  await stage.press('ArrowDown', 'ArrowDown', 'Enter', 'Escape', 'ArrowLeft');
  await stage.expectColors([[5, 7], COLORS.lime], [[6, 7], COLORS.lime]);
  await expect(page.locator('.inspector')).toContainText('Heading south-west, counter-clockwise');
});

test('a stamp can be chosen and put down by keys', async ({ page }) => {
  const stage = await StageDriver.open(page, EMPTY);
  await stage.press('t', 'Tab', 'Enter', 'ArrowUp', 'Enter');
  await stage.expectAlive(4);
});

test('the camera keeps the selection in view', async ({ page }) => {
  const stage = await StageDriver.open(page, EMPTY, { camera: { x: 20, y: 20, span: 8 } });
  await stage.press(...Array<string>(12).fill('ArrowDown'));
  const surface = (await page.getByRole('application').boundingBox())!;
  await expect
    .poll(async () => (await stage.positionsOf([20, 31]))[0].y)
    .toBeLessThan(surface.y + surface.height);
});

test('keys stay with a field, a slider, a button or a dialog that has a use for them', async ({ page }) => {
  const stage = await StageDriver.open(page, EMPTY, { selection: [3, 3] });
  await page
    .getByRole('textbox', { name: /threshold/i })
    .first()
    .focus();
  await stage.press('ArrowLeft', 'e', 'Backspace');
  await page.getByRole('slider', { name: /duration/i }).focus();
  await stage.press('ArrowRight');
  await page.getByRole('button', { name: 'Pointer and keys' }).focus();
  await stage.press('Enter');
  await expect(page.getByRole('dialog')).toContainText('Move the selection');
  await stage.press('ArrowDown', 'e', 'Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await stage.press('Alt+e', 'ArrowDown');
  await expect(page.locator('.inspector')).toContainText('(3, 4)');
  await expect(stage.button('Draw')).toHaveAttribute('aria-pressed', 'true');
  await stage.expectAlive(0);
});

test('the sandbox takes no keys while another page is showing', async ({ page }) => {
  const stage = await StageDriver.open(page, EMPTY, { selection: [3, 3] });
  const pages = page.getByRole('navigation').first();
  await pages.getByText('Atlas').click();
  await expect(page.getByTestId('status')).toBeHidden();
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await stage.press('ArrowDown', 'Enter', 'e');
  await pages.getByText('Sandbox').click();
  await expect(stage.button('Draw')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.inspector')).toContainText('(3, 3)');
  await stage.expectAlive(0);
});
