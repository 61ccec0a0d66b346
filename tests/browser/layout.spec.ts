import { readLevel } from '../support/course.ts';
import { keepNotices } from './support/notices.ts';
import { notices, paste, press, pressInHeader, status, unfoldTimeline, visit } from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { expect, test } from './support/test.ts';
import { boxesOf, button, covered, expectInSight, field, surface } from './support/layout.ts';

const NOT_A_PATTERN = '{ not a pattern';

for (const [width, height] of [
  [360, 640],
  [390, 844],
  [844, 390],
  [1280, 720],
]) {
  test.describe(`in a window of ${width} × ${height}`, () => {
    const isPhone = width < 1000;
    test.use({ viewport: { width, height }, hasTouch: isPhone });

    test('nothing covers a control, and a notice moves no field, on any page', async ({ page }) => {
      const check = (name) =>
        test.step(name, async () => {
          const still = page.locator('.stage-box, .dialog-head');
          const before = await boxesOf(still);
          await page.evaluate(() => document.activeElement.blur());
          await paste(page, NOT_A_PATTERN);
          await expect(button(notices(page), 'Dismiss')).toBeInViewport({ ratio: 0.9 });
          await expect.poll(() => covered(page)).toEqual([]);
          expect(await boxesOf(still)).toEqual(before);
          await button(notices(page), 'Dismiss').dispatchEvent('click');
        });
      await keepNotices(page);
      await visit(page);
      await check('first screen');
      if (isPhone) await press(page, 'Inspector');
      await press(page, 'Inspect an organism');
      await expect(page.locator('.verdict')).toBeVisible();
      await check('inspector');
      if (isPhone) await press(page, 'Inspector');
      await unfoldTimeline(page);
      await press(page, 'Enlarge the plot');
      await check('plot');
      await press(page, 'Enlarge the plot');
      await page.keyboard.press('w');
      await expect(status(page)).toBeHidden();
      await check('full screen');
      await page.keyboard.press('Control+a');
      await expect(button(page, 'Cut')).toBeVisible();
      for (const name of ['Cut', 'Play', 'Leave full screen']) await expectInSight(button(page, name));
      await press(page, 'Drop the rectangle');
      await press(page, 'Leave full screen');
      await pressInHeader(page, 'My runs');
      await expect(button(page, 'Export everything')).toBeVisible();
      await check('dialog');
      await press(page, 'Close');
      await pressInHeader(page, 'Collection');
      await press(page, 'One compass');
      await press(notices(page), 'Dismiss');
      await press(page, 'Pause');
      await expect(page.locator('.stage-field')).toHaveCount(2);
      await check('comparison');
      await page.keyboard.press('w');
      await expect(status(page)).toBeHidden();
      await check('full comparison');
      for (const [place, part] of [
        ['learn/puzzles/harbor', '.stage-field'],
        ['learn', '.course-map'],
        ['learn/make', '.field-chooser'],
      ]) {
        await page.goto(`./#${place}`);
        await expect(page.locator(`.learn ${part}`)).toBeVisible();
        await check(part.slice(1));
      }
      await page.locator('.level-card').first().click();
      await expect(page.locator('.maker .stage-field')).toBeVisible();
      await check('maker');
      await press(page, 'Field');
      await press(page, 'Inspect');
      await surface(page).click();
      await expectInSight(page.locator('.verdict'));
      await page.goto('./#atlas');
      await expect(page.locator('.tile').first()).toBeVisible();
      await check('atlas');
    });

    if (![360, 844].includes(width)) return;

    test('a board keeps still through a selection, a hint, a win and a loss', async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      // A lesson with a large rose, and those with the most goals and the most controls.
      for (const id of [
        'lessons/compasses',
        'puzzles/pollinator',
        'puzzles/becalmed',
        'challenges/salvage',
      ]) {
        const { scenario, board, challenge, inspector } = readLevel(id);
        await page.goto(`./#learn/${id}`);
        await expect(page.getByRole('heading', { name: scenario.name, exact: true })).toBeVisible();
        await expect(field(page)).toHaveAttribute('data-size', String(scenario.size));
        const stage = new StageDriver(page, scenario.size);
        const box = await boxesOf(page.locator('.stage-box'));
        const expectStill = async (name) => {
          expect(await boxesOf(page.locator('.stage-box')), `${id} ${name}`).toEqual(box);
        };
        await expect(page.getByRole('list', { name: 'Goals' }), id).toBeInViewport({ ratio: 0.99 });
        expect((await stage.box()).width, id).toBeGreaterThan(210);
        const { x, y } = board.at(-1);
        await stage.drag([x, y]);
        if (!challenge && inspector?.includes('verdict') !== false)
          await expect(page.locator('.small-verdict')).toBeInViewport({ ratio: 0.99 });
        expect(await page.locator('.tray').evaluate((tray) => tray.scrollHeight - tray.clientHeight)).toBe(0);
        await expectStill('selected');
        await press(page, 'Play');
        await expect(button(page, 'Try again')).toBeVisible();
        await expectStill('lost');
        await press(page, 'Try again');
        await press(page, 'Hint');
        await expectStill('hinted');
        await expect(page.getByRole('list', { name: 'Goals' }), id).toBeInViewport({ ratio: 0.99 });
        await press(page, challenge ? 'Show the fastest' : 'Show the solution');
        await press(page, 'Play');
        await expect(page.locator('.win')).toBeVisible();
        await expectStill('won');
      }
    });
  });
}
