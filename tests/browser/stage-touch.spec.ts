import { COLORS } from '../../src/render/palette.ts';
import { flick } from './support/flick.ts';
import { unfoldTimeline } from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

test.use(PHONE);

test('one finger draws, and a tap paints one site', async ({ page }) => {
  const stage = await StageDriver.open(page, { size: 40 });
  await stage.touch([[5, 5]], [[15, 5]], [[15, 14]]);
  await stage.expectAlive(20);
  await stage.touch([[30, 30]]);
  await stage.expectAlive(21);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a tap on a button counts straight after a quick stroke', async ({ page }) => {
  const stage = await StageDriver.open(page, { size: 40 });
  await unfoldTimeline(page);
  const stroke = await stage.positionsOf([5, 5], [15, 5], [25, 5]);
  const { x, y, width, height } = (await page
    .getByRole('button', { name: 'Step', exact: true })
    .boundingBox())!;
  await flick(page, stroke);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect(page.getByRole('button', { name: 'Step back' })).toBeEnabled();
});

test('two fingers zoom and pan, and leave no mark though the first had begun to move', async ({ page }) => {
  const stage = await StageDriver.open(page, { size: 40 });
  const fitted = await stage.box();
  await stage.touch(
    [[13, 20]],
    [[15, 20]],
    [
      [15, 20],
      [25, 20],
    ],
    [
      [5, 20],
      [35, 20],
    ],
  );
  const zoomed = await stage.box();
  expect(zoomed.width / fitted.width).toBeCloseTo(3, 1);

  await stage.touch(
    [[18, 20]],
    [
      [18, 20],
      [22, 20],
    ],
    [
      [18, 22],
      [22, 22],
    ],
  );
  expect((await stage.box()).y - zoomed.y).toBeCloseTo((2 * zoomed.width) / 40, -1);
  await stage.touch([[20, 20]]);
  await stage.expectAlive(1);
});

test('the tools rise in a sheet clear of the field, and a second press opens the brush', async ({ page }) => {
  const stage = await StageDriver.open(page, { size: 40 });
  await page.getByRole('button', { name: 'Tools' }).tap();
  const field = await stage.box();
  expect((await stage.button('Draw').boundingBox())!.y).toBeGreaterThan(field.y + field.height);

  await stage.button('Draw').tap();
  await expect(page.getByRole('group', { name: 'Brush size' })).toBeInViewport();
  await expectAccessible(page);
  await stage.button('Line').tap();
  await stage.touch([[5, 5]], [[20, 20]], [[9, 5]]);
  await stage.expectAlive(5);
  await stage.button('Select').tap();
  await stage.touch([[3, 3]], [[7, 9]]);
  await stage.button('Clear the rectangle').tap();
  await stage.expectAlive(2);
});

test('a finger draws from a copy over the seam, and two fingers pan the fitted torus', async ({ page }) => {
  const stage = await StageDriver.open(page, { size: 40 }, { camera: { x: 0, y: 0, span: 30 } });
  await stage.touch([[-5, -3]], [[4, -3]]);
  await stage.expectAlive(10);
  await stage.press('0');
  const fitted = await stage.box();
  const fingersAt = (y: number) => [10, 30].map((x): Site => [x, y]);
  await stage.touch([[10, 20]], fingersAt(20), fingersAt(22), fingersAt(24));
  const panned = await stage.box();
  expect(panned.width).toBe(fitted.width);
  expect(panned.y - fitted.y).toBeCloseTo((4 * fitted.width) / 40, -1);
  await stage.expectAlive(10);
});

test.describe('at pixel ratio 3', () => {
  test.use({ deviceScaleFactor: 3 });

  test('Canvas draws one pixel for four and WebGL all, and a finger hits its site @both', async ({
    page,
  }, info) => {
    const stage = await StageDriver.open(page, { size: 40 });
    const drawn = page.locator('.stage-display canvas').first();
    await expect(drawn).toHaveJSProperty('width', 390 * (info.project.name === 'canvas' ? 1.5 : 3));
    await stage.touch([[37, 3]]);
    await stage.expectColors([[37, 3], COLORS.lime], [[36, 3], COLORS.field]);
  });
});
