import firstScreen from '../../assets/presets/first-screen.json' with { type: 'json' };
import { COLORS } from '../../src/render/palette.ts';
import { delayMessages } from './support/late-messages.ts';
import { button, expectInSight } from './support/layout.ts';
import { linkTo, press, status, visit } from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { DESKTOP, expect, expectAccessible, PHONE, test } from './support/test.ts';

const shapes = (page) => page.getByRole('group', { name: 'Shapes' });

async function startDoodle(page, start = () => press(page, 'Doodle')) {
  await visit(page);
  await start();
  await expect(status(page)).toContainText('Playing · 48 × 48 torus');
  return new StageDriver(page, 48);
}

/** So that no test depends on how far play has got. */
async function pause(page) {
  await page.keyboard.press('p');
  await expect(status(page)).toContainText('Paused');
}

test.describe('on a desktop', () => {
  test.use(DESKTOP);

  test('one press gives an empty, playing field, where a stroke stays whole until it is let go', async ({
    page,
  }) => {
    const stage = await startDoodle(page);
    await expect(page.locator('.banner')).toHaveCount(0);
    await expectAccessible(page);
    const [from, to] = await stage.positionsOf([10, 20], [30, 20]);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await expect(status(page)).not.toHaveText(await status(page).innerText());
    await stage.expectColors([[10, 20], COLORS.lime], [[30, 20], COLORS.lime]);
    await stage.expectAlive(0);
    await page.mouse.up();
    await expect(status(page)).not.toContainText(' 0 alive');
    await expect(status(page)).toContainText('Playing');
    await press(page, 'Undo');
    await stage.expectAlive(0);
    await expect(status(page)).toContainText('Playing');
    await press(page, 'Undo');
    await expect(page.getByRole('heading', { name: 'Regatta' })).toBeVisible();
    await expect(stage.button('Draw')).toHaveAttribute('aria-pressed', 'true');
  });

  test('quick presses drop shapes side by side, and a reload keeps them and the tool', async ({ page }) => {
    const stage = await startDoodle(page);
    await pause(page);
    await button(shapes(page), 'Ring').dblclick();
    await stage.expectAlive(56);
    await page.reload();
    await stage.expectAlive(56);
    await expectInSight(shapes(page));
  });

  test('a doodle waits while it is shared, and then sails on', async ({ page }) => {
    await startDoodle(page);
    await press(page, 'Share');
    await expect(status(page)).toContainText('Paused');
    await page.keyboard.press('Escape');
    await expect(status(page)).toContainText('Playing');
  });

  test('a Randomize that is slow to choose does not replace the doodle that came after it', async ({
    page,
    context,
  }) => {
    await delayMessages(context, 300);
    await visit(page);
    await press(page, 'Randomize');
    await page.keyboard.press('o');
    await expect(status(page)).toContainText('Playing · 48 × 48 torus');
    await press(page, 'Undo');
    await expect(page.getByRole('heading', { name: 'Random rules' })).toBeVisible();
  });

  test('the keys start a doodle, draw and steer, also under reduced motion', async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const stage = await startDoodle(page, () => page.keyboard.press('o'));
    await pause(page);
    await stage.press('Enter', 'Enter', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
    await stage.expectAlive(4);
    await stage.press('s');
    await stage.expectColors([[25, 24], COLORS.cyan], [[28, 24], COLORS.cyan]);
    await stage.press('Enter', 'ArrowUp', 'Enter');
    await expect(button(page, 'Undo')).toHaveAttribute('title', 'Undo compass change');
    await stage.press('s');
    await stage.expectColors([[25, 23], COLORS.cyan], [[28, 23], COLORS.cyan]);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger draws a stroke that sails its way, and a flick turns it', async ({ page }) => {
    const stage = await startDoodle(page, () => button(page, 'Doodle').tap());
    await expect(page.getByText('Draw anything')).toBeVisible();
    await expectAccessible(page);
    await pause(page);
    await stage.touch([[10, 20]], [[15, 20]], [[20, 20]]);
    await stage.expectAlive(11);
    await expect(page.getByText('Draw anything')).toBeHidden();
    await stage.press('s');
    await stage.expectColors([[21, 20], COLORS.cyan]);
    await stage.touch([[15, 20]], [[15, 23]], [[15, 26]]);
    await expect(button(page, 'Undo')).toHaveAttribute('title', 'Undo compass change');
    await stage.press('s');
    await stage.expectColors([[11, 21], COLORS.cyan], [[21, 21], COLORS.cyan]);
    for (const _ of ['raise', 'lower']) await press(page, 'Inspector');
    await button(shapes(page), 'Ring').tap();
    await stage.expectAlive(39);
    for (const sheet of ['Inspector', 'Tools']) await press(page, sheet);
    await expect(stage.button('Sail')).toHaveAttribute('aria-pressed', 'true');
  });

  test('a jam says why, and lets the drawing sail, which Compare and Undo cover', async ({ page }) => {
    const sites = Array.from({ length: 20 }, (_, at) => [20 + at, 24]);
    const script = [{ step: 5 }, { brush: { tool: 'paint', sites } }, { step: 400 }];
    await visit(page, linkTo({ ...firstScreen, script }));
    await expect(page.locator('.banner')).toContainText('Jammed: fever keeps crowds alive');
    await expectAccessible(page);
    await button(page, 'Let my drawing sail').tap();
    await expect(status(page)).toContainText('Playing');
    for (const part of [button(page, 'With quarantine'), button(page, 'Compare'), shapes(page)])
      await expectInSight(part);
    await button(page, 'Compare').tap();
    await expectInSight(button(page, 'Side by side'));
    await button(page, 'Undo').tap();
    await expect(status(page)).toContainText(/Paused.*generation 5 /s);
    await expect(page.locator('.mods-badge')).toBeHidden();
  });
});
