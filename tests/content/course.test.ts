import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { birthCounts, listOrganisms, type Rules } from '../../systems/index.ts';
import { readCourse } from '../../src/puzzles/course.ts';
import { play } from '../../src/puzzles/play.ts';
import type { Puzzle, PuzzleEdit } from '../../src/puzzles/puzzle.ts';
import { readLevel } from '../support/course.ts';
import { attemptsOf, randomWinRate, solutionsOf, wins } from './solver.ts';

const RANDOM_TRIALS = 1000;
const WARM_UPS = 3;
/** In edits. Only a par that lies deeper than this is marked as the best known. */
const DEEPEST_SEARCH = 2;

const course = readCourse();
const ofKind = (wanted: string) =>
  course.filter(({ kind }) => kind === wanted).map((level, at) => ({ ...level, at }));
const [lessons, puzzles] = [ofKind('Lesson'), ofKind('Puzzle')];

/** Whether a change of rules turns the stored solution, or any other attempt as long, from a win to a loss or back. */
function dependsOn(puzzle: Puzzle, change: Partial<Rules>) {
  const { scenario, solution = [] } = puzzle;
  const changed = { ...puzzle, scenario: { ...scenario, rules: { ...scenario.rules, ...change } } };
  if (!wins(changed, solution)) return true;
  for (const edits of attemptsOf(puzzle, solution.length))
    if (wins(puzzle, edits) !== wins(changed, edits)) return true;
  return false;
}

test('every file stands in the course once', () => {
  const files = ['lessons', 'puzzles', 'challenges'].flatMap((folder) =>
    readdirSync(`assets/${folder}`).map((file) => `${folder}/${file}`),
  );
  expect(course.map(({ id }) => `${id}.json`).sort()).toEqual(files.sort());
});

test('the names under which version 1 stored progress are all still there', () => {
  const released = {
    lessons: 'fever compasses rest obstacle rivals break',
    puzzles:
      'harbor stowaway dead-heat long-way-round quarantine mutiny standoff right-of-way fragile triage ' +
      'late-recruit straight-and-narrow slow-fuse odd-one-out press-gang drifter',
  };
  const ids = Object.entries(released).flatMap(([folder, names]) =>
    names.split(' ').map((name) => `${folder}/${name}`),
  );
  expect(course.map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
});

test('there are ten lessons, and the puzzles use every tool', () => {
  const tools = puzzles.flatMap(({ puzzle }) => puzzle.solution?.map(({ tool }) => tool));
  expect(lessons.filter(({ puzzle }) => puzzle.inspector)).toHaveLength(10);
  expect(puzzles.length).toBeGreaterThanOrEqual(24);
  expect(new Set(tools)).toEqual(new Set(['turn', 'flip', 'place', 'remove', 'break', 'rule']));
});

test('eight puzzles depend on turning compasses, and all come after that lesson', () => {
  const turning = course.filter(({ puzzle }) => puzzle.rules.interval > 0);
  expect(turning[0].id).toBe('lessons/turning');
  const dependent = turning.filter(
    ({ kind, puzzle }) => kind === 'Puzzle' && dependsOn(puzzle, { interval: 0 }),
  );
  expect(dependent.length).toBeGreaterThanOrEqual(8);
});

test('nine puzzles have births, and six depend on them', () => {
  const fertile = puzzles.filter(({ puzzle }) => birthCounts(puzzle.rules) !== 0);
  expect(fertile.length).toBeGreaterThanOrEqual(9);
  const dependent = fertile.filter(({ puzzle }) =>
    dependsOn(puzzle, { life: puzzle.rules.life.replace(/^B\d*/, 'B') }),
  );
  expect(dependent.length).toBeGreaterThanOrEqual(6);
});

test('four puzzles have a par of 3 or more', () => {
  expect(puzzles.filter(({ puzzle }) => (puzzle.par ?? 0) >= 3).length).toBeGreaterThanOrEqual(4);
});

describe.each([...lessons, ...puzzles])('$id', ({ puzzle }) => {
  test('its stored solution wins within the budget', () => {
    expect(puzzle.solution?.length).toBeLessThanOrEqual(puzzle.budget.edits);
    expect(play(puzzle, puzzle.solution ?? [])).toMatchObject({ result: 'won', failure: null });
  });

  test('doing nothing loses, and says in which Step', () => {
    const { result, failure, steps } = play(puzzle, []);
    expect(result).toBe('lost');
    expect(failure?.text).toMatch(new RegExp(`Step ${steps}[, ]`));
  });
});

describe.each(puzzles)('$id', ({ puzzle, at }) => {
  test('it has a hint, and a search finds no win under par', () => {
    expect(puzzle.hint).toBeTruthy();
    expect(puzzle.insight).toBeTruthy();
    expect(puzzle.solution).toHaveLength(puzzle.par ?? 0);
    const searched = puzzle.bestKnown ? DEEPEST_SEARCH : (puzzle.par ?? 0) - 1;
    for (let count = 1; count <= searched; count++) expect(solutionsOf(puzzle, count)).toEqual([]);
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

test('in Standoff, the right bow slips into the left ship once that has lost its own', () => {
  const edit: PuzzleEdit = { tool: 'remove', site: [3, 6] };
  let row: number[] = [];
  const { result } = play(readLevel('puzzles/standoff'), [edit], (world) => {
    if (world.generation === 4)
      row = listOrganisms(world)
        .filter(({ y }) => y === 6)
        .map(({ x }) => x);
  });
  expect(row).toEqual([4, 5, 6, 7, 8]);
  expect(result).toBe('lost');
});

test.each([
  ['puzzles/trample', 4],
  ['puzzles/topiary', 5],
  ['puzzles/stepping-stones', 0],
])('left alone, %s has the %i births that its words count on', (id, births) => {
  const puzzle = readLevel(id);
  const populations: number[] = [];
  play(puzzle, [], (world) => populations.push(listOrganisms(world).length));
  expect(populations[1] - populations[0]).toBe(births);
});
