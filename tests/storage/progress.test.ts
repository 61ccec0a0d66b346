import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { PuzzleEdit } from '../../src/puzzles/puzzle.ts';
import type { Documents } from '../../src/storage/documents.ts';
import { OpenBoard } from '../../src/storage/open-board.ts';
import { addProgress, progressIn } from '../../src/storage/progress.ts';
import { FakeBrowser } from '../support/fake-browser.ts';

const ID = 'challenges/far-shore';
const RECORDS = JSON.parse(readFileSync('tests/fixtures/version-2.bests.json', 'utf8'));
const backupOf = (learn: object) => JSON.stringify({ backup: 'Shared Fever', version: 2, runs: [], learn });

function win(documents: Documents, organisms: number, steps: number) {
  const solution = Array.from({ length: organisms }, (_, x): PuzzleEdit => ({ tool: 'place', site: [x, 0] }));
  const best = { steps, solution };
  addProgress(documents, { fewest: { [ID]: organisms }, bests: { [ID]: { organisms: best, steps: best } } });
}

/** Organisms and Steps of the smallest solution, then of the fastest. */
function scoresIn(documents: Documents) {
  return Object.values(progressIn(documents).bests[ID]).map(({ solution, steps }) => [
    solution.length,
    steps,
  ]);
}

test('two tabs keep the better solution for each score, and a tie goes by the other score', async () => {
  const browser = new FakeBrowser();
  const [first, second] = [await browser.openDocuments(), await browser.openDocuments()];
  win(first, 3, 30);
  win(second, 8, 10);
  win(first, 3, 25);
  win(second, 6, 10);
  win(first, 4, 11);
  await browser.clock.advance(100);
  expect(scoresIn(second)).toEqual([
    [3, 25],
    [6, 10],
  ]);
  expect([browser.tables.documents.size, second.outbox.conflict.value]).toEqual([1, null]);
});

test('stored bests and variations are imported whole, and exported the same', async () => {
  const [first, second] = [new FakeBrowser(), new FakeBrowser()];
  await first.import(backupOf(RECORDS));
  await second.import((await first.export()).text);
  const documents = await second.openDocuments();
  expect([progressIn(documents).bests[ID], new OpenBoard(documents, `${ID}.variation`).edits]).toEqual(
    Object.values(RECORDS),
  );
});

test('an import merges bests score by score, and a damaged record changes nothing', async () => {
  const browser = new FakeBrowser();
  const documents = await browser.openDocuments();
  win(documents, 5, 12);
  await browser.import(backupOf(RECORDS), documents);
  const negative = { steps: -1, solution: [] };
  for (const damaged of [null, {}, { organisms: negative, steps: negative }]) {
    const backup = backupOf({ [`.bests.${ID}`]: damaged, [`.edits.${ID}`]: [7], '': 7 });
    expect((await browser.import(backup, documents)).unreadable).toBe(3);
  }
  expect(scoresIn(documents)).toEqual([
    [1, 30],
    [5, 12],
  ]);
});

test("another tab's wins are taken in without a write", async () => {
  const browser = new FakeBrowser();
  const [first, second] = [await browser.openDocuments(), await browser.openDocuments()];
  win(first, 4, 9);
  await browser.finish(first.flush());
  const stored = browser.tables;
  await browser.clock.advance(100);
  expect(progressIn(second).fewest).toEqual({ [ID]: 4 });
  expect(browser.tables).toBe(stored);
});
