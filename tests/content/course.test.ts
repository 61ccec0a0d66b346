import { describe, expect, test } from 'vitest';
import { readCourse } from '../../src/puzzles/course.ts';
import { play } from '../../src/puzzles/play.ts';
import { randomWinRate, solutionsOf, wins } from './solver.ts';

const RANDOM_TRIALS = 1000;
const WARM_UPS = 3;

const course = readCourse();
const ofKind = (wanted: string) =>
  course.filter(({ kind }) => kind === wanted).map((level, at) => ({ ...level, at }));
const [lessons, puzzles] = [ofKind('Lesson'), ofKind('Puzzle')];

test('the course has six lessons and at least twelve puzzles, which use every tool', () => {
  const tools = puzzles.flatMap(({ puzzle }) => puzzle.solution?.map(({ tool }) => tool));
  expect(lessons).toHaveLength(6);
  expect(puzzles.length).toBeGreaterThanOrEqual(12);
  expect(new Set(tools)).toEqual(new Set(['turn', 'flip', 'place', 'remove', 'break', 'rule']));
});

describe.each([...lessons, ...puzzles])('$id', ({ puzzle }) => {
  test('its stored solution wins within the budget', () => {
    expect(puzzle.solution?.length).toBeLessThanOrEqual(puzzle.budget.edits);
    expect(play(puzzle, puzzle.solution ?? [])).toMatchObject({ result: 'won', failure: null });
  });

  test('doing nothing loses, and says in which Step', () => {
    const { result, failure, steps } = play(puzzle, []);
    expect(result).toBe('lost');
    expect(failure?.text).toContain(`Step ${steps} `);
  });
});

describe.each(puzzles)('$id', ({ puzzle, at }) => {
  test('it has a hint, and an exhaustive search finds no win under par', () => {
    expect(puzzle.hint).toBeTruthy();
    expect(puzzle.solution).toHaveLength(puzzle.par ?? 0);
    for (let count = 1; count < (puzzle.par ?? 0); count++) expect(solutionsOf(puzzle, count)).toEqual([]);
  });

  test('no site starts selected, since a first press there would be an edit', () => {
    expect(puzzle.select).toBeUndefined();
  });

  if (at < WARM_UPS) return;
  test('random edits win less than one time in ten, however much of the budget they spend', () => {
    for (let count = 1; count <= puzzle.budget.edits; count++)
      expect(randomWinRate(puzzle, count, RANDOM_TRIALS)).toBeLessThan(0.1);
  });
});

test('the search finds the four corners that make a tub a boat, and random edits win as often', () => {
  const { puzzle } = puzzles[1];
  const sites = solutionsOf(puzzle, 1).map(([edit]) => 'site' in edit && edit.site.join());
  expect(sites).toEqual(['1,4', '3,4', '1,6', '3,6']);
  expect(randomWinRate(puzzle, 1, RANDOM_TRIALS)).toBeCloseTo(4 / (11 * 11 - 4), 1);
});

test('both answers that the lesson on resting offers do win', () => {
  const { puzzle } = lessons[2];
  for (const heading of [7, 2]) expect(wins(puzzle, [{ tool: 'turn', site: [5, 5], heading }])).toBe(true);
});
