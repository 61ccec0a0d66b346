import { expect, test } from 'vitest';
import type { PuzzleEdit } from '../../src/puzzles/puzzle.ts';
import { play } from './solver.ts';
import { BLOCK, blockPuzzle } from './support.ts';

function judge(goals: object[], edits: PuzzleEdit[] = [], scenario = {}) {
  return play(blockPuzzle({ goals: goals.map((goal) => ({ text: 'Goal', ...goal })) }, scenario), edits);
}

const passedInStepTwo = { kind: 'inside', who: BLOCK, area: [3, 1, 2, 2] };

test('an "ever" goal wins in the Step that first meets it', () => {
  expect(judge([{ ...passedInStepTwo, when: 'ever' }])).toMatchObject({ standing: 'won', generation: 2 });
});

test('an "end" goal counts only at the limit, and its failure quotes the inspector', () => {
  expect(judge([{ ...passedInStepTwo, when: 'end' }])).toMatchObject({
    standing: 'lost',
    failure: {
      point: [5, 1],
      words:
        'After Step 4 the organism at (5, 1) is outside its area. Moves east: its body of 4 votes east, and the way is clear.',
    },
  });
});

test('an "always" goal loses in the Step that first breaks it', () => {
  const result = judge([{ kind: 'inside', who: BLOCK, area: [0, 0, 5, 8], when: 'always' }]);
  expect(result).toMatchObject({ standing: 'lost', generation: 3 });
});

test('an "always" goal lasts until the others are met, or alone to the limit', () => {
  const alive = { kind: 'alive', who: BLOCK, when: 'always' };
  expect(judge([alive])).toMatchObject({ standing: 'won', generation: 4 });
  expect(judge([alive, { ...passedInStepTwo, when: 'ever' }])).toMatchObject({
    standing: 'won',
    generation: 2,
  });
});

test('"ever" goals may be met at different Steps', () => {
  const later = { ...passedInStepTwo, area: [4, 1, 2, 2], when: 'ever' };
  expect(judge([later, { ...passedInStepTwo, when: 'ever' }])).toMatchObject({
    standing: 'won',
    generation: 3,
  });
});

test('a goal follows its own organisms, also across the seam of a torus', () => {
  const organisms = [{ x: 1, y: 1, heading: 7, infection: 9 }];
  const result = judge([{ kind: 'alive', who: BLOCK, when: 'end' }], [], { edges: 'torus', organisms });
  expect(result.crew).toEqual([[5, 1]]);
});

test('the death of a followed organism loses at once', () => {
  const result = judge([{ ...passedInStepTwo, when: 'end' }], [{ tool: 'break', site: [1, 1] }]);
  expect(result.failure?.words).toBe(
    'Died in Step 2 at (1, 1): it was on its break, and Life did not spare it with 1 neighbor.',
  );
});

test('a fever of a single Step counts as a fever', () => {
  const rules = { duration: 1, interval: 0 };
  expect(judge([{ kind: 'fever', who: BLOCK, when: 'ever' }], [], { rules }).generation).toBe(1);
  expect(judge([{ kind: 'healthy', who: BLOCK, when: 'always' }], [], { rules })).toMatchObject({
    standing: 'lost',
    generation: 1,
  });
});

test('an outcome goal tells a tie from canceled votes', () => {
  const tie = [{ kind: 'outcome', who: BLOCK, is: ['tie'], when: 'always' }];
  const turnTop = (heading: number) =>
    [1, 2].map((x): PuzzleEdit => ({ tool: 'turn', site: [x, 1], heading }));
  expect(judge(tie, turnTop(2)).standing).toBe('won');
  expect(judge(tie, turnTop(7)).failure?.words).toBe(
    "In Step 1 the organism at (1, 1) did not rest on a tie. Rested: its body's votes canceled out.",
  );
});

test('a count goal counts anyone, between its bounds', () => {
  const count = { kind: 'count', area: [4, 0, 4, 8] };
  expect(judge([{ ...count, min: 4, when: 'ever' }])).toMatchObject({ standing: 'won', generation: 3 });
  expect(judge([{ ...count, min: 5, when: 'ever' }]).failure?.words).toContain(
    'holds 4 organisms, and it needs 5',
  );
  expect(judge([{ ...count, max: 0, when: 'always' }]).failure).toEqual({
    point: [4, 1],
    words:
      'After Step 2 the marked area holds 2 organisms, and it may hold none. At (4, 1): Arrived with a body moving east.',
  });
});

test('a count that is too high points to a newborn, if there is one', () => {
  const goals = [{ kind: 'count', area: [0, 0, 8, 8], max: 5, when: 'always' }];
  const { failure } = judge(goals, [{ tool: 'place', site: [4, 2] }], { rules: { threshold: null } });
  expect(failure?.words).toBe(
    'After Step 1 the field holds 6 organisms, and it may hold 5. At (3, 1): Born here, with 3 neighbors.',
  );
});
