import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { organismAt } from '../../src/puzzles/budget.ts';
import type { PuzzleEdit } from '../../src/puzzles/puzzle.ts';
import { parsePuzzle } from '../../src/puzzles/read.ts';
import { lowestScores } from '../../src/puzzles/score.ts';
import { playedScore } from '../support/score.ts';

const puzzle = parsePuzzle(JSON.parse(readFileSync('tests/fixtures/version-2.challenge.json', 'utf8')));
const challenge = puzzle.challenge!;
const scoreBy = (edits: PuzzleEdit[]) => playedScore(puzzle, edits);

test('a stored challenge replays to the bests that it claims', () => {
  expect(lowestScores(challenge)).toEqual({ organisms: 1, steps: 5 });
  for (const { solution } of Object.values(challenge))
    expect(scoreBy(solution)).toEqual({ organisms: 1, steps: 5 });
});

test('a placed organism has the heading and sense chosen for it', () => {
  expect(organismAt(puzzle, challenge.organisms.solution, [0, 0])).toMatchObject({ heading: 4, sense: -1 });
  expect(scoreBy([{ tool: 'place', site: [0, 0], compass: { heading: 4, sense: 1 } }])).toBeNull();
});

test('every organism placed counts, whether it helps or not', () => {
  const idler: PuzzleEdit = { tool: 'place', site: [0, 5], compass: { heading: 7, sense: -1 } };
  expect(scoreBy([...challenge.organisms.solution, idler])).toEqual({ organisms: 2, steps: 5 });
});
