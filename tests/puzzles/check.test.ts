import { expect, test } from 'vitest';
import { warningOf, warningOfKey, withWarning } from '../../src/puzzles/check.ts';
import { readCourse } from '../../src/puzzles/course.ts';
import { blockFile, blockPuzzle } from './support.ts';

/** Won by a lone organism at (0, 7), which lives under this rule. */
const goals = [{ text: 'Fill', when: 'ever', kind: 'count', area: [0, 7, 1, 1], min: 1 }];
const scenario = { rules: { life: 'B/S0123', interval: 0 } };
const budget = { edits: 2, tools: ['place'] };
const WINS = { tool: 'place', site: [0, 7] };
const LOSES = { tool: 'place', site: [7, 7] };
const best = (steps: number, edit: object) => ({ steps, solution: [edit] });

test.each([
  [{}, null],
  [{ solution: [WINS] }, null],
  [{ par: 1, solution: [WINS] }, null],
  [{ par: 2, solution: [WINS] }, null],
  [{ challenge: { organisms: best(1, WINS), steps: best(1, WINS) } }, null],
  [{ solution: [LOSES] }, 'The solution in this puzzle does not win, so there may be none.'],
  [{ par: 1 }, 'This puzzle claims a par of 1, but has no solution to show for it.'],
  [{ par: 1, solution: [WINS, LOSES] }, 'This puzzle claims a par of 1, but its solution takes 2 edits.'],
  [{ challenge: { organisms: best(1, WINS), steps: best(4, LOSES) } }, expect.stringContaining('not win')],
  [{ challenge: { organisms: best(2, WINS), steps: best(1, WINS) } }, expect.stringContaining('not win')],
])('a puzzle that claims %j opens, with the warning %j', (claims, warning) => {
  const puzzle = withWarning(blockPuzzle({ goals, budget, ...claims }, scenario));
  expect(puzzle.warning ?? null).toEqual(warning);
  expect(puzzle).toMatchObject(claims);
});

test('no level of the course earns a warning', () => {
  expect(readCourse().filter(({ puzzle }) => warningOf(puzzle))).toEqual([]);
});

test('a reader that only runs the board is warned, and never refused', () => {
  const board = blockPuzzle().scenario;
  expect(warningOfKey(board, undefined)).toBeNull();
  expect(warningOfKey(board, blockFile({ attempt: [WINS] }).puzzle)).toBeNull();
  expect(warningOfKey(board, blockFile({ par: 1 }).puzzle)).toContain('no solution');
  expect(warningOfKey(board, blockFile({ steps: 0 }).puzzle)).toContain('puzzle.steps');
});
