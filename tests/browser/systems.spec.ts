import { COLORS } from '../../src/render/palette.ts';
import { press, status } from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const ill = (x, y, heading, infection = 3) => ({ x, y, heading, infection });
/** One that sails east on its last Step of fever, one that is blocked, two rivals, and a blinker. */
const BOARD = {
  size: 16,
  rules: { threshold: null, duration: 3, break: 2, interval: 0 },
  organisms: [ill(2, 3, 3, 1), ill(2, 7, 3), { x: 3, y: 7, break: 2 }, ill(2, 12, 3), ill(4, 12, 7)],
  cells: [9, 10, 11].map((x) => [x, 8]),
};
const SAILOR = { selection: [2, 3] } as const;

const panel = (page) => page.getByRole('region', { name: 'Systems' });
const system = (page, name) => panel(page).getByRole('button', { name: new RegExp(`^${name}`) });
const figures = (page) => panel(page).getByRole('list', { name: 'Figures' });
const component = (page, name) => panel(page).locator(`dt:text-is("${name}") + dd`);
const expectAt = (page, step, name) =>
  expect(panel(page).getByRole('status')).toContainText(`Step ${step}, after ${name}.`);

test('by pointer, the stage and the panel show what each system did @both', async ({ page }) => {
  const stage = await StageDriver.open(page, BOARD, SAILOR);
  await press(page, 'Systems');
  await expectAt(page, 1, 'freeze');
  await expect(panel(page).locator('.time')).toHaveText(Array(7).fill(/^<?[\d.]+ [µm]s$/));
  await expect(component(page, 'Writes')).toHaveText('alive infected recovering neighbors');
  await stage.expectMarks([[10, 7], COLORS.muted]);
  await expectAccessible(page);

  await system(page, 'vote').click();
  await expect(panel(page)).toContainText('Its body votes E 1.');
  // A turn of the dial is an edit, and the vote is taken again.
  await stage.drag([2, 3], [2, 5]);
  await expect(panel(page)).toContainText('Its body votes S 1.');
  await press(page, 'Undo');
  await expect(panel(page)).toContainText('Its body votes E 1.');
  await press(page, 'Next system');
  await expect(figures(page)).toContainText(/Bodies blocked 1\s+Obstacles 1\s+Rival bodies 2/);
  await stage.expectMarks([[3, 7], COLORS.coral], [[3, 12], COLORS.gold]);

  await press(page, 'Next system');
  await expect(figures(page)).toContainText(/Deaths 3\s+Births 2/);
  await stage.expectColors([[2, 3], COLORS.cyan], [[3, 3], COLORS.field]);
  await expect(panel(page).locator('mark')).toHaveCount(0);
  await expect(status(page)).toContainText('generation 0');

  // It has moved, and is still ill: the clocks have yet to run.
  await press(page, 'Next system');
  await expect(panel(page).locator('mark')).toHaveText(['2 → 3']);
  await stage.expectColors([[3, 3], COLORS.cyan], [[10, 7], COLORS.cream]);
  expect(await stage.shows([3.2, 3], COLORS.amber)).toBe(false);
  await expect(status(page)).toContainText('generation 1');

  await press(page, 'Next system');
  await expect(component(page, 'Infection')).toHaveText('left 1 → 0');
  await expect(component(page, 'Clocks')).toHaveText('turn 0 break 0 → 2');
  await stage.expectMarks([[3.2, 3], COLORS.amber]);
  await stage.drag([10, 7]);
  await press(page, 'Previous system');
  await expect(component(page, 'Position')).toHaveText('x new → 10 y new → 7');
  await expectAccessible(page);

  await press(page, 'Close Systems');
  await expect(page.locator('.verdict')).toBeVisible();
  await expect(status(page)).toContainText('generation 1');
  await expect.poll(() => stage.shows([9, 8], COLORS.coral)).toBe(false);
});

test('by keys, it walks on into the next Step and back, and gives the focus back', async ({ page }) => {
  const stage = await StageDriver.open(page, BOARD, SAILOR);
  const opener = page.getByRole('button', { name: 'Systems', exact: true });
  await opener.press('Enter');
  await expectAt(page, 1, 'freeze');
  await stage.press('Enter', ...Array(7).fill('.'));
  await expectAt(page, 2, 'infect');
  await stage.press(',', ',');
  await expectAt(page, 1, 'tick');
  await stage.press(',', ',', 'ArrowRight');
  await expectAt(page, 1, 'life');
  await expect(status(page)).toContainText('generation 0');
  await stage.press('Escape');
  await expect(panel(page)).toContainText('Select an organism');
  await stage.press('Escape');
  await expect(opener).toBeFocused();
});

test('in full screen its arrows stay, and the panel is whole again afterward', async ({ page }) => {
  await StageDriver.open(page, BOARD, SAILOR);
  await press(page, 'Systems');
  await expectAt(page, 1, 'freeze');
  await press(page, 'Full screen');
  await expect(figures(page)).toBeHidden();
  await press(page, 'Next system');
  await expect(page.locator('.system-tag')).toHaveText('Step 1, after infect');
  await press(page, 'Leave full screen');
  await expect(figures(page)).toBeVisible();
});

test('it follows a Step, play, an edit, Undo and an emptied field', async ({ page }) => {
  const stage = await StageDriver.open(page, BOARD);
  await press(page, 'Systems');
  await expectAt(page, 1, 'freeze');
  await stage.button('Draw').click();
  await stage.drag([13, 2]);
  await expect(figures(page)).toContainText('Healthy 4');
  await press(page, 'Undo');
  await expect(figures(page)).toContainText('Healthy 3');
  await system(page, 'vote').click();
  await press(page, 'Step');
  await expectAt(page, 2, 'vote');
  await press(page, 'Play');
  await expect(page.locator('.system-tag')).toHaveCount(0);
  await press(page, 'Pause and walk');
  await expect(page.locator('.system-tag')).toContainText('after vote');
  await press(page, 'Clear');
  await expectAt(page, 1, 'vote');
  await expect(figures(page)).toContainText('Votes 0');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('by touch, with the whole stage in view', async ({ page }) => {
    const stage = await StageDriver.open(page, { ...BOARD, size: 60 }, SAILOR);
    const tap = (name) => page.getByRole('button', { name, exact: true }).tap();
    await tap('Inspector');
    await tap('Systems');
    await expectAt(page, 1, 'freeze');
    await tap('Zoom in to read');
    await expect(page.getByRole('button', { name: 'Zoom in to read' })).toHaveCount(0);
    await system(page, 'commit').tap();
    await expectAt(page, 1, 'commit');
    await tap('Next system');
    await expect(component(page, 'Infection')).toHaveText('left 1 → 0');
    await expect(page.locator('.stage-surface')).toBeInViewport({ ratio: 1 });
    await expect(component(page, 'Position')).toBeInViewport();
    for (const control of await panel(page).getByRole('button').all()) {
      const { width, height } = (await control.boundingBox())!;
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await expectAccessible(page);
    const [blinker] = await stage.positionsOf([10, 8]);
    await page.touchscreen.tap(blinker.x, blinker.y);
    await expect(panel(page)).toContainText('Organism at (10, 8)');
  });
});
