import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '../../systems/index.ts';
import { checkDraft, readDraftPuzzle, warningOf } from '../../src/puzzles/check.ts';
import { readCourse } from '../../src/puzzles/course.ts';
import { croppedField, resizedField } from '../../src/puzzles/draft-field.ts';
import { ANY_NUMBER, fileOf, goalText, parseDraft, remixOf } from '../../src/puzzles/draft.ts';
import { parsePuzzle } from '../../src/puzzles/read.ts';

const { backup } = JSON.parse(readFileSync('tests/fixtures/version-2.drafts.json', 'utf8'));
const FERRY = parseDraft(JSON.parse(backup).drafts[0].draft);
const [GOAL] = FERRY.terms.goals;
const { budget } = FERRY.terms;

test.each([
  [{}, { result: 'solved' }],
  [{ steps: 30 }, { result: 'solved' }],
  [{ steps: 2 }, { result: 'spoiled', reason: expect.stringContaining('After Step 2') }],
  [{ budget: { ...budget, tools: ['flip'] } }, { result: 'spoiled' }],
  [{ budget: { ...budget, areas: [[2, 4, 1, 1]] } }, { result: 'spoiled' }],
  [{ goals: [{ ...GOAL, area: [0, 0, 9, 9] }] }, { result: 'winsUntouched' }],
  [{ goals: [] }, { result: 'faulty', reason: 'It needs a goal.' }],
  [{ goals: [GOAL, { ...GOAL, who: [0, 0, 1, 1] }] }, { reason: 'Goal 2: no organism stands there.' }],
  [{ budget: { ...budget, tools: [] } }, { reason: 'It needs tools or rules to spend its edits on.' }],
])('a solved draft whose terms change by %j is %j', (terms, check) => {
  expect(checkDraft(parseDraft({ ...FERRY, terms: { ...FERRY.terms, ...terms } }))).toMatchObject(check);
});

test('a change of field has the solution replayed too', () => {
  const field = { ...FERRY.field, rules: { ...FERRY.field.rules, duration: 2 } };
  expect(checkDraft({ ...FERRY, field }).result).toBe('spoiled');
});

test("a solved draft's file is a puzzle whose par is its solution's length", () => {
  const puzzle = parsePuzzle(JSON.parse(JSON.stringify(fileOf(FERRY))));
  expect(puzzle).toMatchObject({ par: 1, solution: FERRY.solution, goals: [{ text: 'Reach the area' }] });
  expect(puzzle.scenario).toMatchObject({ name: 'Ferry', description: FERRY.task });
  expect(warningOf(puzzle)).toBeNull();
});

test('a remix of any level has the same board and goals, and has to be solved afresh', () => {
  for (const { puzzle } of readCourse()) {
    const draft = parseDraft(remixOf(puzzle));
    const { board, rules, goals, solution } = puzzle;
    expect(readDraftPuzzle(draft)).toMatchObject({ board, rules, goals });
    expect(checkDraft(draft).result).toBe('unsolved');
    if (solution) expect(checkDraft({ ...draft, solution }).result).toBe('solved');
  }
});

test.each([
  [
    { kind: 'count', min: 0, max: 0, when: 'always', label: 'the dock' },
    'Have nobody in the dock after every Step',
  ],
  [{ kind: 'count', min: 1, max: ANY_NUMBER }, 'Have at least 1 organism in the area after the last Step'],
  [{ kind: 'count', min: 2, max: 4 }, 'Have 2 to 4 organisms in the area after the last Step'],
  [{ kind: 'outcome', is: ['moves', 'tie'] }, 'Move or rest on a tie after the last Step'],
])('%j is worded as %j', (goal, text) => {
  expect(goalText({ ...GOAL, when: 'end', ...goal })).toBe(text);
});

test('a crop keeps every compass and clock, in the middle of a walled field', () => {
  const around = { size: 120, compassSeed: 7, edges: 'torus', rules: DEFAULT_RULES } as const;
  const organism = { x: 100, y: 50, heading: 6, sense: -1, turn: 5, infection: 3, break: 0 } as const;
  expect(croppedField(around, [100, 50, 12, 4], [organism])).toEqual({
    ...around,
    size: 12,
    edges: 'bounded',
    organisms: [{ ...organism, x: 0, y: 4 }],
    script: [],
  });
  const sizeAround = (width: number) => croppedField(around, [40, 50, width, 1], [], { roomy: true }).size;
  expect([1, 10, 62].map(sizeAround)).toEqual([8, 16, 64]);
});

test('a resize moves nothing, and refuses to cut off an organism or an area', () => {
  expect(resizedField(FERRY.field, FERRY.terms, 20)).toEqual({ ...FERRY.field, size: 20 });
  expect(() => resizedField(FERRY.field, FERRY.terms, 8)).toThrow('a size of 9');
  expect(() => resizedField(FERRY.field, { ...FERRY.terms, goals: [] }, 5)).toThrow('a size of 6');
});
