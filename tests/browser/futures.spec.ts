import type { Page } from '@playwright/test';
import { writeLink } from '../../src/formats/link.ts';
import { parseDocument } from '../../src/formats/document.ts';
import { COLORS, FUTURE_COLORS } from '../../src/render/palette.ts';
import { keepNotices } from './support/notices.ts';
import {
  openRuns,
  openShare,
  presentLink,
  press,
  pressInHeader,
  status,
  unfold,
  visit,
  unfoldTimeline,
} from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const blockAt = (x: number, y: number) => [0, 1, 2, 3].map((at) => [x + (at % 2), y + (at >> 1)]);
/** Two still blocks, which no fever moves. */
const BLOCKS = { size: 20, rules: { threshold: null }, cells: [...blockAt(3, 3), ...blockAt(12, 12)] };
/** This future has swapped the second block for one elsewhere. */
const SWAP = [{ wipe: [12, 12, 2, 2] }, { brush: { tool: 'paint', sites: blockAt(3, 14) } }];
const PAIR = parseDocument({ ...BLOCKS, script: [{ step: 2 }, ...SWAP, { step: 8 }], otherFuture: {} });

const label = (page: Page, name: string) => page.getByRole('group', { name });
const difference = (page: Page) => page.getByTestId('difference');
const offer = (page: Page) => page.getByRole('button', { name: 'Compare', exact: true });
const verdict = (page: Page) => page.locator('.verdict');

/** One of the two fields. */
class Side extends StageDriver {
  constructor(
    page: Page,
    private readonly nth: number,
  ) {
    super(page, BLOCKS.size);
  }

  override async box() {
    await this.drawn();
    return (await this.page.locator('.stage-field').nth(this.nth).boundingBox())!;
  }
}

async function openPair(page: Page) {
  await visit(page, `./${writeLink(PAIR.recording)}`);
  await expect(difference(page)).toHaveText('8 sites differ');
  await expect(page.locator('[data-renderer]')).toHaveCount(2);
  return [new Side(page, 0), new Side(page, 1)];
}

test('two futures show side by side under one camera, or as an overlay @both', async ({ page }) => {
  const [here, there] = await openPair(page);
  await here.expectColors([[3, 14], COLORS.lime], [[12, 12], COLORS.field]);
  await there.expectColors([[3, 14], COLORS.field], [[12, 12], COLORS.lime]);
  const fitted = await there.box();
  await press(page, 'Zoom in');
  await expect.poll(async () => (await there.box()).width).toBeGreaterThan(fitted.width);
  expect((await here.box()).width).toBe((await there.box()).width);
  await page.keyboard.press('0');

  await press(page, 'Overlay');
  const { this: gold, other, both } = FUTURE_COLORS;
  await here.expectColors([[3, 14], gold], [[12, 12], other], [[3, 3], both], [[9, 9], COLORS.field]);
  await expect(label(page, 'Other future')).toContainText(/Only other future\s+4 alive/);
  await page.getByRole('slider', { name: 'Generation' }).fill('1');
  await expect(difference(page)).toHaveText('The same sites are alive');
  await here.expectColors([[3, 14], COLORS.field], [[12, 12], both]);
});

test('by pointer: an edit in the past is compared, edited on, and left without loss', async ({ page }) => {
  const stage = await StageDriver.open(page, { ...BLOCKS, name: 'Blocks', script: [{ step: 30 }] });
  await page.getByRole('slider', { name: 'Generation' }).fill('10');
  await expect(status(page)).toContainText('generation 10');
  await expect(offer(page)).toBeHidden();
  await stage.drag([12, 12], [13, 12]);
  await stage.drag([12, 13], [13, 13]);
  await stage.expectAlive(4);
  await offer(page).click();
  await press(page, 'Pause');
  await expect(difference(page)).toHaveText('4 sites differ');
  await expect(label(page, 'This future')).toContainText('Organisms erased at generation 10');
  await expect(label(page, 'Other future')).toContainText(/8 alive\s+Left as it was/);
  await expectAccessible(page);

  // The Draw tool edits this future, and only inspects the other.
  const [here, there] = [new Side(page, 0), new Side(page, 1)];
  await there.drag([12, 12]);
  await expect(verdict(page)).toContainText('Survives');
  await press(page.getByRole('region', { name: 'Inspector' }), 'This future');
  await expect(verdict(page)).toContainText('empty');
  await here.drag([8, 8]);
  await expect(difference(page)).toHaveText('5 sites differ');
  await page.keyboard.press('Control+z');
  await expect(difference(page)).toHaveText('4 sites differ');

  await press(page, 'Keep other future');
  await expect(difference(page)).toBeHidden();
  await stage.expectAlive(8);
  await page.keyboard.press('Control+z');
  await expect(difference(page)).toHaveText('4 sites differ');
  await press(page, 'Keep this future');
  await expect(difference(page)).toBeHidden();
  await stage.expectAlive(4);
  await (
    await openRuns(page)
  )
    .getByRole('button', { name: /two futures/ })
    .first()
    .click();
  await expect(difference(page)).toHaveText('4 sites differ');
});

test('by keys: a change of rule is compared, and a reload and a link hold the pair', async ({
  page,
  browser,
}) => {
  const stage = await StageDriver.open(page, BLOCKS);
  await unfold(page, 'Game of Life');
  const rule = page.getByRole('textbox', { name: 'Rule' });
  await rule.fill('B3/S2');
  await rule.press('Enter');
  await rule.blur();
  await expect(offer(page)).toBeVisible();
  await stage.press('s', 'v');
  await expect(difference(page)).toHaveText('8 sites differ');
  await expect(label(page, 'This future')).toContainText('Rule B3/S23 → B3/S2 at generation 0');
  await stage.press('b');
  await expect(difference(page)).toHaveText('The same sites are alive');
  await stage.press('s', 'v');
  await expect(label(page, 'Other future')).toContainText(/Only other future\s+8 alive/);

  await expect(await openShare(page)).toContainText('Reopens both futures');
  await page.keyboard.press('Escape');
  const elsewhere = await browser.newPage();
  await elsewhere.goto(await presentLink(page));
  await page.reload();
  for (const shown of [page, elsewhere])
    await expect(label(shown, 'Other future')).toContainText(/Only other future\s+8 alive/);
  await elsewhere.close();
  await page.getByRole('button', { name: 'Keep other future' }).press('Enter');
  await expect(difference(page)).toBeHidden();
  await stage.expectAlive(8);
});

test('the pair in the collection plays, and its plot has both curves and their difference', async ({
  page,
}) => {
  await visit(page);
  await pressInHeader(page, 'Collection');
  await press(page, 'One compass');
  await expect(label(page, 'This future')).toContainText('Compass changed at generation 0');
  await page.getByRole('textbox', { name: 'Go to generation' }).fill('100');
  await page.keyboard.press('Enter');
  await press(page, 'Enlarge the plot');
  await expect(page.locator('.series')).toHaveText(
    /This future 2,828\s*Other future 1,150\s*Sites that differ [\d,]+/,
  );
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a notice leaves both fields and their labels clear', async ({ page }) => {
    await keepNotices(page);
    await visit(page);
    await pressInHeader(page, 'Collection');
    await press(page, 'One compass');
    await expect(label(page, 'This future')).toBeVisible();
    const stage = (await page.locator('.stage[data-futures]').boundingBox())!;
    await expect
      .poll(async () => (await page.locator('.notice').boundingBox())!.y)
      .toBeGreaterThan(stage.y + stage.height);
  });

  test('by touch: the fields are stacked, a tap inspects either, and one is kept', async ({ page }) => {
    const [here, there] = await openPair(page);
    const [upper, lower] = [await here.box(), await there.box()];
    expect(lower.y).toBeGreaterThan(upper.y + upper.height);
    expect(upper.width).toBeGreaterThan(200);
    await expectAccessible(page);
    for (const button of await page.locator('.futures button').all())
      expect((await button.boundingBox())!.height).toBeGreaterThanOrEqual(44);

    const [{ x, y }] = await there.positionsOf([12, 12]);
    await page.touchscreen.tap(x, y);
    await expect(verdict(page)).toContainText('Survives');
    await page.getByRole('button', { name: 'Keep other future' }).tap();
    await expect(difference(page)).toBeHidden();

    await unfoldTimeline(page);
    await page.getByRole('button', { name: 'Step back' }).tap();
    await expect(status(page)).toContainText('generation 9');
    const [empty] = await here.positionsOf([8, 8]);
    await page.touchscreen.tap(empty.x, empty.y);
    await offer(page).tap();
    await expect(label(page, 'This future')).toContainText('Organisms added at generation 9');
  });
});
