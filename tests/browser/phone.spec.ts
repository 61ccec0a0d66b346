import {
  linkTo,
  notices,
  press,
  pressInHeader,
  status,
  unfold,
  unfoldTimeline,
  visit,
} from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';
import {
  boxesOf,
  button,
  expectInSight,
  field,
  overflow,
  surface,
  unfoldEverything,
} from './support/layout.ts';

const SOUP = { size: 40, soup: { density: 0.3 } };

test.use({ ...PHONE, deviceScaleFactor: 1 });

test("the stage has 70% of the screen, beside only a game's controls", async ({ page }) => {
  await visit(page);
  const { width, height } = await surface(page).boundingBox();
  expect(width * height).toBeGreaterThanOrEqual(0.7 * 390 * 844);
  const beside = page.locator(':is(a, button, input):not(.stage-box *):visible');
  const names = () =>
    beside.evaluateAll((all) => all.map((part) => part.ariaLabel ?? part.textContent.trim()));
  const [above, sheets] = [
    ['Share', 'Menu', 'Marks', 'Generation'],
    ['Tools', 'Inspector', 'Tune', 'Undo'],
  ];
  const resting = [...above, ...sheets, 'Randomize', 'Reset', 'Play', 'Doodle'];
  expect(await names()).toEqual(resting);
  for (const box of await boxesOf(beside.filter({ hasNotText: 'Marks' })))
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
  await expectAccessible(page);

  await page.getByRole('slider', { name: 'Generation' }).tap();
  for (const name of ['Step', 'Step back', 'Back to generation 0', 'Events'])
    await expectInSight(button(page, name));
  await button(page, 'Play').tap();
  await expect.poll(names).toEqual(resting.with(-2, 'Pause'));
});

test('Menu leads to the other pages, and a caption that a touch has cleared away is in Tools', async ({
  page,
}) => {
  await visit(page);
  await expect(page.getByRole('heading', { name: 'Regatta' })).toBeVisible();
  await surface(page).tap();
  await expect(page.getByRole('heading', { name: 'Regatta' })).toBeHidden();
  await press(page, 'Tools');
  await expect(page.getByRole('heading', { name: 'Regatta' })).toBeVisible();
  await press(page, 'Menu');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Learn' }).tap();
  await expect(page.locator('.course-map')).toBeVisible();
  await page.getByRole('link', { name: 'Sandbox' }).tap();
  await expect(status(page)).toBeVisible();
});

test('in every sheet, axe finds nothing and each control is at least 44 px each way', async ({ page }) => {
  await visit(page);
  await unfoldTimeline(page);
  const controls = page.locator(
    'button:not(.legend-more), a, select, summary, input:not([type=checkbox]), label',
  );
  for (const sheet of ['Enlarge the plot', 'Tools', 'Inspector', 'Tune']) {
    await press(page, sheet);
    if (sheet === 'Inspector') await press(page, 'Inspect an organism');
    if (sheet === 'Inspector') await expect(page.locator('.verdict')).toBeVisible();
    await unfoldEverything(page);
    const small = await controls.evaluateAll((all) =>
      all
        .filter((control) => control.checkVisibility())
        .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
        .map((control) => control.outerHTML.slice(0, 120)),
    );
    expect(small).toEqual([]);
    await expectAccessible(page);
  }
  expect(await controls.count()).toBeGreaterThan(50);
});

test('the bar, the timeline, a slider, Clear and Open answer a finger', async ({ page }) => {
  await visit(page, linkTo(SOUP));
  await page.getByRole('slider', { name: 'Generation' }).tap();
  await expect(status(page)).toContainText(/generation (49|50|51) /);
  for (const name of ['Reset', 'Step', 'Step', 'Step back']) await button(page, name).tap();
  await expect(status(page)).toContainText('generation 1 ');
  await button(page, 'Tune').tap();
  const rest = page.getByRole('slider', { name: 'Mandatory break' });
  await rest.tap();
  await expect(rest).toHaveAttribute('aria-valuetext', /^[89]$/);
  await button(page, 'Tools').tap();
  await button(page, 'Clear').tap();
  await expect(status(page)).toContainText(' 0 alive');
  await button(page, 'Open…').tap();
  await expect(page.getByRole('dialog').locator('textarea')).toBeInViewport();
});

test("a tap on a slider's thumb changes nothing, and one beside it does", async ({ page }) => {
  await visit(page);
  await press(page, 'Tune');
  const slider = page.getByRole('slider', { name: 'Mandatory break' });
  const before = await slider.inputValue();
  const { width, height } = await slider.boundingBox();
  const thumb = 22;
  const middle = thumb / 2 + ((width - thumb) * Number(before)) / Number(await slider.getAttribute('max'));
  for (const offset of [-10, 0, 10]) {
    await slider.tap({ position: { x: middle + offset, y: height / 2 } });
    await expect(slider).toHaveValue(before);
  }
  await expect(button(page, 'Undo')).toBeDisabled();
  await slider.tap({ position: { x: width - 2, y: height / 2 } });
  await expect(slider).toHaveValue(await slider.getAttribute('max'));
});

test('Speed heads Tune, Paste has its name, and an enlarged plot lowers the sheet', async ({ page }) => {
  const stage = await StageDriver.open(page, SOUP);
  await press(page, 'Tools');
  await press(page, 'Select');
  await stage.drag([2, 2], [9, 9]);
  expect((await button(page, 'Paste').locator('.label').boundingBox()).width).toBeGreaterThan(20);
  await press(page, 'Tune');
  await expectInSight(page.getByRole('slider', { name: 'Speed' }));
  await press(page, 'Enlarge the plot');
  await expectInSight(page.locator('.series'));
});

test('with events open, news of the run leaves the field its size', async ({ page }) => {
  await StageDriver.open(page, { size: 9, organisms: [{ x: 4, y: 4 }] });
  await unfoldTimeline(page);
  await press(page, 'Events');
  await expect(page.locator('.events')).toBeVisible();
  const before = await boxesOf(page.locator('.stage-box'));
  await press(page, 'Step');
  await expect(page.locator('.banner')).toBeAttached();
  expect(await boxesOf(page.locator('.stage-box'))).toEqual(before);
});

test('on a short screen, a sheet leaves the mods badge in sight', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, linkTo({ ...SOUP, mods: ['old-age'] }));
  await press(page, 'Tune');
  await expectInSight(page.locator('.mods-badge'));
  await expectInSight(field(page));
});

for (const name of ['Mandatory break', 'Generation']) {
  test(`a finger that scrolls over the ${name} slider changes nothing, and one that drags does`, async ({
    page,
  }) => {
    await visit(page);
    await press(page, 'Tune');
    const slider = page.getByRole('slider', { name });
    const touch = await page.context().newCDPSession(page);
    const swipe = async (dx, dy) => {
      await slider.hover();
      const { x, y, width } = await slider.boundingBox();
      for (const at of [0, 1, 2, 3, 4]) {
        const touchPoints = [{ x: x + width * 0.9 + at * dx, y: y + 20 + at * dy }];
        await touch.send('Input.dispatchTouchEvent', {
          type: at ? 'touchMove' : 'touchStart',
          touchPoints,
        });
      }
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const before = await slider.inputValue();
    await swipe(1, 20);
    await page.keyboard.press('s');
    await expect(status(page)).toContainText('generation 1 ');
    await page.keyboard.press('b');
    await expect(slider).toHaveValue(before);
    await expect(button(page, 'Undo')).toBeDisabled();
    await swipe(-10, 0);
    await expect(slider).not.toHaveValue(before);
  });
}

for (const [width, height] of [
  [320, 568],
  [360, 600],
  [390, 664],
  [844, 390],
  [820, 1180],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height } });

    test('the field and Play stay in sight, and Play in its place, whichever sheet is up', async ({
      page,
    }) => {
      await visit(page);
      const place = await button(page, 'Play').boundingBox();
      for (const sheet of ['Tools', 'Inspector', 'Tune']) {
        await press(page, sheet);
        if (sheet === 'Inspector') await press(page, 'Inspect an organism');
        if (sheet === 'Inspector') await expectInSight(page.locator('.verdict'));
        if (sheet === 'Tune') await unfold(page, 'Current composition');
        for (const part of [field(page), status(page), button(page, 'Play')]) await expectInSight(part);
        expect(await button(page, 'Play').boundingBox()).toEqual(place);
        expect((await field(page).boundingBox()).width).toBeGreaterThan(0.6 * Math.min(width, height));
        expect(await overflow(page)).toEqual([0, 0, 0]);
      }
      await press(page, 'Tune');
      await unfoldTimeline(page);
      await press(page, 'Enlarge the plot');
      await expectInSight(page.locator('.series'));
      expect(await button(page, 'Play').boundingBox()).toEqual(place);
    });

    test('Learn and the Atlas fit, pages open at their top, and no notice covers Play or Hint', async ({
      page,
    }) => {
      await page.goto('./#learn/lessons/fever');
      for (const part of [field(page), button(page, 'Place')]) await expectInSight(part);
      await page.evaluate(() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', '{ not a pattern');
        document.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
      });
      await expect(notices(page)).not.toBeEmpty();
      for (const name of ['Play', 'Hint']) await expectInSight(button(page, name));
      expect(await overflow(page)).toEqual([0, 0, 0]);
      await press(notices(page), 'Dismiss');

      await press(page, 'Open in sandbox');
      await expect(notices(page)).not.toBeEmpty();
      await expect(field(page)).toBeInViewport({ ratio: 0.99 });
      await expectInSight(button(page, 'Play'));

      await pressInHeader(page, 'Atlas');
      await expectInSight(page.getByRole('heading', { name: 'Atlas of the rules' }));
      expect(await overflow(page)).toEqual([0, 0, 0]);
    });
  });
}
