import { press, status, visit } from './support/sharing.ts';
import { DESKTOP, expect, expectAccessible, PHONE, test } from './support/test.ts';

async function unfoldEverything(page) {
  await press(page, 'Inspect an organism');
  const folded = page.locator('details:not([open]) > summary:visible');
  while ((await folded.count()) > 0) await folded.first().click();
}

for (const [name, screen] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test.describe(name, () => {
    test.use(screen);
    test.beforeEach(({ page }) => visit(page));

    test('the game opens paused, with the whole stage and Play on the first screen', async ({ page }) => {
      await expect(status(page)).toContainText('Paused · 120 × 120 torus · generation 0');
      await expect(page.locator('.stage-field')).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole('button', { name: 'Play', exact: true }).last()).toBeInViewport({
        ratio: 1,
      });
      await expect(page.getByRole('button', { name: 'Lively rules' })).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(screen.viewport.width);
    });

    test('axe finds nothing, with every fold open and in the rules', async ({ page }) => {
      await expectAccessible(page);
      await unfoldEverything(page);
      await expectAccessible(page);
      await press(page, 'Rules');
      await expect(page.getByRole('dialog', { name: 'Rules & reproducibility' })).toContainText(
        'compass seed',
      );
      await expectAccessible(page);
    });
  });
}

test('on a desktop the verdict is in sight without scrolling', async ({ page }) => {
  await visit(page);
  await press(page, 'Inspect an organism');
  await expect(page.locator('.verdict')).toBeInViewport({ ratio: 1 });
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('every control is at least 44 px each way', async ({ page }) => {
    await visit(page);
    await unfoldEverything(page);
    const controls = page.locator('button, a, select, summary, input:not([type=checkbox]), label');
    const small = await controls.evaluateAll((all) =>
      all
        .filter((control) => control.checkVisibility())
        .filter(
          (control) =>
            Math.min(control.getBoundingClientRect().width, control.getBoundingClientRect().height) < 43.5,
        )
        .map((control) => control.outerHTML.slice(0, 120)),
    );
    expect(await controls.count()).toBeGreaterThan(50);
    expect(small).toEqual([]);
  });

  test('the bar steps, steps back and resets, and the rail and timeline answer a finger', async ({
    page,
  }) => {
    await visit(page);
    const bar = (name) => page.locator('.phone-bar').getByRole('button', { name, exact: true });
    await page.getByRole('slider', { name: 'Generation' }).tap();
    await expect(status(page)).toContainText(/generation (49|50|51) /);
    await bar('Reset').tap();
    await bar('Step').tap();
    await bar('Step').tap();
    await bar('Step back').tap();
    await expect(status(page)).toContainText('generation 1 ');
    const rest = page.getByRole('slider', { name: 'Mandatory break' });
    await rest.tap();
    await expect(rest).toHaveAttribute('aria-valuetext', /^[89]$/);
  });

  test('while Inspect is in hand, the verdict is repeated in sight of the stage', async ({ page }) => {
    await visit(page);
    await press(page, 'Inspect an organism');
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.locator('.near-verdict')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.near-verdict')).toHaveText(await page.locator('.verdict').innerText());
  });

  for (const name of ['Mandatory break', 'Generation']) {
    test(`a finger that scrolls over the ${name} slider changes nothing, and one that drags does`, async ({
      page,
    }) => {
      await visit(page);
      const slider = page.getByRole('slider', { name });
      const touch = await page.context().newCDPSession(page);
      const swipe = async (dx, dy) => {
        await slider.scrollIntoViewIfNeeded();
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
      await swipe(1, -20);
      await page.keyboard.press('s');
      await expect(status(page)).toContainText('generation 1 ');
      await page.keyboard.press('b');
      await expect(slider).toHaveValue(before);
      await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
      await swipe(-10, 0);
      await expect(slider).not.toHaveValue(before);
    });
  }
});

for (const [width, height] of [
  [390, 844],
  [667, 375],
  [844, 390],
  [820, 1180],
  [1024, 768],
  [1280, 720],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ ...PHONE, deviceScaleFactor: 1, viewport: { width, height } });

    test('the stage, Pause and every word of the status line are in sight during play', async ({ page }) => {
      await visit(page);
      await press(page, 'Lively rules');
      await expect(status(page)).toContainText('Steps/s');
      const pause = page.getByRole('button', { name: 'Pause' }).last();
      for (const part of [
        page.locator('.stage-field'),
        pause,
        ...(await status(page).locator('span:visible').all()),
      ])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    });
  });
}

test('on a desktop Tab goes from the header to the rail, which stands first', async ({ page }) => {
  await visit(page);
  await page.getByRole('button', { name: 'Share', exact: true }).press('Tab');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeFocused();
});

test("the browser's Back leaves no dialog over the page before", async ({ page }) => {
  await visit(page);
  await page.getByRole('link', { name: 'Learn' }).click();
  await press(page, 'Rules');
  await page.goBack();
  await expect(status(page)).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
