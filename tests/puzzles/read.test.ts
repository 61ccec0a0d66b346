import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '../../src/formats/input-error.ts';
import { writeLink } from '../../src/formats/link.ts';
import { openText } from '../../src/formats/open.ts';
import { parsePuzzle, readPuzzle } from '../../src/puzzles/read.ts';
import { wins } from '../content/solver.ts';
import { BLOCK, blockFile, blockPuzzle } from './support.ts';

const goal = (more: object) => ({
  goals: [{ text: 'Goal', when: 'end', kind: 'alive', who: BLOCK, ...more }],
});

const best = { steps: 1, solution: [{ tool: 'place', site: [1, 1] }] };
const challenge = { budget: { edits: 2, tools: ['place'] }, challenge: { organisms: best, steps: best } };

test.each([
  [{ ...challenge, par: 1 }, 'puzzle.par: a challenge has scores'],
  [{ challenge: challenge.challenge }, 'puzzle.budget: a challenge has "place" as its only tool'],
  [challenge, 'puzzle.challenge.organisms.solution[0]: An organism stands there already'],
  [{ goals: [] }, 'puzzle.goals: expected 1 to 12 entries'],
  [{ goals: [7] }, 'puzzle.goals[0]: needs "kind"'],
  [goal({ kind: 'constructor' }), 'puzzle.goals[0].kind: expected "inside" or'],
  [goal({ when: 'soon' }), 'puzzle.goals[0].when: expected "ever" or "always" or "end", not "soon"'],
  [goal({ kind: 'inside' }), 'puzzle.goals[0].area: is missing'],
  [goal({ kind: 'inside', area: [7, 7, 2, 1] }), 'puzzle.goals[0].area: (8, 7) is off the field'],
  [goal({ who: [5, 5, 1, 1] }), 'puzzle.goals[0].who: no organism stands there'],
  [{ steps: 1001 }, 'puzzle.steps: expected a whole number from 1 to 1000'],
  [{ budget: { edits: 1 } }, 'puzzle.budget: needs tools or rules'],
  [
    { budget: { edits: 1, rules: { break: [5, 2] } } },
    'puzzle.budget.rules.break: expected [lowest, highest]',
  ],
  [{ par: 3 }, 'puzzle.par: is above the budget of 2'],
  [{ select: [8, 0] }, 'puzzle.select: (8, 0) is off the field'],
  [{ hnit: 'Look' }, 'puzzle.hnit: unknown key'],
  [{ solution: [{ tool: 'flip', site: [6, 6] }] }, 'puzzle.solution[0]: No organism stands there'],
])('%j is refused with its place and cause', (terms, words) => {
  expect(() => blockPuzzle(terms)).toThrow(InputError);
  expect(() => blockPuzzle(terms)).toThrow(words);
});

test('a board that is too large, or a script that takes Steps, is refused', () => {
  expect(() => blockPuzzle({}, { size: 1024 })).toThrow("size: a puzzle's field is at most 64 wide");
  expect(() => blockPuzzle({}, { script: [{ step: 1 }] })).toThrow('script[0]:');
});

test('a board painted in the sandbox is the board that the player finds', () => {
  const script = [{ clear: true }, { paint: [2, 2] }, { rules: { duration: 4 } }];
  expect(blockPuzzle({}, { script })).toMatchObject({ tracked: [[2, 2]], rules: { duration: 4 } });
});

test('a puzzle comes through a link whole', () => {
  const { recording, puzzle } = openText(JSON.stringify(blockFile()));
  const linked = openText(writeLink(recording, undefined, puzzle) ?? '');
  expect(readPuzzle(linked.recording.scenario, linked.puzzle)).toEqual(blockPuzzle());
});

test('the example in the docs is a puzzle that its solution wins and doing nothing loses', () => {
  const [, example] = /```json\n(.*?)```/s.exec(readFileSync('docs/puzzles.md', 'utf8')) ?? [];
  const puzzle = parsePuzzle(JSON.parse(example));
  expect(wins(puzzle, puzzle.solution ?? [])).toBe(true);
  expect(wins(puzzle, [])).toBe(false);
});
