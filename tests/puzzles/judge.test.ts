import { expect, test } from 'vitest';
import type { PuzzleEdit } from '../../src/puzzles/puzzle.ts';
import { play } from '../../src/puzzles/play.ts';
import { BLOCK, blockPuzzle } from './support.ts';

function judge(goals: object[], edits: PuzzleEdit[] = [], scenario = {}) {
  return play(blockPuzzle({ goals: goals.map((goal) => ({ text: 'Goal', ...goal })) }, scenario), edits);
}

const passedInStepTwo = { kind: 'inside', who: BLOCK, area: [3, 1, 2, 2] };

test('an "ever" goal wins in the Step that first meets it', () => {
  expect(judge([{ ...passedInStepTwo, when: 'ever' }])).toMatchObject({ result: 'won', steps: 2 });
});

test('an "end" goal counts only at the limit, and its failure quotes the inspector', () => {
  expect(judge([{ ...passedInStepTwo, when: 'end' }])).toMatchObject({
    result: 'lost',
    failure: {
      point: [6, 1],
      text: 'After Step 4, the organism at (6, 1) is 2 sites east of its area. Next it moves east: its body of 4 votes east, and the way is clear.',
    },
  });
});

test('an "always" goal loses in the Step that first breaks it', () => {
  const result = judge([{ kind: 'inside', who: BLOCK, area: [0, 0, 5, 8], when: 'always' }]);
  expect(result).toMatchObject({ result: 'lost', steps: 3 });
});

test('an "always" goal lasts until the others are met, or alone to the limit', () => {
  const alive = { kind: 'alive', who: BLOCK, when: 'always' };
  expect(judge([alive])).toMatchObject({ result: 'won', steps: 4 });
  expect(judge([alive, { ...passedInStepTwo, when: 'ever' }])).toMatchObject({
    result: 'won',
    steps: 2,
  });
});

test('"ever" goals may be met at different Steps', () => {
  const later = { ...passedInStepTwo, area: [4, 1, 2, 2], when: 'ever' };
  expect(judge([later, { ...passedInStepTwo, when: 'ever' }])).toMatchObject({
    result: 'won',
    steps: 3,
  });
});

test('a goal follows its own organisms, also across the seam of a torus', () => {
  const organisms = [{ x: 1, y: 1, heading: 7, infection: 9 }];
  const result = judge([{ kind: 'alive', who: BLOCK, when: 'end' }], [], { edges: 'torus', organisms });
  expect(result.tracked).toEqual([[5, 1]]);
});

test('the death of a followed organism loses at once', () => {
  const result = judge([{ ...passedInStepTwo, when: 'end' }], [{ tool: 'break', site: [1, 1] }]);
  expect(result.failure?.text).toBe(
    'An organism died in Step 2 at (1, 1): it was on its break, and Life did not spare it with 1 neighbor.',
  );
});

test('a fever of a single Step counts as a fever', () => {
  const rules = { duration: 1, interval: 0 };
  expect(judge([{ kind: 'fever', who: BLOCK, when: 'ever' }], [], { rules }).steps).toBe(1);
  expect(judge([{ kind: 'healthy', who: BLOCK, when: 'always' }], [], { rules })).toMatchObject({
    result: 'lost',
    steps: 1,
  });
});

test('an outcome goal tells a tie from canceled votes', () => {
  const tie = [{ kind: 'outcome', who: BLOCK, is: ['tie'], when: 'always' }];
  const turnTop = (heading: number) =>
    [1, 2].map((x): PuzzleEdit => ({ tool: 'turn', site: [x, 1], heading }));
  expect(judge(tie).failure?.text).toBe(
    'In Step 1, the body at (2, 1) did not rest on a tie: it moved east.',
  );
  expect(judge(tie, turnTop(2)).result).toBe('won');
  expect(judge(tie, turnTop(7)).failure?.text).toBe(
    'In Step 1, the body at (1, 1) did not rest on a tie: its votes canceled out.',
  );
});

test('a count goal counts anyone, between its bounds', () => {
  const count = { kind: 'count', area: [4, 0, 4, 8] };
  expect(judge([{ ...count, min: 4, when: 'ever' }])).toMatchObject({ result: 'won', steps: 3 });
  expect(judge([{ ...count, min: 5, when: 'ever' }]).failure?.text).toContain(
    'holds 4 organisms, and it needs 5',
  );
  expect(judge([{ ...count, max: 0, when: 'always' }]).failure).toEqual({
    point: [4, 1],
    text: 'After Step 2, the marked area holds 2 organisms, and it may hold none. At (4, 1): arrived with a body moving east.',
  });
});

test('a count that is too high points to a newborn, if there is one', () => {
  const goals = [{ kind: 'count', area: [0, 0, 8, 8], max: 5, when: 'always' }];
  const { failure } = judge(goals, [{ tool: 'place', site: [4, 2] }], { rules: { threshold: null } });
  expect(failure?.text).toBe(
    'After Step 1, the field holds 6 organisms, and it may hold 5. At (3, 1): born here, with 3 neighbors.',
  );
});

test('a count that is too low points to a death, if there is one', () => {
  const goals = [{ kind: 'count', label: 'Pen', area: [4, 4, 4, 4], min: 1, when: 'always' }];
  expect(judge(goals, [{ tool: 'place', site: [6, 5] }]).failure).toEqual({
    point: [6, 5],
    text: 'After Step 1, Pen holds 0 organisms, and it needs 1. At (6, 5): an organism died here, with 0 neighbors.',
  });
});

test('a missed area is named, with how far off the farthest organism is', () => {
  const goals = [{ kind: 'inside', label: 'Harbor', who: BLOCK, area: [6, 5, 2, 2], when: 'ever' }];
  expect(judge(goals).failure?.text).toContain('(5, 1) is 1 site west and 4 sites north of Harbor.');
});

test('a fever is traced to whoever was crowded, or else to contact', () => {
  const healthy = (who: number[]) => [{ kind: 'healthy', who, when: 'always' }];
  const organisms = [1, 2, 3].map((x) => ({ x, y: 1, heading: 3 }));
  const row = { organisms, rules: { threshold: 2, life: 'B/S23' } };
  expect(judge(healthy([1, 1, 3, 1]), [], row).failure?.text).toBe(
    'In Step 1, the organism at (3, 1) had the fever: it had 2 neighbors, and the threshold is 2.',
  );
  expect(judge(healthy([1, 1, 1, 1]), [], row).failure?.text).toBe(
    'In Step 1, the organism at (2, 1) had the fever, which spreads along any chain of touching organisms.',
  );
});
