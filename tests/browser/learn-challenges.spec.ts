import type { Page } from '@playwright/test';
import { parsePuzzle } from '../../src/puzzles/read.ts';
import { flick } from './support/flick.ts';
import { button, field, linkTo, outcome, pressSite, tally } from './support/learn.ts';
import { copied } from './support/sharing.ts';
import { StageDriver, type Site } from './support/stage.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const square = (x: number): Site[] => [
  [x, 2],
  [x + 1, 2],
  [x + 1, 3],
  [x, 3],
];
/** A block that sails east, and so lands in `5 - x` Steps. */
const block = (x: number) =>
  square(x).map((site) => ({ tool: 'place', site, compass: { heading: 3, sense: 1 } }));
const best = { steps: 3, solution: block(2) };
const FILE = {
  name: 'Crossing',
  size: 8,
  edges: 'bounded',
  rules: { life: 'B/S23', duration: 10, interval: 20 },
  puzzle: {
    goals: [{ text: 'Land', when: 'ever', kind: 'count', area: [6, 0, 1, 8], min: 1 }],
    steps: 6,
    budget: { edits: 6, tools: ['place'], areas: [[0, 1, 4, 5]] },
    challenge: { organisms: best, steps: best },
  },
};

const scores = (page: Page) => page.getByRole('table', { name: 'Scores' }).getByRole('cell');

async function open(page: Page) {
  await page.goto(linkTo(FILE));
  await expect(field(page)).toHaveAttribute('data-size', '8');
  return new StageDriver(page, 8);
}

async function sail(page: Page, stage: StageDriver, x: number) {
  for (const name of ['Clear', 'Turn east']) await button(page, name).click({ force: true });
  await stage.drag(...square(x));
  await button(page, 'Play').click();
  await expect(outcome(page)).toContainText(`4 organisms in ${5 - x} Steps`);
}

test('a drag builds within the area and the budget, and is undone as one', async ({ page }) => {
  const stage = await open(page);
  await stage.drag([0, 1], [7, 1]);
  await expect(tally(page)).toContainText('Organisms 4 of 6');
  await stage.drag([0, 3], [3, 3]);
  await expect(page.getByText('No edits are left')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(tally(page)).toContainText('Organisms 4 of 6');
  await stage.drag([1, 1], [3, 1]);
  await expect(tally(page)).toContainText('Organisms 1 of 6');
  await pressSite(page, parsePuzzle(FILE), [0, 1]);
  await expect(page.locator('.tray')).toContainText('press it again to erase it');
  await pressSite(page, parsePuzzle(FILE), [0, 1]);
  await expect(tally(page)).toContainText('Organisms 0 of 6');
  await expectAccessible(page);
});

test('a challenge is built and aimed by keys alone', async ({ page }) => {
  const stage = await open(page);
  // The first arrow selects the center, (4, 4).
  await stage.press('ArrowLeft', 'ArrowLeft', 'Enter', 'z', 'z', 'z', 'a', 'x', 'ArrowLeft', 'Enter');
  await stage.press('ArrowUp', 'Enter', 'ArrowRight', 'Enter', 'ArrowUp', 'Enter', 'Delete');
  await expect(button(page, 'Turns counter-clockwise: flip its sense')).toBeVisible();
  await stage.press('p');
  await expect(outcome(page)).toContainText(/As good as the best known.*4 organisms in 3 Steps/s);
});

test('bests are kept with their solutions, and reach another tab', async ({ page, context }) => {
  const other = await context.newPage();
  await open(other);
  await page.bringToFront();
  const stage = await open(page);
  await sail(page, stage, 0);
  await button(page, 'Rewind').click();
  await sail(page, stage, 1);
  await expect(outcome(page)).toContainText('Your best yet');
  await button(page, 'Rewind').click();
  await sail(page, stage, 0);
  await expect(scores(other)).toHaveText(['4', '4', '4', '3']);

  await page.reload();
  await scores(page).nth(2).getByRole('button').click();
  await button(page, 'Play').click();
  await expect(outcome(page)).toContainText('4 organisms in 4 Steps');
});

test("a link's solution is checked by replay, and leaves the player's own work alone", async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const stage = await open(page);
  await sail(page, stage, 1);
  await button(page, 'Share my score').click();
  expect(await copied(page)).toContain('I solved “Crossing” with 4 organisms in 4 Steps.');
  await button(page, 'Close').click();
  await button(page, 'Share my solution').click();
  const link = await copied(page);

  const { origin } = new URL(page.url());
  const devTools = await context.newCDPSession(page);
  await page.goto('about:blank');
  await devTools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await open(page);
  await stage.drag([0, 5], [1, 5]);
  await page.goto(link);
  await expect(outcome(page)).toContainText(/solution wins.*4 organisms in 4 Steps.*earns no mark/s);
  await expect(scores(page)).toHaveText(['–', '4', '–', '3']);
  await button(page, 'Rewind').click();
  await stage.drag([0, 1]);
  await page.reload();
  await expect(tally(page)).toContainText('Organisms 2 of 6');
  await button(page, 'Back to my variation').click();
  await expect(tally(page)).toContainText('Organisms 5 of 6');

  await page.goto(linkTo(FILE, block(2).slice(3)));
  await expect(outcome(page)).toContainText('solution loses');
  await button(page, 'Back to my edits').click();
  await expect(tally(page)).toContainText('Organisms 2 of 6');
  await page.goto(linkTo(FILE, block(4)));
  await expect(
    page.getByText('Edit 1 of this solution is not allowed. You can edit only inside'),
  ).toBeVisible();
  await page.goto(linkTo(FILE, { organisms: 1, steps: 1 }));
  await expect(page.getByText('puzzle.attempt: expected a list')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger draws without scrolling the page, and one arrow aims all', async ({ page }) => {
    const stage = await open(page);
    const stroke = await stage.positionsOf([2, 3], [2, 2], [3, 2]);
    const [{ x, y }] = await stage.positionsOf([3, 3]);
    // The tap straight after a flick must count.
    await flick(page, stroke);
    await page.touchscreen.tap(x, y);
    await expect(tally(page)).toContainText('Organisms 4 of 6');
    expect(await stage.positionsOf([2, 3])).toEqual([stroke[0]]);
    for (const name of ['Aim all', 'Turn east', 'Play']) await button(page, name).tap();
    await expect(outcome(page)).toContainText('4 organisms in 3 Steps');
    await expectAccessible(page);
  });
});

test.describe('on a small screen', () => {
  test.use(PHONE);

  test('the best known scores are in the first screen', async ({ page }) => {
    await open(page);
    await expect(page.getByText('Best known: 4 organisms, or 3 Steps.')).toBeInViewport({ ratio: 1 });
  });

  test('on its side, an open hint leaves the controls clear of Play', async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await page.goto('./#learn/challenges/salvage');
    await button(page, 'Hint').click();
    await expect(page.locator('.hint-box .hint')).toBeInViewport({ ratio: 1 });
    const [clear, play] = [
      await button(page, 'Clear').boundingBox(),
      await button(page, 'Play').boundingBox(),
    ];
    expect(clear!.y + clear!.height).toBeLessThanOrEqual(play!.y);
    await expect(button(page, 'Play')).toBeInViewport({ ratio: 1 });
  });
});
