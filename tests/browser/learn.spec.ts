import { blockFile, blockPuzzle } from '../puzzles/support.ts';
import { CHAPTERS, readLevel } from '../support/course.ts';
import {
  button,
  card,
  choose,
  expectFirstScreenToHoldTheGame,
  field,
  madeEdits,
  makeSolution,
  openFile,
  outcome,
  pressSite,
  tally,
} from './support/learn.ts';
import { keepNotices } from './support/notices.ts';
import { copied, visit } from './support/sharing.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const lessons = CHAPTERS[0].levels.map(readLevel);
const [harbor, stowaway, quarantine] = ['harbor', 'stowaway', 'quarantine'].map((name) =>
  readLevel(`puzzles/${name}`),
);

test('a newcomer takes the tour, and finds the sandbox as it was', async ({ page }) => {
  await visit(page);
  await button(page, 'Step').click();
  await expect(page.getByTestId('status')).toContainText('generation 1');
  const status = await page.getByTestId('status').textContent();

  await button(page, 'Take the 3-minute tour').click();
  await expect(field(page)).toBeVisible();
  await expectAccessible(page);
  for (const [at, lesson] of lessons.entries()) {
    await expect(page.getByRole('heading', { name: lesson.scenario.name, exact: true })).toBeVisible();
    await expectFirstScreenToHoldTheGame(page);
    await makeSolution(page, lesson);
    await page.keyboard.press('p');
    await expect(outcome(page)).toContainText(`Lesson ${at + 1} done`);
    await expect(outcome(page)).toContainText(String(lesson.insight));
    await expect(button(page, lesson === lessons.at(-1) ? 'Next chapter' : 'Next lesson')).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await button(page, 'Map').click();
  await expect(page.locator('.course-chapter').first()).toContainText('6 of 6');
  await expect(button(page, 'Continue with Harbor')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Sandbox' }).click();
  await expect(page.getByTestId('status')).toHaveText(status ?? '');
  await expect(button(page, 'Take the 3-minute tour')).toBeHidden();
});

test('a dismissed offer stays away', async ({ page }) => {
  await page.goto('./');
  await button(page, 'No tour, thanks').click();
  await page.reload();
  await expect(page.getByTestId('status')).toBeVisible();
  await expect(button(page, 'Take the 3-minute tour')).toBeHidden();
});

test('a puzzle is lost, retried and solved by pointer, and the win is kept', async ({ page }) => {
  await page.goto('./#learn');
  await choose(page, 'puzzles/harbor');
  await pressSite(page, harbor, [2, 3]);
  await button(page, 'Turn north').click();
  await button(page, 'Play').click();
  await expect(outcome(page)).toContainText(/Not yet\..*the edge of the field is in the way/);
  await expectAccessible(page);

  await button(page, 'Try again').click();
  await expect(tally(page)).toHaveText(/Step 0 of 6\s*Edits 1 of 3\s*Par 1/);
  await button(page, 'Take back: Turn (2, 3) north').click();
  await makeSolution(page, harbor);
  await button(page, 'Play').click();
  await expect(outcome(page)).toContainText('Solved at par');
  await expect(tally(page)).toContainText('Step 4 of 6');
  await expectAccessible(page);

  await page.reload();
  await expect(madeEdits(page)).toHaveCount(1);
  await page.goBack();
  await expect(button(page, 'Puzzle 1: Harbor, solved at par')).toBeVisible();
  await expect(card(page, 'puzzles/stowaway')).toHaveAttribute('aria-current', 'true');
});

test('the budget refuses an edit too many, but a budget of one moves its edit', async ({ page }) => {
  await page.goto('./#learn');
  await choose(page, 'puzzles/quarantine');
  await makeSolution(page, quarantine);
  await pressSite(page, quarantine, [3, 1]);
  await button(page, 'Send on its break').click();
  await expect(page.getByText('No edits are left')).toBeVisible();

  await choose(page, 'puzzles/stowaway');
  await makeSolution(page, stowaway);
  await pressSite(page, stowaway, [8, 8]);
  await button(page, 'Place').click();
  await expect(madeEdits(page)).toHaveText([/Place at \(8, 8\)/]);
});

test('edits outlast a reload, and a shown solution neither earns a mark nor takes their place', async ({
  page,
}) => {
  await page.goto('./#learn');
  await choose(page, 'puzzles/stowaway');
  await pressSite(page, stowaway, [8, 8]);
  await button(page, 'Place').click();
  await button(page, 'Hint').click();
  await button(page, 'Show the solution').click();
  await button(page, 'Play').click();
  await expect(outcome(page)).toContainText(/That is one way.*earns no mark/s);
  await button(page, 'Map').click();
  await expect(button(page, 'Puzzle 2: Stowaway')).toBeVisible();

  await choose(page, 'puzzles/dead-heat');
  await page.reload();
  await expect(tally(page)).toContainText('Edits 0 of 2');
  await choose(page, 'puzzles/stowaway');
  await expect(madeEdits(page)).toHaveText([/Place at \(8, 8\)/]);
});

test('a stored record opens, less any edit that the puzzle does not allow', async ({ page }) => {
  await page.addInitScript(() => {
    const progress = '{"best":{"puzzles/harbor":1},"level":"puzzles/mutiny","tourOffered":true}';
    const edits = '[{"tool":"remove","site":[0,0]},{"tool":"remove","site":[4,6]}]';
    localStorage.setItem('shared-fever.learn.1', progress);
    localStorage.setItem('shared-fever.learn.1.edits.puzzles/mutiny', edits);
    localStorage.setItem('shared-fever.learn.1.opened', '{"size":"spoiled"}');
  });
  await page.goto('./#learn');
  await expect(button(page, 'Puzzle 1: Harbor, solved at par')).toBeVisible();
  await button(page, 'Continue with Mutiny').click();
  await expect(madeEdits(page)).toHaveText([/Remove \(4, 6\)/]);
});

test('rules are edited where storage is forbidden, and the board opens in the sandbox', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  await page.goto('./#learn');
  await choose(page, 'puzzles/triage');
  await button(page, 'Raise the threshold').click({ clickCount: 2 });
  await button(page, 'Lower the duration').click({ clickCount: 4 });
  await button(page, 'Play').click();
  await expect(outcome(page)).toContainText('Solved at par');
  await button(page, 'Map').click();
  await expect(card(page, 'puzzles/triage')).toHaveAccessibleName(/solved at par/);
  await card(page, 'puzzles/triage').click();

  await button(page, 'Open in sandbox').click();
  await expect(page.getByTestId('status')).toContainText('13 × 13 bounded · generation 0');
});

test('a puzzle opens from a file and from its link, and a faulty one is refused', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('./#learn');
  await openFile(page, blockFile({ par: 9 }));
  await expect(page.getByText('puzzle.par: is above the budget of 2')).toBeVisible();
  await openFile(page, blockFile({}, { name: '<b>Mine</b>' }));
  await expect(page.getByRole('heading', { name: '<b>Mine</b>' })).toBeVisible();
  await button(page, 'Share').click();
  const link = await copied(page);

  const friend = await context.newPage();
  await friend.goto(link);
  await expect(friend.getByRole('heading', { name: '<b>Mine</b>' })).toBeVisible();
  await pressSite(friend, blockPuzzle(), [6, 6]);
  await button(friend, 'Place').click();
  await friend.goBack();
  await expect(friend).not.toHaveURL(/#run/);
  await friend.goForward();
  await friend.reload();
  await expect(friend.getByRole('heading', { name: '<b>Mine</b>' })).toBeVisible();
  await expect(madeEdits(friend)).toHaveText([/Place at \(6, 6\)/]);
  await choose(friend, 'puzzles/stowaway');
  await friend.reload();
  await button(friend, 'Map').click();
  await button(friend, 'Opened puzzle: <b>Mine</b>').click();
  await expect(madeEdits(friend)).toHaveText([/Place at \(6, 6\)/]);
  await choose(friend, 'puzzles/stowaway');
  await friend.goto(link);
  await expect(madeEdits(friend)).toHaveText([/Place at \(6, 6\)/]);
  await button(friend, 'Play').click();
  await expect(outcome(friend)).toContainText('Solved in 1 edit');
});

test('a stored puzzle is read only when asked for, and the reading can be given up', async ({ page }) => {
  await page.addInitScript(
    (file) => localStorage.setItem('shared-fever.learn.1.opened', file),
    JSON.stringify(blockFile({}, { name: 'Stored' })),
  );
  await page.goto('./#learn');
  const unread = page.getByRole('button', { name: 'Opened puzzle: Stored', exact: true });
  await expect(unread).toBeVisible();
  // A worker that never hears of its job stands for one that a huge script keeps busy.
  await page.evaluate(
    `window.post = Worker.prototype.postMessage, Worker.prototype.postMessage = () => {}, 0`,
  );
  await unread.click();
  await button(page, 'Stop').click();
  await page.evaluate(`Worker.prototype.postMessage = window.post, 0`);
  await unread.click();
  await expect(page.getByRole('heading', { name: 'Stored' })).toBeVisible();
});

test('an attempt outlives its worker, edits and judge included', async ({ page, errors }) => {
  errors.allow(/provoked/);
  await keepNotices(page);
  await page.goto('./#learn/lessons/fever');
  await expect(field(page)).toBeVisible();
  await makeSolution(page, lessons[0]);
  for (const worker of page.workers())
    await worker.evaluate(() => {
      if (self.name === 'puzzle') setTimeout(() => reportError(new Error('provoked')));
    });
  await expect(page.getByText('was restarted')).toBeVisible();
  await button(page, 'Dismiss').click();
  await button(page, 'Play').click();
  await expect(outcome(page)).toContainText('Lesson 1 done');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a puzzle is solved by keyboard alone', async ({ page }) => {
    const keys = async (...names: string[]) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await page.goto('./#learn');
    await card(page, 'puzzles/mutiny').press('Enter');
    await expect(field(page)).toHaveAttribute('data-size', '13');
    // The first arrow selects the center, (6, 6).
    await keys('ArrowRight', 'ArrowRight', 'Enter', 'ArrowRight', 'Enter');
    await expect(tally(page)).toContainText('Edits 2 of 2');
    await keys('Control+z', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Enter', 's');
    await expect(tally(page)).toContainText('Step 1 of 4');
    await keys('p');
    await expect(outcome(page)).toContainText('Solved at par');
    await expectFirstScreenToHoldTheGame(page);
    await expectAccessible(page);
  });

  test('an arrow moves on from the selected site while the board is being laid out again', async ({
    page,
  }) => {
    await page.goto('./#learn');
    await card(page, 'puzzles/mutiny').press('Enter');
    await expect(field(page)).toHaveAttribute('data-size', '13');
    for (const key of ['ArrowRight', 'ArrowRight', 'Enter', 'ArrowRight', 'Enter'])
      await page.keyboard.press(key);
    await expect(tally(page)).toContainText('Edits 2 of 2');
    await expect(page.locator('.learn .facts')).toContainText('(8, 6)');
    // As a slow worker would, this one shows the new board before it has heard of the selection.
    await page.evaluate(`{
      const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (message, transfers) {
        if (message.argumentList?.[0]?.value?.type !== 'select') post.call(this, message, transfers);
      };
    }`);
    await page.keyboard.press('Control+z');
    await expect(page.locator('.learn .facts')).toHaveCount(0);
    await page.keyboard.press('ArrowLeft');
    await expect(page.locator('.tray')).toContainText('(7, 6)');
  });

  test('a hint comes into sight', async ({ page }) => {
    await page.goto('./#learn');
    await choose(page, 'puzzles/straight-and-narrow');
    await button(page, 'Hint').tap();
    await expect(page.getByText(String(readLevel('puzzles/straight-and-narrow').hint))).toBeInViewport({
      ratio: 1,
    });
    await expectAccessible(page);
  });

  test('task, goals, board, Play and Hint fit the first screen at every level', async ({ page }) => {
    await page.goto('./#learn/lessons/fever');
    for (const { scenario } of CHAPTERS.flatMap(({ levels }) => levels.map(readLevel))) {
      await expect(page.getByRole('heading', { name: scenario.name, exact: true })).toBeVisible();
      await expectFirstScreenToHoldTheGame(page);
      await expect(button(page, 'Hint')).toBeInViewport({ ratio: 1 });
      await button(page, 'Next board').tap({ force: true });
    }
  });
});
