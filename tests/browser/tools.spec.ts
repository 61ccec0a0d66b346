/** What the one pointer and its tools do alike in the sandbox and on a board. */
import { COLORS } from '../../src/render/palette.ts';
import { blockFile } from '../puzzles/support.ts';
import { button, field, linkTo, madeEdits } from './support/learn.ts';
import { StageDriver } from './support/stage.ts';
import { expect, PHONE, test } from './support/test.ts';

const BLINKER = {
  size: 12,
  rules: { threshold: null },
  organisms: [5, 6, 7].map((x) => ({ x, y: 5 })),
};

test('a board zooms, pans and marks coming births, and a drag makes no edit', async ({ page }) => {
  await page.goto(
    linkTo(
      blockFile({ goals: [{ text: 'Live', when: 'always', kind: 'alive', who: [6, 5, 1, 1] }] }, BLINKER),
    ),
  );
  await expect(field(page)).toHaveAttribute('data-size', '12');
  const stage = new StageDriver(page, 12);
  await stage.expectMarks([[6, 4], COLORS.cream], [[6, 6], COLORS.cream]);
  const fitted = await stage.box();
  await stage.drag([5, 5]);
  await page.mouse.wheel(0, -140);
  await expect.poll(async () => (await stage.box()).width / fitted.width).toBeGreaterThan(1.3);
  const zoomed = await stage.box();
  await stage.drag([5, 5], [5.5, 5], [6.5, 5]);
  expect((await stage.box()).x - zoomed.x).toBeCloseTo(zoomed.width / 12, -1);
  await expect(madeEdits(page)).toHaveCount(0);
  await button(page, 'Fit the field').click();
  await expect.poll(() => stage.box()).toEqual(fitted);
});

test('by keys, Inspect keeps the focus and marks births, and Ctrl+A marks the field', async ({ page }) => {
  const stage = await StageDriver.open(page, BLINKER);
  expect(await stage.shows([6, 4], COLORS.cream)).toBe(false);
  await button(page, 'Inspect an organism').press('Enter');
  await expect(page.getByRole('application')).toBeFocused();
  await stage.expectMarks([[6, 4], COLORS.cream]);

  // Wherever a redraw removes the control that has the focus, the focus stays close by.
  await button(page, 'Deselect').press('Enter');
  await expect(page.getByRole('region', { name: 'Inspector' })).toBeFocused();

  await stage.press('Control+a');
  await expect(page.getByRole('group', { name: 'Rectangle' })).toContainText('12 × 12');
  expect(await page.evaluate(() => String(getSelection()))).toBe('');
  await stage.press('Delete');
  await stage.expectAlive(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the first tap after setting the brush draws, and one that leaves the stamps does not', async ({
    page,
  }) => {
    const stage = await StageDriver.open(page, { size: 20 });
    const tap = async (x: number, y: number) => {
      const [position] = await stage.positionsOf([x, y]);
      await page.touchscreen.tap(position.x, position.y);
    };
    await button(page, 'Tools').tap();
    await stage.button('Stamp').tap();
    await tap(3, 3);
    await expect(page.getByRole('group', { name: 'Stamps', exact: true })).toBeHidden();
    await stage.button('Draw').tap();
    await stage.button('2').tap();
    await tap(10, 10);
    await stage.expectAlive(4);
  });
});
