/** Making edits in Learn, and what a win of them earns. */
import { COLORS, faded } from '../../src/render/palette.ts';
import { blockFile, blockPuzzle, BLOCK } from '../puzzles/support.ts';
import { readLevel } from '../support/course.ts';
import {
  button,
  card,
  field,
  fileOf,
  linkTo,
  madeEdits,
  makeSolution,
  openFile,
  outcome,
  pressSite,
  tally,
} from './support/learn.ts';
import { keepNotices } from './support/notices.ts';
import { visit } from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const [harbor, stowaway] = [readLevel('puzzles/harbor'), readLevel('puzzles/stowaway')];

test('a button makes its edit, even if a press on the site has made it already', async ({ page }) => {
  await page.goto('./#learn/lessons/fever');
  await pressSite(page, readLevel('lessons/fever'), [1, 2]);
  await expect(madeEdits(page)).toHaveCount(1);
  await button(page, 'Place').click();
  await button(page, 'Play').click();
  await expect(outcome(page)).toContainText('Lesson 1 done');
});

test('stepping back from a loss gives back the compass that was selected', async ({ page }) => {
  await page.goto('./#learn/lessons/rivals');
  await button(page, 'Play').click();
  await expect(outcome(page)).toContainText('Not yet.');
  for (let step = 5; step >= 0; step--) {
    await button(page, 'Step back').click();
    await expect(tally(page)).toContainText(`Step ${step} of`);
  }
  await button(page, 'Turn west').click();
  await expect(madeEdits(page)).toHaveText([/Turn \(10, 5\) west/]);
});

test('Undo restores the edit before, and Redo the one after', async ({ page }) => {
  await page.goto('./#learn/lessons/compasses');
  await button(page, 'Turn south').click();
  await button(page, 'Turn east').click();
  await page.keyboard.press('Control+z');
  await expect(madeEdits(page)).toHaveText([/south/]);
  await button(page, 'Undo').click();
  await expect(madeEdits(page)).toHaveCount(0);
  await page.keyboard.press('Control+y');
  await button(page, 'Redo').click();
  await expect(madeEdits(page)).toHaveText([/east/]);
});

test('a lesson shows only its part of the inspector, and a puzzle all of it', async ({ page }) => {
  const parts = ['.verdict', '.rose', '.clocks', '.fold'].map((part) =>
    page.locator(`.learn .inspector ${part}`).first(),
  );
  await page.goto(linkTo(blockFile({ select: [1, 1], inspector: ['verdict', 'rose'] })));
  for (const [at, part] of parts.entries()) await expect(part).toBeVisible({ visible: at < 2 });
  await page.goto(linkTo(blockFile({ select: [1, 1] })));
  for (const part of parts) await expect(part).toBeVisible();
});

test('a win is replayed with its path, under its star', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('./#learn/puzzles/harbor');
  await makeSolution(page, harbor);
  await page.evaluate(() => {
    const steps: string[] = [];
    new MutationObserver(() => {
      const step = document.querySelector('.win') && document.querySelector('.tally b')!.textContent;
      if (step && step !== steps.at(-1)) steps.push(step);
      document.body.dataset.stepsSinceWin = steps.join();
    }).observe(document.querySelector('.learn')!, { subtree: true, childList: true, characterData: true });
  });
  await button(page, 'Play').click();
  await expect(page.locator('body')).toHaveAttribute('data-steps-since-win', /^4,0,.*4$/);
  await expect(page.locator('.medal .star')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Inspector' })).toBeHidden();
  const [left, untouched] = await new StageDriver(page, harbor.scenario.size).colorsAt([2, 4], [8, 1]);
  expect(untouched).toBe(COLORS.field);
  expect(left).not.toBe(COLORS.field);
  await button(page, 'Rewind').click();
  await expect(page.locator('.tray')).toContainText('(2, 4) heads south');
});

test('with reduced motion a win is replayed only on request', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await page.goto('./#learn/lessons/fever');
  await button(page, 'Place').click();
  await button(page, 'Play').click();
  await expect(outcome(page)).toContainText('Lesson 1 done');
  await page.evaluate(() =>
    new MutationObserver(() => (document.body.dataset.replayed = 'yes')).observe(
      document.querySelector('.tally b')!,
      { subtree: true, characterData: true },
    ),
  );
  await page.clock.fastForward(5000);
  await expect(page.locator('body')).not.toHaveAttribute('data-replayed');
  await button(page, 'Watch again').click();
  await expect(page.locator('body')).toHaveAttribute('data-replayed');
});

test('a puzzle of the course earns its mark from a link, also in other words', async ({ page }) => {
  await page.goto(linkTo(fileOf('puzzles/harbor')));
  await expect(page).toHaveURL(/#learn\/puzzles\/harbor$/);
  await makeSolution(page, harbor);
  await button(page, 'Play').click();
  await expect(outcome(page)).toContainText('Solved at par');

  const reworded = { ...fileOf('puzzles/stowaway'), name: 'Passenger' };
  await page.goto(linkTo(reworded));
  await expect(page.getByRole('heading', { name: 'Passenger' })).toBeVisible();
  await makeSolution(page, stowaway);
  await button(page, 'Play').click();
  await expect(outcome(page)).toContainText('Solved at par');

  // The name alone earns nothing.
  await page.goto(linkTo(blockFile({}, { name: 'Dead heat' })));
  await expect(page.getByRole('heading', { name: 'Dead heat' })).toBeVisible();
  await button(page, 'Play').click();
  await expect(outcome(page)).toContainText('Solved in 0 edits');
  await button(page, 'Map').click();
  for (const name of [
    'Puzzle 1: Harbor, solved at par',
    'Puzzle 2: Stowaway, solved at par',
    'Puzzle 3: Dead heat',
  ])
    await expect(button(page, name)).toBeVisible();
});

test('after Show the solution, a different win earns its mark', async ({ page }) => {
  const goals = [{ text: 'Land', when: 'ever', kind: 'inside', who: BLOCK, area: [3, 3, 2, 2] }];
  const turn = (x: number, y: number) => ({ tool: 'turn', site: [x, y], heading: 5 });
  await page.goto(linkTo(blockFile({ goals, par: 2, solution: [turn(1, 1), turn(2, 1)] })));
  for (const name of ['Hint', 'Show the solution', 'Play']) await button(page, name).click();
  await expect(outcome(page)).toContainText('earns no mark');
  await button(page, 'Take back: Turn (2, 1) south').click();
  await pressSite(page, blockPuzzle(), [2, 2]);
  for (const name of ['Turn south', 'Play']) await button(page, name).click();
  await expect(outcome(page)).toContainText('Solved at par');
  await button(page, 'Map').click();
  await expect(button(page, 'Opened puzzle: Untitled, solved at par')).toBeVisible();
});

test('Open a puzzle leaves the sandbox alone when the file holds none', async ({ page }) => {
  await keepNotices(page);
  await visit(page);
  await button(page, 'Step').click();
  await expect(page.getByTestId('status')).toContainText('generation 1');
  const status = await page.getByTestId('status').textContent();
  await page.getByRole('link', { name: 'Learn' }).click();
  await openFile(page, { size: 8, cells: [[1, 1]] });
  await expect(page.getByText('holds no puzzle')).toBeVisible();
  await expect(card(page, 'puzzles/harbor')).toBeVisible();
  await page.getByRole('link', { name: 'Sandbox' }).click();
  await expect(page.getByTestId('status')).toHaveText(status ?? '');
  await button(page, 'Open it in the sandbox').click();
  await expect(page.getByTestId('status')).toContainText('8 × 8');
});

test.describe('upright on a phone', () => {
  test.use(PHONE);

  test("the selected body's rose is in the first screen, and moves nothing", async ({ page }) => {
    await page.goto('./#learn/puzzles/becalmed');
    await expect(field(page)).toHaveAttribute('data-size', '8');
    const stage = new StageDriver(page, 8);
    await stage.drag([3, 2]);
    const rose = page.locator('.tray .rose');
    await expect(rose).toBeInViewport({ ratio: 1 });
    const southVotes = rose.locator('g').nth(5).locator('text').last();
    await expect(southVotes).toHaveText('3');
    const box = await stage.box();
    await button(page, 'Turn south').click();
    await expect(southVotes).toHaveText('4');
    expect(await stage.box()).toEqual(box);
    await expect(button(page, 'Play')).toBeInViewport({ ratio: 1 });
  });

  test('a wide board zooms to the selection, and stays so through an edit', async ({ page }) => {
    await page.goto(linkTo(blockFile({}, { size: 60 })));
    await expect(field(page)).toHaveAttribute('data-size', '60');
    const stage = new StageDriver(page, 60);
    const siteWidth = async () => (await stage.box()).width / 60;
    await stage.drag([4, 4]);
    await button(page, 'Zoom to the selection').click();
    await expect.poll(siteWidth).toBeGreaterThan(15);
    await stage.drag([2, 2]);
    await button(page, 'Turn south').click();
    await expect(madeEdits(page)).toHaveText([/Turn \(2, 2\) south/]);
    expect(await siteWidth()).toBeGreaterThan(15);
    await button(page, 'Fit the field').click();
    await expect.poll(siteWidth).toBeLessThan(7);
  });

  test("an area's label makes way for an organism placed under it", async ({ page }) => {
    await page.goto('./#learn/puzzles/mooring');
    await expect(page.locator('.tray')).toContainText(
      'or an organism to turn its compass or flip its sense.',
    );
    await pressSite(page, readLevel('puzzles/mooring'), [7, 2]);
    await button(page, 'Place').click();
    await expect(madeEdits(page)).toHaveCount(1);
    const [berth] = await new StageDriver(page, 11).positionsOf([7, 3]);
    const label = page.locator('.stage-label', { hasText: 'Berth' });
    await expect.poll(async () => (await label.boundingBox())?.y).toBeGreaterThan(berth.y);
  });
});

test('an address that names no level shows the map', async ({ page }) => {
  for (const place of ['puzzles/nowhere', 'opened', 'make/play']) {
    await page.goto(`./#learn/${place}`);
    await expect(page).toHaveURL(/#learn$/);
    await expect(card(page, 'puzzles/harbor')).toBeVisible();
  }
});

for (const [where, screen] of Object.entries({ desktop: {}, phone: PHONE }))
  test.describe(`on a ${where}`, () => {
    test.use(screen);

    test('the longest task with twelve goals leaves the hint, the board and Play in sight', async ({
      page,
    }) => {
      const goals = Array.from({ length: 12 }, () => ({
        text: 'Live on. '.repeat(22),
        when: 'always',
        kind: 'alive',
        who: BLOCK,
      }));
      await page.goto(
        linkTo(blockFile({ goals, hint: 'Wait.' }, { description: 'A long task. '.repeat(75) })),
      );
      await button(page, 'Hint').click();
      for (const part of [page.getByText('Wait.'), field(page), button(page, 'Play')])
        await expect(part).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
    });

    test("a blocked body's coral is not blended with the goal's line", async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.goto('./#learn/lessons/obstacle');
      for (const name of ['Send on its break', 'Play']) await button(page, name).click();
      await expect(outcome(page)).toContainText('Lesson 4 done');
      const top = [5, 1.5] as const;
      await new StageDriver(page, 10).expectMarks([top, COLORS.coral], [top, faded(COLORS.lime, 0.85)]);
    });
  });
