import { COLORS } from '../../src/render/palette.ts';
import { StageDriver, type Site } from './support/stage.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const EMPTY = { size: 40 };
const PAIR = {
  size: 40,
  organisms: [
    { x: 10, y: 10, heading: 2 },
    { x: 12, y: 10, heading: 3 },
  ],
};

test('a fast stroke has no gaps and is undone as one; one that starts on life erases', async ({ page }) => {
  const stage = await StageDriver.open(page, EMPTY);
  await stage.drag([2, 2], [30, 2], [30, 12]);
  await stage.expectAlive(39);
  await stage.drag([11, 2], [2, 2], [2, 20]);
  await stage.expectAlive(29);
  await stage.press('Control+z');
  await stage.expectAlive(39);
  await stage.press('Control+z');
  await stage.expectAlive(0);
});

test('a wide brush wraps round the torus and gives its cells the chosen heading', async ({ page }) => {
  const stage = await StageDriver.open(page, EMPTY);
  await page.locator('.stage-strip [aria-pressed=true]').click();
  await stage.button('3').click();
  await stage.button('Heading south-west').click();
  await expectAccessible(page);
  await page.locator('.stage-strip [aria-pressed=true]').click();
  await stage.drag([0, 0]);
  await stage.expectAlive(9);
  await stage.button('Inspect').click();
  await stage.drag([39, 39]);
  await expect(page.locator('.inspector')).toContainText('Heading south-west');
});

test('Line, Infect, Cure and Erase do what they say', async ({ page }) => {
  const stage = await StageDriver.open(page, EMPTY);
  await stage.button('Line').click();
  await stage.drag([5, 5], [20, 30], [14, 5]);
  await stage.expectAlive(10);
  await stage.button('Infect').click();
  await stage.drag([5, 5], [8, 5], [8, 9]);
  await stage.button('Cure').click();
  await stage.drag([5, 5]);
  await stage.button('Erase').click();
  await stage.drag([12, 3], [12, 7]);
  await stage.expectAlive(9);
  await stage.expectColors([[5, 5], COLORS.lime], [[7, 5], COLORS.cyan], [[9, 5], COLORS.lime]);
});

test('Inspect paints nothing, and takes an organism that it only just misses', async ({ page }) => {
  const stage = await StageDriver.open(page, { ...PAIR, size: 120 });
  await stage.button('Inspect').click();
  await stage.drag([9, 9]);
  await expect(page.locator('.inspector')).toContainText('(10, 10)');
  await stage.drag([60, 50]);
  await expect(page.locator('.inspector')).toContainText('(60, 50)');
  await stage.expectAlive(2);
});

test('the wheel zooms about the pointer, the right button pans, and Fit goes back', async ({ page }) => {
  const stage = await StageDriver.open(page, PAIR);
  const fitted = await stage.box();
  const [before] = await stage.positionsOf([12, 10]);
  await page.mouse.move(before.x, before.y);
  await page.mouse.wheel(0, -400);
  await expect.poll(async () => (await stage.box()).width).toBeGreaterThan(2 * fitted.width);
  const [zoomed] = await stage.positionsOf([12, 10]);
  expect(Math.hypot(zoomed.x - before.x, zoomed.y - before.y)).toBeLessThan(3);

  await page.mouse.down({ button: 'right' });
  await page.mouse.move(before.x + 60, before.y - 40);
  await page.mouse.up({ button: 'right' });
  const [panned] = await stage.positionsOf([12, 10]);
  expect(Math.hypot(panned.x - zoomed.x - 60, panned.y - zoomed.y + 40)).toBeLessThan(2);
  await stage.expectAlive(2);

  await stage.button('Fit the field').click();
  await expect.poll(() => stage.box()).toEqual(fitted);
});

test('the camera follows the selected organism until it is taken by hand', async ({ page }) => {
  const traveler = {
    size: 120,
    rules: { interval: 0 },
    organisms: [{ x: 50, y: 50, heading: 3, infection: 99 }],
  };
  const stage = await StageDriver.open(page, traveler, { selection: [50, 50] });
  const follow = page.getByRole('button', { name: 'Follow with the camera' });
  await follow.click();
  const [middle] = await stage.positionsOf([50, 50]);
  await stage.press('s', 's', 's');
  await expect
    .poll(async () => Math.abs((await stage.positionsOf([53, 50]))[0].x - middle.x))
    .toBeLessThan(1.5);
  await stage.button('Pan').click();
  await stage.drag([53, 50], [55, 50]);
  await expect(follow).toHaveAttribute('aria-pressed', 'false');
});

test('a rectangle turns and flips with its compasses, and is cut and pasted', async ({ page }) => {
  const stage = await StageDriver.open(page, PAIR);
  await stage.button('Select').click();
  await stage.drag([10, 10], [12, 10]);
  await expectAccessible(page);
  await stage.button('Rotate').click();
  await expect(page.getByRole('group', { name: 'Rectangle' })).toContainText('1 × 3');
  await stage.expectColors([[10, 10], COLORS.field], [[12, 10], COLORS.field]);
  await stage.button('Flip west to east').click();
  await stage.button('Cut').click();
  await stage.expectAlive(0);
  await stage.button('Paste').click();
  await stage.drag([30, 20]);
  await stage.expectAlive(2);
  await stage.button('Inspect').click();
  await stage.drag([30, 19]);
  await expect(page.locator('.inspector')).toContainText('Heading south-west, counter-clockwise');
});

test('a stamp shows as a ghost, turns, and offers the rules that it needs', async ({ page }) => {
  const stage = await StageDriver.open(page, EMPTY);
  await stage.button('Stamp').click();
  await expectAccessible(page);
  await stage.button('Blinker').click();
  const [middle] = await stage.positionsOf([20, 20]);
  await page.mouse.move(middle.x, middle.y);
  await stage.press('r');
  await expect.poll(async () => (await stage.colorsAt([20, 19]))[0]).not.toBe(COLORS.field);
  await stage.expectAlive(0);
  await stage.drag([20, 20]);
  await stage.button('Stamp').click();
  await stage.button('Glider').click();
  await stage.expectColors([[20, 19], COLORS.lime], [[20, 21], COLORS.lime], [[19, 20], COLORS.field]);
  await stage.button('Use its rules').click();
  await expect(stage.button('Use its rules')).toHaveCount(0);
  await stage.drag([8, 8]);
  await stage.press('Escape', 's', 's', 's', 's');
  await expect(page.getByTestId('status')).toContainText('generation 4');
  await stage.expectAlive(8);
});

test('four turns against an edge leave the piece, and a bystander that it covered, as they were', async ({
  page,
}) => {
  const cells = [...[0, 1, 2, 3, 4, 5].map((x) => [x, 0]), [0, 1], [3, 3]];
  const stage = await StageDriver.open(page, { size: 20, edges: 'bounded', cells });
  await stage.press('m');
  await stage.drag([0, 0], [5, 1]);
  await stage.press('r');
  await stage.expectAlive(7);
  await stage.press('r', 'r', 'r');
  await stage.expectAlive(8);
  await stage.press('Escape');
  // Beside the middle, where the compass is drawn.
  await stage.expectColors(...cells.map(([x, y]) => [[x, y], COLORS.lime] as [Site, string]));
  await stage.press('Control+z');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('turning an empty rectangle twice takes back nothing else', async ({ page }) => {
  const stage = await StageDriver.open(page, EMPTY);
  await stage.drag([2, 2], [6, 2]);
  await stage.press('m');
  await stage.drag([20, 20], [26, 21]);
  await stage.press('r', 'r', 'r');
  await expect(page.getByRole('group', { name: 'Rectangle' })).toContainText('2 × 7');
  await stage.expectAlive(5);
});

test('a followed body stays whole across the seam @both', async ({ page }) => {
  const organisms = [78, 79, 0].map((x) => ({ x, y: 40, heading: 3, infection: 9 }));
  const stage = await StageDriver.open(
    page,
    { size: 80, organisms },
    { selection: [78, 40], simplified: true },
  );
  await page.getByRole('button', { name: 'Follow with the camera' }).click();
  const isLit = (color) => Number.parseInt(color.slice(3, 5), 16) > 100;
  await expect
    .poll(async () => (await stage.colorsAt([79, 40], [80, 40], [81, 40])).map(isLit))
    .toEqual([true, true, false]);
});
