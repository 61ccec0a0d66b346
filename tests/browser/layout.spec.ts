import { readLevel } from '../support/course.ts';
import { fileOf, linkTo as linkToPuzzle } from './support/learn.ts';
import { linkTo, notices, paste, press, pressInHeader, status, unfold, visit } from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { DESKTOP, expect, expectAccessible, PHONE, test } from './support/test.ts';

const NOT_A_PATTERN = '{ not a pattern';
const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';
const SOUP = { size: 40, soup: { density: 0.3 } };
const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page) => page.locator('.stage-field:visible');
const surface = (page) => page.locator('.stage-surface:visible');

async function unfoldEverything(page) {
  const folded = page.locator('details:not([open]) > summary:visible');
  while ((await folded.count()) > 0) await folded.first().click();
}

/** Wholly in the window, with nothing over its middle or its corners. */
async function expectInSight(part) {
  await expect(part).toBeInViewport({ ratio: 0.99 });
  const covers = () =>
    part.evaluate((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const own = element.closest('.stage') ?? element;
      return [0.1, 0.5, 0.9]
        .map((share) => document.elementFromPoint(left + width * share, top + height * share))
        .filter((hit) => !own.contains(hit))
        .map((hit) => hit.outerHTML.slice(0, 80));
    });
  await expect.poll(covers).toEqual([]);
}

/** The controls in sight, and the field, that something lies over, or that the notices reach. */
const covered = (page) =>
  page.evaluate(() => {
    const inSight = (element) => {
      let { left, top, right, bottom } = element.getBoundingClientRect();
      for (let outer = element; !outer.matches('dialog, body');) {
        outer = outer.parentElement;
        if (getComputedStyle(outer).overflowY === 'visible') continue;
        const clip = outer.getBoundingClientRect();
        [left, top] = [Math.max(left, clip.left), Math.max(top, clip.top)];
        [right, bottom] = [Math.min(right, clip.right), Math.min(bottom, clip.bottom)];
      }
      return { left, top, right, bottom };
    };
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const tray = document.querySelector('.notices');
    const news = [...tray.children].map(inSight);
    const parts = (document.querySelector('dialog') ?? document).querySelectorAll(
      'button, a, input, select, textarea, summary, .stage-field',
    );
    return [...parts]
      .filter((part) => {
        const box = inSight(part);
        if (!part.checkVisibility({ visibilityProperty: true }) || !meet(box, box)) return false;
        if (!tray.contains(part) && news.some((notice) => meet(notice, box))) return true;
        const hit = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
        // The maker's form scrolls under its last bar.
        return !(part.closest('.stage') ?? part).contains(hit) && !hit?.closest('.finish');
      })
      .map((part) => part.outerHTML.slice(0, 160));
  });

const boxesOf = (parts) =>
  parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));

const overflow = (page) =>
  page.evaluate(() => {
    const [root, main] = [document.documentElement, document.querySelector('main')];
    return [
      root.scrollWidth - root.clientWidth,
      root.scrollHeight - root.clientHeight,
      main.scrollWidth - main.clientWidth,
    ];
  });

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
      await visit(page);
      await check('first screen');
      if (isPhone) await press(page, 'Inspector');
      await press(page, 'Inspect an organism');
      await expect(page.locator('.verdict')).toBeVisible();
      await check('inspector');
      if (isPhone) await press(page, 'Inspector');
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

test.describe('on a desktop', () => {
  test.use(DESKTOP);

  test('a visit to every page and dialog leaves the sandbox as it was', async ({ page }) => {
    const looks = () =>
      page.locator('.sandbox, .sandbox *').evaluateAll((all) =>
        all
          .filter((part) => part.checkVisibility())
          .map((part) => {
            const style = getComputedStyle(part);
            const values = [...style]
              .filter((name) => !name.startsWith('--'))
              .map((name) => style.getPropertyValue(name));
            return `${part.getAttribute('class')} ${JSON.stringify(part.getBoundingClientRect())} ${values.join()}`;
          }),
      );
    const settle = async () => {
      await expect(page.locator('.chapter').first()).toBeVisible();
      await page.getByRole('link', { name: 'Sandbox' }).click();
      await page.locator('.reading, .rail').evaluateAll((all) => all.forEach((part) => part.scrollTo(0, 0)));
    };
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await visit(page);
    await press(page, 'No tour, thanks');
    await press(page, 'Inspect an organism');
    await unfold(page, 'Life story');
    await settle();
    const before = await looks();
    for (const [place, part] of [
      ['learn', '.course-map'],
      ['learn/puzzles/harbor', '.learn-board'],
      ['learn/make', '.field-chooser'],
      ['atlas', '.tile'],
    ]) {
      await page.goto(`./#${place}`);
      await expect(page.locator(part).first()).toBeVisible();
    }
    await page.getByRole('link', { name: 'Sandbox' }).click();
    for (const name of ['Collection', 'My runs', 'Rules', 'Share']) {
      await press(page, name);
      await expect(page.locator('.dialog-body > *').first()).toBeVisible();
      await press(page, 'Close');
    }
    await settle();
    await expect.poll(looks).toEqual(before);
  });

  test('a notice about a paste goes with the next paste, or with its stamp', async ({ page }) => {
    await visit(page, linkTo(SOUP));
    await paste(page, GLIDER);
    await expect(notices(page)).toContainText('now your stamp');
    await paste(page, 'x = 50, y = 1\n50o!');
    await expect(notices(page)).toContainText('too large');
    expect(await notices(page).textContent()).not.toContain('now your stamp');
    await paste(page, GLIDER);
    await expect(notices(page)).toContainText('now your stamp');
    await press(page, 'Put the stamp away');
    expect(await notices(page).locator('p').count()).toBe(0);
  });

  test("a line break in a puzzle's task is kept", async ({ page }) => {
    await page.goto(linkToPuzzle({ ...fileOf('puzzles/harbor'), description: 'One.\nTwo.' }));
    await expect.poll(() => page.locator('.task-text').innerText()).toBe('One.\nTwo.');
  });

  test('the game opens paused, and the stage, Play and the verdict need no scrolling', async ({ page }) => {
    await visit(page);
    await expect(status(page)).toContainText('generation 0');
    await press(page, 'Inspect an organism');
    for (const part of [field(page), button(page, 'Play'), page.locator('.verdict')])
      await expectInSight(part);
    for (const name of ['Identify', 'Systems']) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.facts')).toBeHidden();
    await unfoldEverything(page);
    await page.locator('.verdict').scrollIntoViewIfNeeded();
    for (const part of [field(page), button(page, 'Play'), button(page, 'Systems')])
      await expectInSight(part);
    expect(await overflow(page)).toEqual([0, 0, 0]);
  });

  test('the field and a box keep the focus through a change of layout', async ({ page }) => {
    await visit(page);
    await surface(page).press('w');
    await expect(status(page)).toBeHidden();
    await expect(surface(page)).toBeFocused();
    // A window in full screen cannot be resized.
    await page.waitForFunction('document.fullscreenElement');
    await page.keyboard.press('w');
    await page.waitForFunction('!document.fullscreenElement');
    await press(page, 'Edit name and caption');
    await page.setViewportSize({ width: 900, height: 720 });
    await expect(button(page, 'Tune')).toBeVisible();
    await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  });

  test('W twice, before the browser has answered, changes nothing', async ({ page }) => {
    const changesAfterTwoPresses = () =>
      surface(page).evaluate(async (stage) => {
        for (const key of 'ww') stage.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        const change = () =>
          new Promise((resolve) =>
            document.addEventListener('fullscreenchange', () => resolve(document.fullscreenElement !== null)),
          );
        return [await change(), await change()];
      });
    await visit(page);
    expect(await changesAfterTwoPresses()).toEqual([true, false]);
    await expect(status(page)).toBeVisible();
    await surface(page).press('w');
    await page.waitForFunction('document.fullscreenElement');
    await page.evaluate('new Promise(requestAnimationFrame)');
    expect(await changesAfterTwoPresses()).toEqual([false, true]);
    await expect(status(page)).toBeHidden();
  });

  test('at 1366 × 768 the stage has 82% of the height, and zoomed in the whole width', async ({ page }) => {
    await page.setViewportSize({ width: 1366, height: 768 });
    await visit(page);
    const { x, width, height } = await surface(page).boundingBox();
    expect([x, width]).toEqual([0, 1366]);
    expect(height).toBeGreaterThanOrEqual(0.82 * 768);
    for (const key of '+++') await page.keyboard.press(key);
    await expect.poll(async () => (await field(page).boundingBox()).width).toBeGreaterThan(1366);
  });

  test('no panel covers the fitted field, whatever the shape of the window', async ({ page }) => {
    await visit(page);
    for (const [width, height] of [
      [1200, 900],
      [1280, 1024],
      [1440, 900],
      [1920, 1080],
      [1100, 700],
    ]) {
      await page.setViewportSize({ width, height });
      await expectInSight(field(page));
      await expectInSight(button(page, 'Play'));
    }
  });

  test('axe finds nothing, with every fold open, the plot enlarged, and in the rules', async ({ page }) => {
    await visit(page);
    await expectAccessible(page);
    await press(page, 'Inspect an organism');
    await press(page, 'Enlarge the plot');
    await unfoldEverything(page);
    await expectAccessible(page);
    await press(page, 'Rules');
    await expect(page.getByRole('dialog', { name: 'Rules & reproducibility' })).toContainText('compass seed');
    await expectAccessible(page);
  });

  test('after its story, the first screen invites an outbreak, which one press starts', async ({ page }) => {
    await visit(page);
    const scrubber = page.getByRole('slider', { name: 'Generation' });
    await scrubber.fill('59');
    await expect(status(page)).toContainText('generation 59 ');
    await expect(button(page, 'Start an outbreak')).toBeHidden();
    await page.keyboard.press('s');
    await press(page, 'Start an outbreak');
    await expect(status(page)).toContainText('Playing');
    await expect(button(page, 'Start an outbreak')).toBeHidden();
    await press(page, 'Undo');
    await expect(button(page, 'Start an outbreak')).toBeVisible();
  });

  test('Tab goes from the header to Play', async ({ page }) => {
    await visit(page);
    await button(page, 'Share').press('Tab');
    await expect(button(page, 'Play')).toBeFocused();
  });

  test('W and a button give the field the whole screen, and Play stays', async ({ page }) => {
    const stage = await StageDriver.open(page, { size: 20 });
    await stage.press('w');
    await expect.poll(() => surface(page).boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
    await expectInSight(button(page, 'Play'));
    await stage.drag([5, 5], [9, 5]);
    await press(page, 'Leave full screen');
    await stage.expectAlive(5);
    await press(page, 'Full screen');
    await expect(status(page)).toBeHidden();
    await stage.press('Escape');
    await expect(status(page)).toBeVisible();
  });

  test("a link's name and description show beside the field, as text", async ({ page }) => {
    const description = `<b>Bold</b> ${'and long '.repeat(50)}`.trim();
    await visit(page, linkTo({ ...SOUP, name: 'My soup', description }));
    await expect(page.getByRole('heading', { name: 'My soup' })).toBeVisible();
    await expect(page.getByRole('region', { name: 'About this run' })).toContainText(description);
    await press(page, 'Inspect an organism');
    await expectInSight(page.locator('.verdict'));
  });

  test('the enlarged plot counts each state by its name, and can still be scrubbed', async ({ page }) => {
    await visit(
      page,
      linkTo({
        size: 20,
        cells: [
          [3, 3],
          [3, 4],
        ],
      }),
    );
    await press(page, 'Enlarge the plot');
    await expect(page.locator('.series li')).toHaveText(['Life 2', 'Infected 0', 'On break 0', 'Moving 0%']);
    const scrubber = page.getByRole('slider', { name: 'Generation' });
    expect((await scrubber.boundingBox()).height).toBeGreaterThan(150);
    const { x, y, width } = await scrubber.boundingBox();
    const atEnd = await page.evaluate(
      (at) => document.elementFromPoint(...at).className,
      [x + width - 2, y + 50],
    );
    expect(atEnd).toBe('scrubber');
    await scrubber.click();
    await expect(status(page)).toContainText(/generation (49|50|51) /);
    await expectInSight(button(page, 'Play'));
  });

  test("the browser's Back leaves no dialog over the page before", async ({ page }) => {
    await visit(page);
    await page.getByRole('link', { name: 'Learn' }).click();
    await press(page, 'Rules');
    await page.goBack();
    await expect(status(page)).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test('in every sheet, axe finds nothing and each control is at least 44 px each way', async ({ page }) => {
    await visit(page);
    const controls = page.locator(
      'button:not(.legend-more), a, select, summary, input:not([type=checkbox]), label',
    );
    for (const sheet of ['Enlarge the plot', 'Tools', 'Inspector', 'Tune']) {
      await press(page, sheet);
      if (sheet === 'Inspector') await press(page, 'Inspect an organism');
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

        await page.getByRole('link', { name: 'Atlas' }).click();
        await expectInSight(page.getByRole('heading', { name: 'Atlas of the rules' }));
        expect(await overflow(page)).toEqual([0, 0, 0]);
      });
    });
  }
});
