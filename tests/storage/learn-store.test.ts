import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { PuzzleEdit } from '../../src/puzzles/puzzle.ts';
import { LearnStore } from '../../src/storage/learn-store.ts';
import { FakeBrowser } from '../support/fake-browser.ts';

const ID = 'challenges/far-shore';
const RECORDS = JSON.parse(readFileSync('tests/fixtures/version-2.bests.json', 'utf8'));

function win(store: LearnStore, organisms: number, steps: number) {
  const solution = Array.from({ length: organisms }, (_, x): PuzzleEdit => ({ tool: 'place', site: [x, 0] }));
  store.addBests(ID, { organisms: { steps, solution }, steps: { steps, solution } });
}

/** Organisms and Steps of the smallest solution, then of the fastest. */
function scoresIn(store: LearnStore) {
  return Object.values(store.bestsOn(ID) ?? {}).map(({ solution, steps }) => [solution.length, steps]);
}

test('two tabs keep the better solution for each score, and a tie goes by the other score', () => {
  const { local } = new FakeBrowser();
  const [first, second] = [new LearnStore(local), new LearnStore(local)];
  win(first, 3, 30);
  win(second, 8, 10);
  win(first, 3, 25);
  win(second, 6, 10);
  win(first, 4, 11);
  expect(scoresIn(second)).toEqual([
    [3, 25],
    [6, 10],
  ]);
});

test('stored bests and variations are imported whole, and exported the same', () => {
  const store = new LearnStore(new FakeBrowser().local);
  store.import(RECORDS);
  expect(store.export()).toEqual(RECORDS);
});

test('an import merges bests score by score, and a damaged record changes nothing', () => {
  const store = new LearnStore(new FakeBrowser().local);
  win(store, 5, 12);
  store.import(RECORDS);
  for (const damaged of [
    null,
    {},
    { organisms: { steps: -1, solution: [] }, steps: { steps: -1, solution: [] } },
  ])
    expect(store.import({ [`.bests.${ID}`]: damaged, [`.edits.${ID}`]: [7], '': 7 })).toBe(3);
  expect(scoresIn(store)).toEqual([
    [1, 30],
    [5, 12],
  ]);
});

test("another tab's wins are taken in without a write", () => {
  const { local } = new FakeBrowser();
  const [first, second] = [new LearnStore(local), new LearnStore(local)];
  first.updateProgress({ best: { [ID]: 4 }, level: ID });
  const stored = first.export();
  second.refresh();
  expect(second.progress.get().best).toEqual({ [ID]: 4 });
  expect(first.export()).toEqual(stored);
});
