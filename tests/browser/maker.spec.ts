import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { openText } from '../../src/formats/open.ts';
import { warningOf } from '../../src/puzzles/check.ts';
import { fileOf, parseDraft } from '../../src/puzzles/draft.ts';
import { parsePuzzle } from '../../src/puzzles/read.ts';
import { holdCommands } from './support/late-messages.ts';
import { button, linkTo, outcome, tally } from './support/learn.ts';
import { keepNotices } from './support/notices.ts';
import {
  copied,
  downloadBy,
  notices,
  openShare,
  press,
  pressInHeader,
  status,
  visit,
} from './support/sharing.ts';
import { StageDriver, type Site } from './support/stage.ts';
import { storedValues } from './support/storage.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const FIXTURE = JSON.parse(readFileSync('tests/fixtures/version-2.drafts.json', 'utf8'));
/** A block that crosses a field of 9 once (1, 4) is turned south. */
const FERRY = parseDraft(JSON.parse(FIXTURE.backup).drafts[0].draft);

const standing = (page: Page) => page.getByTestId('standing');
const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

async function enter(page: Page, name: string, text: string) {
  await box(page, name).fill(text);
  await box(page, name).press('Tab');
}

async function board(page: Page, size: number) {
  await expect(page.locator('.stage-field:visible')).toHaveAttribute('data-size', String(size));
  return new StageDriver(page, size);
}

async function solveFerry(page: Page) {
  await expect(tally(page)).toContainText('Edits 0 of');
  await (await board(page, 9)).drag([1, 4]);
  await press(page, 'Turn south');
  await press(page, 'Play');
  await expect(outcome(page)).toContainText(/Solved/);
}

async function openStoredFerry(page: Page) {
  await page.goto('./#learn');
  await page.evaluate((records) => Object.assign(localStorage, records), FIXTURE.local);
  await page.goto('about:blank');
  await page.goto('./#learn/make/1-2-3');
  await expect(standing(page)).toContainText('Ready to share');
  return board(page, 9);
}

async function savedPuzzle(page: Page) {
  return parsePuzzle(JSON.parse(String((await downloadBy(page, 'Save file')).bytes)));
}

test('a puzzle is made from the sandbox, shared, and solved in a fresh browser', async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await StageDriver.open(page, FERRY.field);
  await press(await openShare(page), 'Make a puzzle');
  await page.getByRole('button', { name: /The sandbox's field/ }).click();
  await expect(standing(page)).toContainText('It needs a goal');

  const stage = await board(page, 9);
  await press(page, 'Reach an area');
  await stage.drag([5, 0], [6, 1]);
  await expect(page.getByText('Nobody stands there')).toBeVisible();
  await stage.drag([1, 4], [2, 5]);
  await stage.drag([8, 6], [7, 3]);
  await press(page, 'Tools');
  await enter(page, 'Step limit', '6');
  await press(page, 'Words');
  await enter(page, 'Name', 'Ferry <b>');
  await enter(page, 'Task', 'Cross the water.');
  await enter(page, 'Hint, shown on request', 'Two compasses can cancel.');
  await expect(standing(page)).toContainText('Not solved yet');
  await expect(button(page, 'Share it')).toHaveCount(0);
  await pressInHeader(page, 'Share');
  await expect(notices(page)).toContainText('Solve your puzzle first');

  await press(page, 'Solve it');
  await solveFerry(page);
  await press(page, 'Back to the editor');
  await expect(standing(page)).toContainText('Par is 1 edit');
  await expectAccessible(page);
  const saved = await savedPuzzle(page);
  expect(saved).toMatchObject({ par: 1, steps: 6, board: FERRY.field.organisms, rules: FERRY.field.rules });
  expect(saved.goals).toEqual([{ ...FERRY.terms.goals[0], text: 'Reach the area' }]);
  expect(warningOf(saved)).toBeNull();
  await press(page, 'Share it');
  const link = await copied(page);
  expect(openText(link).puzzle).toMatchObject({ hint: 'Two compasses can cancel.' });

  const fresh = await browser.newContext();
  const friend = await fresh.newPage();
  await friend.goto(link);
  await expect(friend.getByRole('heading', { name: 'Ferry <b>' })).toBeVisible();
  await expect(friend.getByText('Cross the water.')).toBeVisible();
  await expect(tally(friend)).toContainText('Par 1');
  await solveFerry(friend);
  await fresh.close();
});

test("a change is checked by replay and can be undone, and the field is not the sandbox's", async ({
  page,
}) => {
  await visit(page);
  const sandbox = await status(page).textContent();
  await openStoredFerry(page);
  await press(page, 'Tools');
  await enter(page, 'Step limit', '99999');
  await expect(notices(page)).toContainText('from 1 to 1,000');
  await enter(page, 'Step limit', '2');
  await expect(standing(page)).toContainText('Your solution no longer wins');
  await expect(button(page, 'Save file')).toHaveCount(0);
  await press(page, 'Undo');
  await expect(box(page, 'Step limit')).toHaveValue('6');
  await expect(standing(page)).toContainText('Ready to share');

  await press(page, 'Field');
  const stage = await board(page, 9);
  await stage.drag([1, 4], [2, 4]);
  await expect(standing(page)).toContainText('Your solution no longer wins');
  await press(page, 'Undo');
  await expect(standing(page)).toContainText('Ready to share');
  await stage.drag([0, 0]);
  await expect(button(page, 'Redo')).toBeDisabled();
  await enter(page, 'Size', '10');
  await board(page, 10);
  await page.reload();
  await expect(standing(page)).toContainText('Ready to share');
  const { board: organisms, scenario } = await savedPuzzle(page);
  expect([organisms.length, scenario.size]).toEqual([5, 10]);

  await page.getByText('Reach the area').click();
  await press(page, 'Area: 2 × 4 at (7, 3)');
  await press(page, 'Whole field');
  await expect(standing(page)).toContainText('Doing nothing wins');
  await page.getByRole('link', { name: 'Sandbox' }).click();
  await expect(status(page)).toHaveText(sandbox!);
});

test('Undo and Size wait for a stroke that the worker has yet to draw', async ({ page }) => {
  const stage = await openStoredFerry(page);
  await press(page, 'Tools');
  await enter(page, 'Step limit', '7');
  await press(page, 'Field');
  const overtake = async (site: Site, action: () => Promise<void>) => {
    const release = await holdCommands(page);
    await stage.drag(site);
    await action();
    await release();
  };
  await overtake([8, 0], () => stage.press('Control+z'));
  await expect(button(page, 'Redo')).toBeEnabled();
  await overtake([0, 0], () => enter(page, 'Size', '10'));
  await board(page, 10);
  const { board: organisms, steps } = await savedPuzzle(page);
  expect([organisms.length, steps]).toEqual([5, 7]);
});

test('two tabs edit one draft, and deleting it has to be meant', async ({ page, context }) => {
  await keepNotices(page);
  await openStoredFerry(page);
  const other = await context.newPage();
  await other.goto(page.url());
  for (const tab of [page, other]) await press(tab, 'Words');
  await enter(other, 'Name', 'Crossing');
  await expect(box(page, 'Name')).toHaveValue('Crossing');
  await enter(page, 'Task', 'Get across.');
  await expect(box(other, 'Task')).toHaveValue('Get across.');
  for (const tab of [page, other]) await expect(box(tab, 'Name')).toHaveValue('Crossing');

  await press(other, 'Back to the map');
  const card = other.getByRole('button', { name: /Crossing/ });
  await press(page, 'Delete this draft');
  await press(page, 'Keep it');
  await expect(card).toBeVisible();
  await press(page, 'Delete this draft');
  await press(page, 'Delete it');
  await expect(card).toHaveCount(0);
  await expect(other.getByRole('button', { name: /Untitled/ })).toBeVisible();
  await press(page, 'Bring it back');
  await expect(card).toBeVisible();
});

test('a remix is a draft of its own, whose areas the keys can mark', async ({ page }) => {
  await page.goto('./#learn/puzzles/harbor');
  await press(page, 'Remix');
  await expect(page.getByRole('heading', { name: 'Remix of Harbor' })).toBeVisible();
  await expect(standing(page)).toContainText('Not solved yet');
  await board(page, 11);
  await press(page, 'Keep it empty');
  for (const key of ['ArrowUp', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowDown', 'Enter'])
    await page.keyboard.press(key);
  await page.getByRole('button', { name: /^Area: 3 × 2 at/ }).click();
  for (const key of ['Control+a', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: /^Area: 11 × 11 at/ })).toBeVisible();
  await expectAccessible(page);
  await page.goto('./#learn/puzzles/harbor');
  await expect(page.getByRole('heading', { name: 'Harbor', exact: true })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Goals' })).not.toContainText('Have nobody');
});

test('a marked rectangle becomes the field, with the clocks of the moment', async ({ page }) => {
  const stage = await StageDriver.open(page, { ...FERRY.field, size: 80, script: [{ step: 1 }] });
  await stage.press('m');
  await stage.drag([0, 0], [9, 9]);
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('button', { name: 'Make a puzzle' }).click();
  await page.getByRole('button', { name: /The marked rectangle/ }).click();
  await board(page, 10);
  await expect.poll(() => storedValues(page, 'draft')).toHaveLength(1);
  const { organisms, rules } = (await storedValues(page, 'draft'))[0].field;
  expect(rules).toEqual(FERRY.field.rules);
  expect(organisms).toEqual(
    FERRY.field.organisms!.map((one) => ({ ...one, x: one.x + 1, y: one.y - 1, infection: 9 })),
  );
});

test("a pasted pattern becomes the stamp of the draft's field", async ({ page }) => {
  const stage = await openStoredFerry(page);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'x = 2, y = 2\n2o$2o!');
    document.body.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  await expect(notices(page)).toContainText('The pattern is now your stamp');
  await expect(page).toHaveURL(/#learn\/make\/1-2-3/);
  await stage.drag([5, 5]);
  await expect(button(page, 'Undo')).toBeEnabled();
});

test('a change stops a check that is still running', async ({ page }) => {
  await openStoredFerry(page);
  // From here on, the present worker never answers.
  for (const worker of page.workers())
    if (await worker.evaluate(() => self.name === 'maker'))
      await worker.evaluate(() => void (self.postMessage = () => undefined));
  await press(page, 'Tools');
  await enter(page, 'Edits allowed', '3');
  await expect(standing(page)).toHaveAttribute('aria-busy', 'true');
  await enter(page, 'Edits allowed', '4');
  await expect(standing(page)).toHaveAttribute('aria-busy', 'false');
  await expect(standing(page)).toContainText('Ready to share');
});

test('a longer win leaves par alone', async ({ page }) => {
  await openStoredFerry(page);
  await press(page, 'Tools');
  await press(page, 'Flip a sense');
  await press(page, 'Play it');
  await expect(tally(page)).toContainText('Edits 1 of');
  await (await board(page, 9)).drag([2, 5]);
  await press(page, 'Flip its sense');
  await press(page, 'Play');
  await expect(outcome(page)).toContainText('2 edits');
  await press(page, 'Back to the editor');
  expect(await savedPuzzle(page)).toMatchObject({ par: 1, solution: FERRY.solution });
});

test('a puzzle whose solution loses says so, and still plays', async ({ page }) => {
  const file = fileOf({
    ...FERRY,
    solution: [{ tool: 'turn', site: [1, 4], heading: 0 }],
  });
  await page.goto(linkTo(file));
  await expect(page.getByText('The solution in this puzzle does not win')).toBeVisible();
  await solveFerry(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a field that is too large is cropped, and a finger drags out an area', async ({ page, context }) => {
    const organisms = FERRY.field.organisms!.map((one) => ({ ...one, x: one.x + 90 }));
    await StageDriver.open(page, { size: 120, organisms });
    await page.goto('./#learn/make');
    await expect(page.getByText("a puzzle's is at most 64")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: /Cropped to the drawing/ }).tap();
    const stage = await board(page, 8);
    await button(page, 'Fill an area').tap();
    const [from, to] = await stage.positionsOf([5, 1], [7, 4]);
    const screen = await context.newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(button(page, 'Area: 3 × 4 at (5, 1)')).toBeVisible();
    await expect(button(page, 'Play it')).toBeInViewport({ ratio: 1 });
    for (const tab of ['Field', 'Tools']) {
      await press(page, tab);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.querySelector('main')!.scrollWidth <= innerWidth)).toBe(true);
    }
  });
});
