import { fileOf, linkTo as linkToPuzzle } from './support/learn.ts';
import { linkTo, notices, paste, press, status, unfold, visit } from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { DESKTOP, expect, expectAccessible, test } from './support/test.ts';
import { button, expectInSight, field, overflow, surface, unfoldEverything } from './support/layout.ts';

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!';
const SOUP = { size: 40, soup: { density: 0.3 } };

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
  for (const part of [field(page), button(page, 'Play'), page.locator('.verdict')]) await expectInSight(part);
  for (const name of ['Identify', 'Systems']) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.facts')).toBeHidden();
  await unfoldEverything(page);
  await page.locator('.verdict').scrollIntoViewIfNeeded();
  for (const part of [field(page), button(page, 'Play'), button(page, 'Systems')]) await expectInSight(part);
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
  await expect(page.locator('.verdict')).toBeVisible();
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
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(status(page)).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
