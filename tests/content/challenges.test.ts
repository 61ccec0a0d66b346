import { describe, expect, test } from 'vitest';
import { HEADINGS, type Point } from '../../systems/index.ts';
import { sitesOf } from '../../src/puzzles/areas.ts';
import { allowedAmong } from '../../src/puzzles/budget.ts';
import { readCourse } from '../../src/puzzles/course.ts';
import type { PuzzleEdit } from '../../src/puzzles/puzzle.ts';
import { lowestScores } from '../../src/puzzles/score.ts';
import { playedScore } from '../support/score.ts';
import { randomWinRate } from './solver.ts';

/** What each hint suggests first, with no compass chosen. */
const PLAIN_BUILDS: Record<string, Point[]> = {
  'challenges/far-shore': [
    [2, 5],
    [3, 5],
    [2, 6],
    [3, 6],
  ],
  'challenges/salvage': sitesOf([3, 3, 2, 3]),
  'challenges/outbreak': [
    [7, 0],
    [8, 4],
    [7, 9],
    [7, 15],
  ],
};

const challenges = readCourse().filter(({ kind }) => kind === 'Challenge');

test('there are three challenges', () => {
  expect(challenges.map(({ id }) => id)).toEqual(Object.keys(PLAIN_BUILDS));
});

describe.each(challenges)('$id', ({ id, puzzle }) => {
  const challenge = puzzle.challenge!;
  const best = lowestScores(challenge);
  const scoreBy = (edits: readonly PuzzleEdit[]) => {
    expect(allowedAmong(puzzle, edits)).toEqual(edits);
    return playedScore(puzzle, edits);
  };

  test('doing nothing loses', () => {
    expect(scoreBy([])).toBeNull();
  });

  test('no single organism wins, so it cannot be solved by trying every site', () => {
    const senses = puzzle.rules.interval > 0 ? ([1, -1] as const) : ([1] as const);
    for (const site of puzzle.budget.areas!.flatMap(sitesOf))
      for (let heading = 0; heading < HEADINGS; heading++)
        for (const sense of senses) {
          const edits = allowedAmong(puzzle, [{ tool: 'place', site, compass: { heading, sense } }]);
          expect(scoreBy(edits)).toBeNull();
        }
  });

  test('each best is borne out by replay, and is worse in the other score', () => {
    const [smallest, fastest] = [challenge.organisms, challenge.steps];
    expect(scoreBy(smallest.solution)).toEqual({ organisms: best.organisms, steps: smallest.steps });
    expect(scoreBy(fastest.solution)).toEqual({ organisms: fastest.solution.length, steps: best.steps });
    expect(smallest.steps).toBeGreaterThan(best.steps);
    expect(fastest.solution.length).toBeGreaterThan(best.organisms);
  });

  test('a plain build wins, and leaves both scores to improve', () => {
    const score = scoreBy(PLAIN_BUILDS[id].map((site) => ({ tool: 'place', site })));
    expect(score?.organisms).toBeGreaterThan(best.organisms);
    expect(score?.steps).toBeGreaterThan(best.steps);
  });

  test('it has many solutions', () => {
    expect(randomWinRate(puzzle, 8, 500)).toBeGreaterThan(0.02);
  });
});
