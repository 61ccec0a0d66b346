import { Game } from '../../src/library/game.ts';
import { COLORS } from '../../src/render/palette.ts';
import { keepNotices } from './support/notices.ts';
import { notices, presentLink, press, status, unfold, unfoldTimeline } from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const BLOCK = [
  [5, 5],
  [6, 5],
  [5, 6],
  [6, 6],
].map(([x, y]) => ({ x, y, heading: 3 }));
const SAILOR = { size: 24, organisms: BLOCK };

const runOn = async (page) => new Game(await presentLink(page));
const scriptOn = async (page) => JSON.parse((await runOn(page)).toSave()).script;
const list = (page, name) => page.getByRole('combobox', { name });
const box = (page, name) => page.getByRole('textbox', { name, exact: true });
async function type(page, name, text) {
  await box(page, name).fill(text);
  await box(page, name).press('Enter');
}

test('a drawing is the opening, after a reload too, and keeps through a new size', async ({ page }) => {
  await keepNotices(page);
  const stage = await StageDriver.open(page, { size: 48, soup: {} });
  await press(page, 'Clear');
  await stage.expectAlive(0);
  await stage.drag([5, 5]);
  await stage.drag([35, 5]);
  await unfold(page, 'Field and opening');
  await expect(list(page, 'Opening')).toHaveValue('drawing');
  await press(page, 'Step');
  await stage.expectAlive(0);
  await page.reload();
  await press(page, 'Start again');
  await expect(status(page)).toContainText('generation 0 · 2 alive');

  await unfold(page, 'Field and opening');
  await list(page, 'Size').selectOption('24');
  await expect(notices(page)).toContainText(
    '31 sites across, too large for a field of 24. Nothing was changed.',
  );
  await expect(list(page, 'Size')).toHaveValue('48');
  await list(page, 'Size').selectOption('80');
  await expect(status(page)).toContainText('80 × 80 torus · generation 0 · 2 alive');
  await list(page, 'Size').selectOption('24');
  await press(page, 'Start empty at 24 × 24');
  await expect(status(page)).toContainText('24 × 24 torus · generation 0 · 0 alive');
  await press(page, 'Undo');
  await stage.expectAlive(2);
});

test('the inspector sets an organism, its cluster and a rectangle, and refuses what cannot be', async ({
  page,
}) => {
  const stage = await StageDriver.open(page, SAILOR, { selection: [5, 5] });
  await unfold(page, 'Set its compass and clocks');
  await type(page, 'Turn clock', '8');
  await expect(notices(page)).toContainText('Turn clock takes a whole number from 0 to 7.');
  await type(page, 'Turn clock', '7');
  await type(page, 'Site x', '4');
  await expect(box(page, 'Site x')).toHaveValue('4');
  await press(page, 'Cluster');
  await type(page, 'Fever clock', '200');
  await expectAccessible(page);

  await stage.press('m');
  await stage.drag([3, 3], [5, 8]);
  await expect(box(page, 'Turn clock')).toHaveValue('');
  await expect(box(page, 'Fever clock')).toHaveValue('200');
  await type(page, 'Break clock', '3');
  await press(page, 'Turn counter-clockwise');
  await expect(page.getByRole('button', { name: 'Turn counter-clockwise' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  const [set, rest] = [
    { sense: -1, infection: 0, break: 3 },
    { sense: 1, infection: 200, break: 0 },
  ];
  expect((await runOn(page)).organisms()).toMatchObject([
    { x: 4, turn: 7, ...set },
    rest,
    { turn: 0, ...set },
    rest,
  ]);
});

test('a drag round the dial is one edit, and the forecast follows before the release', async ({ page }) => {
  const lone = { size: 24, rules: { interval: 0 }, organisms: [{ x: 12, y: 12, heading: 3, infection: 9 }] };
  const stage = await StageDriver.open(page, lone, { selection: [12, 12] });
  await stage.press('i');
  const [handle, ...round] = await stage.positionsOf([13.2, 12], [14, 14], [12, 15]);
  await page.mouse.move(handle.x, handle.y);
  await page.mouse.down();
  for (const { x, y } of round) await page.mouse.move(x, y);
  await stage.expectMarks([[12, 18], COLORS.white]);
  await page.mouse.up();
  expect(await scriptOn(page)).toEqual([{ set: { x: 12, y: 12, heading: 5 } }]);
  await press(page, 'Undo');
  await stage.press('z', 'z', 'z', 'a');
  await expect(page.locator('.verdict')).toContainText('Moves south:');
});

test('a rectangle is dragged as one edit, stops at the edge, and moves by keys too', async ({ page }) => {
  const stage = await StageDriver.open(page, SAILOR, { selection: [23, 10] });
  await stage.press('m');
  await stage.drag([4, 4], [7, 7]);
  await stage.drag([4, 4], [9, 9], [23, 10]);
  const move = { area: [4, 4, 4, 4], to: [20, 10], flip: false, turns: 0 };
  await stage.press('Enter', 'ArrowUp', 'ArrowLeft', 'Enter');
  expect(await scriptOn(page)).toEqual([{ move }, { move: { ...move, area: [20, 10, 4, 4], to: [19, 9] } }]);
});

test('a stamp saved in one tab is in the next with its rules, and its deletion can be undone', async ({
  page,
  context,
}) => {
  const organisms = BLOCK.map((one) => ({ ...one, sense: -1, turn: 11, infection: 4, break: 0 }));
  const stage = await StageDriver.open(page, { size: 24, rules: { interval: 12 }, organisms });
  const other = await context.newPage();
  await keepNotices(other);
  const otherStage = await StageDriver.open(other, { size: 24 });
  await page.bringToFront();
  await stage.press('m');
  await stage.drag([3, 3], [9, 9]);
  await press(page, 'Save as a stamp');
  await expectAccessible(page);
  await type(page, 'Name', '<b>Tug</b>');
  await expect(notices(page)).toContainText('Saved "<b>Tug</b>"');

  await other.bringToFront();
  await press(other, 'Stamp');
  await press(other, 'Delete <b>Tug</b>');
  await expect(other.getByRole('group', { name: 'Your stamps' })).toBeHidden();
  await press(other, 'Bring it back');
  await press(other, '<b>Tug</b>');
  await press(other, 'Use its rules');
  await otherStage.drag([5, 5]);
  expect((await runOn(other)).organisms()).toEqual(organisms);
});

test('a newborn that joins a body is marked on the stage and named in the inspector', async ({ page }) => {
  const row = [5, 6, 7].map((x) => ({ x, y: 5, heading: 3, infection: 9 }));
  const stage = await StageDriver.open(
    page,
    { size: 12, organisms: row, script: [{ step: 1 }] },
    { selection: [7, 5] },
  );
  await stage.expectMarks([[6, 3.6], COLORS.pink]);
  await expect(page.locator('.joining')).toContainText('2 newborns join the body and vote');
});

test('"Keep playing while tuning" outlasts a reload', async ({ page }) => {
  await StageDriver.open(page, SAILOR);
  await page.getByLabel('Keep playing while tuning').check();
  await page.reload();
  await expect(page.getByLabel('Keep playing while tuning')).toBeChecked();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one tap goes back to generation 0 with its edits, and a rectangle can be set', async ({ page }) => {
    const stage = await StageDriver.open(page, { ...SAILOR, script: [{ paint: [15, 15] }, { step: 4 }] });
    await unfoldTimeline(page);
    await page.getByRole('button', { name: 'Back to generation 0' }).tap();
    await expect(status(page)).toContainText('generation 0 · 5 alive');
    await stage.press('m');
    await stage.drag([3, 3], [9, 9]);
    await page.getByRole('button', { name: 'Inspector' }).tap();
    await page.getByText('Set all in the rectangle').tap();
    await expect(page.getByText('4 organisms')).toBeVisible();
  });

  test('the actions of a rectangle keep off the field, and they and the Play bar are 44 px', async ({
    page,
  }) => {
    const stage = await StageDriver.open(page, SAILOR);
    await page.getByRole('button', { name: 'Tools' }).tap();
    await page.getByRole('button', { name: 'Select' }).tap();
    await stage.drag([3, 3], [9, 9]);
    const bar = page.getByRole('group', { name: 'Rectangle' });
    await expect(bar.getByText('Save as a stamp')).toBeInViewport({ ratio: 1 });
    const field = await stage.box();
    expect((await bar.boundingBox())!.y).toBeGreaterThan(field.y + field.height);
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Tools' }).tap();
    for (const width of [390, 360, 320]) {
      await page.setViewportSize({ width, height: 844 });
      const boxes = await page
        .locator(':is(.stage-actions, .play-bar) button:visible')
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      expect(boxes).toHaveLength(14);
      expect(boxes.filter((one) => Math.min(one.width, one.height) < 44 || one.right > width)).toEqual([]);
    }
  });

  test('a finger turns a compass, and a tap on the dial only selects', async ({ page, context }) => {
    const stage = await StageDriver.open(page, { ...SAILOR, size: 12 }, { selection: [5, 5] });
    await page.getByRole('button', { name: 'Inspector' }).tap();
    const touch = await context.newCDPSession(page);
    const [from, to] = await stage.positionsOf([5, 5], [5, 2]);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(page.getByRole('button', { name: 'Undo' })).toHaveAttribute('title', 'Undo compass change');
    const [handle] = await stage.positionsOf([5, 3.8]);
    await page.touchscreen.tap(handle.x, handle.y);
    await expect(page.locator('.verdict')).toContainText('Stays empty');
    expect(await scriptOn(page)).toEqual([{ set: { x: 5, y: 5, heading: 1 } }]);
  });
});
