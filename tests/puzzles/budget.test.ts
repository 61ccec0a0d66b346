import { expect, test } from 'vitest';
import { listOrganisms } from '../../systems/index.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { refusalOf, scenarioWith, without } from '../../src/puzzles/budget.ts';
import type { PuzzleEdit } from '../../src/puzzles/puzzle.ts';
import { Run } from '../../src/history/run.ts';
import { attemptsOf } from '../content/solver.ts';
import { blockPuzzle } from './support.ts';

const puzzle = blockPuzzle();
const place: PuzzleEdit = { tool: 'place', site: [5, 5] };
const turnPlaced: PuzzleEdit = { tool: 'turn', site: [5, 5], heading: 4 };
const flip: PuzzleEdit = { tool: 'flip', site: [1, 1] };

function boardAfter(edits: PuzzleEdit[]) {
  const run = new Run({ scenario: parseScenario(scenarioWith(puzzle, edits)) });
  run.settle();
  return listOrganisms(run.world);
}

test.each<[PuzzleEdit[], PuzzleEdit, string]>([
  [[place, turnPlaced], flip, 'No edits are left'],
  [[flip], flip, 'already made'],
  [[], turnPlaced, 'No organism stands there'],
  [[], { tool: 'place', site: [1, 1] }, 'stands there already'],
  [[], { tool: 'place', site: [8, 1] }, 'off the field'],
  [[], { tool: 'place', site: [5, 5], compass: { heading: 4, sense: -1 } }, 'Only a challenge'],
  [[], { tool: 'remove', site: [1, 1] }, 'The goal needs this organism'],
  [[], { tool: 'rule', rule: 'duration', value: 3 }, 'is fixed'],
  [[], { tool: 'rule', rule: 'break', value: 7 }, 'from 1 to 6'],
])('after %j, %j is refused', (made, edit, words) => {
  expect(refusalOf(puzzle, made, edit)).toContain(words);
});

test('a budget keeps to its tools and areas', () => {
  const narrow = blockPuzzle({ budget: { edits: 1, tools: ['place'], areas: [[5, 5, 2, 1]] } });
  expect([...attemptsOf(narrow, 1)]).toEqual([[place], [{ tool: 'place', site: [6, 5] }]]);
});

test('a placed organism can be turned, and taking it back takes the turn too', () => {
  expect(boardAfter([place, turnPlaced]).at(-1)).toMatchObject({ x: 5, y: 5, heading: 4 });
  expect(without(puzzle, [place, flip, turnPlaced], place)).toEqual([flip]);
});

test('a flip reverses the sense', () => {
  expect(boardAfter([flip])[0].sense).toBe(-1);
});

test('a break lasts as long as the edited rule says, whichever edit came first', () => {
  const edits: PuzzleEdit[] = [
    { tool: 'break', site: [1, 1] },
    { tool: 'rule', rule: 'break', value: 6 },
  ];
  expect(boardAfter(edits)[0].break).toBe(6);
  expect(boardAfter(edits.toReversed())[0].break).toBe(6);
});
