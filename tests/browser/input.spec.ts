/** Input that used to misfire: the clipboard, keyboard layouts, lost releases and double clicks. */
import type { Locator, Page } from '@playwright/test';
import { keepNotices } from './support/notices.ts';
import { notices, openShare, press, status, visit, unfoldTimeline } from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const EMPTY = { size: 40 };
const ROW = { size: 40, organisms: [5, 6, 7].map((x) => ({ x, y: 5 })) };
const OLDER_PATTERN = 'x = 5, y = 1\n5o!';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).first();

async function markRow(page: Page) {
  const stage = await StageDriver.open(page, ROW);
  await stage.press('m');
  await stage.drag([4, 4], [8, 6]);
  return stage;
}

async function expectToPasteRow(stage: StageDriver, alive: number) {
  await expect(stage.button('Put the stamp away')).toBeVisible();
  await stage.drag([20, 20]);
  await stage.expectAlive(alive);
}

test.describe('the clipboard', () => {
  test.beforeEach(({ context }) => context.grantPermissions(['clipboard-read', 'clipboard-write']));
  const read = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
  const write = (page: Page, text: string) =>
    page.evaluate((value) => navigator.clipboard.writeText(value), text);

  test('cut and paste work after Tab has passed through a box', async ({ page }) => {
    const stage = await markRow(page);
    await write(page, OLDER_PATTERN);
    await page
      .getByRole('textbox', { name: /threshold/i })
      .first()
      .focus();
    await stage.press('Control+a', 'Tab', 'Control+x');
    await stage.expectAlive(0);
    await expect.poll(() => read(page)).toContain('3o');
    await stage.press('Control+v');
    await expectToPasteRow(stage, 3);
  });

  test('Ctrl+C takes the text or the rectangle, whichever was marked last', async ({ page }) => {
    const stage = await markRow(page);
    await status(page).selectText();
    await stage.press('Control+c');
    await expect.poll(() => read(page)).toContain('generation 0');
    await stage.drag([3, 3], [9, 9]);
    await stage.press('Control+c');
    await expect.poll(() => read(page)).toContain('3o');
  });

  test('a paste that overtakes its copy does not bring the older pattern', async ({ page }) => {
    await keepNotices(page);
    const stage = await markRow(page);
    await write(page, OLDER_PATTERN);
    await page.evaluate('navigator.clipboard.write = () => new Promise(() => {})');
    await stage.press('Control+c', 'Control+v');
    await expectToPasteRow(stage, 6);
    await expect(notices(page)).not.toContainText('Copied');
  });

  test('a refused copy shows its text, claims nothing, and can still be pasted here', async ({ page }) => {
    await keepNotices(page);
    const stage = await markRow(page);
    await write(page, OLDER_PATTERN);
    await page.evaluate(
      'navigator.clipboard.write = () => Promise.reject(new Error()); document.execCommand = () => false',
    );
    await stage.press('Control+c');
    const box = page.getByRole('dialog', { name: 'Copy by hand' }).getByRole('textbox');
    await expect(box).toBeFocused();
    await expect(box).toHaveValue(/3o/);
    await expect(notices(page)).not.toContainText('Copied');
    await expectAccessible(page);
    await stage.press('Escape');
    await expect(box).toHaveCount(0);
    await stage.press('Control+v');
    await expectToPasteRow(stage, 6);
  });

  test("a puzzle's link is copied where there is no clipboard API, as on plain HTTP", async ({ page }) => {
    await page.goto('./#learn/lessons/fever');
    await page.evaluate('window.real = navigator.clipboard; delete Navigator.prototype.clipboard');
    await expect(page.locator('.learn-board')).toBeVisible();
    await press(page, 'Share');
    await expect(page.getByRole('dialog')).toContainText('Link copied');
    expect(await page.evaluate('real.readText()')).toContain('#run=');
  });
});

test.describe('keys', () => {
  test('work on a Russian layout and through AltGr', async ({ page, context }) => {
    const stage = await StageDriver.open(page, EMPTY);
    const session = await context.newCDPSession(page);
    const ctrlAndAlt = 3;
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'ы', code: 'KeyS' });
    await session.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key: ']',
      code: 'Digit9',
      modifiers: ctrlAndAlt,
    });
    await expect(status(page)).toContainText('generation 1 ');
    await stage.drag([20, 20]);
    await expect(status(page)).toContainText(/ [2-9] alive/);
  });

  test('the arrows stay in the stamp palette', async ({ page }) => {
    const stage = await StageDriver.open(page, EMPTY, { selection: [3, 3] });
    await stage.press('t', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
    await expect(page.getByRole('group', { name: 'Stamps' }).getByRole('button').nth(1)).toBeFocused();
    await expect(page.locator('.inspector')).toContainText('(3, 3)');
  });

  test('after Esc, Shift and the arrows begin a new rectangle', async ({ page }) => {
    const stage = await StageDriver.open(page, EMPTY, { selection: [3, 3] });
    const rectangle = page.getByRole('group', { name: 'Rectangle' });
    await stage.press('Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowDown');
    await expect(rectangle).toContainText('3 × 2');
    await stage.press('Escape', 'Shift+ArrowRight');
    await expect(rectangle).toContainText('2 × 1');
  });
});

test('a move with no button held ends a stroke whose release was lost', async ({ page }) => {
  const stage = await StageDriver.open(page, EMPTY);
  const [start, end, later] = await stage.positionsOf([5, 5], [9, 5], [9, 30]);
  await page.evaluate(() =>
    addEventListener('pointerup', (event) => event.stopPropagation(), { capture: true, once: true }),
  );
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y);
  await page.mouse.up();
  await page.mouse.move(later.x, later.y);
  await stage.drag([30, 30]);
  await stage.expectAlive(6);
});

test.describe('a double click', () => {
  /** `between` lets the second click land on what the first brought. The clicks' times are set, whatever it takes. */
  async function doubleClick(target: Locator, between: () => Promise<unknown>) {
    await target.hover();
    const box = (await target.boundingBox())!;
    const session = await target.page().context().newCDPSession(target.page());
    const start = Date.now() / 1000;
    for (const clickCount of [1, 2]) {
      const click = {
        x: box.x + box.width / 2,
        y: box.y + box.height / 2,
        button: 'left',
        clickCount,
      } as const;
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await session.send('Input.dispatchMouseEvent', {
          ...click,
          type,
          timestamp: start + clickCount / 10,
        });
      if (clickCount === 1) await between();
    }
  }

  test('on Next lesson does not play that lesson, and nor does a held Enter', async ({ page }) => {
    for (const how of ['mouse', 'keys']) {
      await page.goto('./#learn');
      await page.getByRole('button', { name: /^Lesson 1:/ }).click();
      await press(page, 'Hint');
      await press(page, 'Show the solution');
      await press(page, 'Play');
      const next = button(page, 'Next lesson');
      const opened = () => expect(button(page, 'Play')).toBeVisible();
      await expect(next).toBeFocused();
      if (how === 'mouse') await doubleClick(next, opened);
      else
        await page.keyboard
          .down('Enter')
          .then(opened)
          .then(() => page.keyboard.down('Enter'));
      await page.keyboard.up('Enter');
      await page.evaluate(async () => {
        for (let frames = 0; frames < 10; frames++) await new Promise(requestAnimationFrame);
      });
      expect(await button(page, 'Play').count(), how).toBe(1);
      await expect(page.getByTestId('tally')).toContainText('Step 0 ');
    }
  });

  test('on a tile of the Atlas does not paint into its run', async ({ page }) => {
    await page.goto('./#atlas');
    const tile = page.getByRole('grid', { name: 'Map' }).getByRole('button').nth(9);
    await expect(tile).toHaveAccessibleName(/: (Dies|Lively|Jams)/);
    await doubleClick(tile, () => expect(status(page)).toContainText('Playing'));
    expect(await page.locator('.stage-surface:hover').count(), 'the stage is under the pointer').toBe(1);
    await page.keyboard.press('s');
    await expect(status(page)).toContainText('Paused');
    await expect(button(page, 'Undo')).not.toHaveAttribute('title', /drawing|erasing/);
  });

  test('opens a dialog and leaves it open', async ({ page }) => {
    await visit(page);
    await button(page, 'Rules').dblclick();
    await expect(page.getByRole('dialog')).toBeVisible();
  });

  test('takes a tool without opening its settings', async ({ page }) => {
    await visit(page);
    await button(page, 'Erase').dblclick();
    await expect(button(page, 'Erase')).toHaveAttribute('aria-expanded', 'false');
  });

  test('makes a GIF, and does not cancel it', async ({ page }) => {
    await StageDriver.open(page, ROW);
    await openShare(page, 'Picture');
    await Promise.all([page.waitForEvent('download'), button(page, 'Make GIF').dblclick()]);
  });

  test('counts twice on Step, Undo and zoom', async ({ page }) => {
    const stage = await StageDriver.open(page, EMPTY);
    await button(page, 'Step').click({ clickCount: 5 });
    await expect(status(page)).toContainText('generation 5 ');
    for (const x of [5, 10, 15]) await stage.drag([x, 5]);
    await stage.expectAlive(3);
    await button(page, 'Undo').dblclick();
    await stage.expectAlive(1);
    await stage.button('Zoom in').dblclick();
    await stage.button('Zoom out').click();
    await expect(stage.button('Fit the field')).not.toHaveAttribute('aria-disabled');
  });

  test.describe('on a touch screen', () => {
    test.use(PHONE);

    test('leaves a dialog open, and counts twice on Step', async ({ page, context }) => {
      await visit(page);
      await unfoldTimeline(page);
      const session = await context.newCDPSession(page);
      for (const [at, name] of ['Step', 'Menu'].entries()) {
        const { x, y, width, height } = (await button(page, name).boundingBox())!;
        const start = Date.now() / 1000 + at;
        for (const [index, type] of (
          ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const
        ).entries()) {
          const touchPoints = type === 'touchStart' ? [{ x: x + width / 2, y: y + height / 2 }] : [];
          await session.send('Input.dispatchTouchEvent', {
            type,
            touchPoints,
            timestamp: start + index / 20,
          });
        }
      }
      await expect(status(page)).toContainText('generation 2 ');
      await expect(page.getByRole('dialog')).toBeVisible();
    });
  });
});
