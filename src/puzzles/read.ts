import {
  applyEdit,
  contains,
  covers,
  createWorld,
  listOrganisms,
  type Point,
  type Rectangle,
  type World,
} from '../../systems/index.ts';
import { InputError } from '../formats/input-error.ts';
import { parseScenario, setupOfScenario, type Scenario } from '../formats/scenario.ts';
import { isObject, parseWith, record } from '../formats/schema.ts';
import { siteName } from '../text/names.ts';
import { refusalOf } from './budget.ts';
import type { Puzzle, PuzzleEdit } from './puzzle.ts';
import { PUZZLE_LIMITS, termsSchema } from './schema.ts';

const keySchema = record({ puzzle: termsSchema });

/** Reads a whole puzzle file's JSON. */
export function parsePuzzle(data: unknown): Puzzle {
  if (!isObject(data)) throw new InputError('expected an object');
  const { puzzle, ...scenario } = data;
  return readPuzzle(parseScenario(scenario), puzzle);
}

/** Checks a scenario's `puzzle` key, or throws an InputError that names the place and the cause. */
export function readPuzzle(scenario: Scenario, key: unknown): Puzzle {
  const terms = parseWith(keySchema, { puzzle: key }).puzzle;
  const world = setBoard(scenario);
  const board = listOrganisms(world);
  const tracked = board
    .map(({ x, y }): Point => [x, y])
    .filter((site) => terms.goals.some((goal) => 'who' in goal && covers(goal.who, site)));
  const puzzle = { ...terms, scenario, rules: world.rules, board, tracked };
  checkGoals(puzzle);
  checkBudget(puzzle);
  checkChallenge(puzzle);
  if (puzzle.select) checkArea(puzzle, [...puzzle.select, 1, 1], 'puzzle.select');
  return puzzle;
}

function setBoard(scenario: Scenario): World {
  if (scenario.size > PUZZLE_LIMITS.size)
    refuse('size', `a puzzle's field is at most ${PUZZLE_LIMITS.size} wide`);
  const world = createWorld(setupOfScenario(scenario));
  scenario.script.forEach((entry, at) => {
    if ('step' in entry || 'open' in entry)
      refuse(`script[${at}]`, "a puzzle's script may edit the board, but not take Steps or open another");
    applyEdit(world, entry);
  });
  return world;
}

function checkGoals(puzzle: Puzzle): void {
  puzzle.goals.forEach((goal, at) => {
    const place = `puzzle.goals[${at}]`;
    if ('area' in goal) checkArea(puzzle, goal.area, `${place}.area`);
    if (goal.kind === 'count') {
      if (goal.min > goal.max) refuse(place, 'min is above max');
      return;
    }
    checkArea(puzzle, goal.who, `${place}.who`);
    if (!puzzle.tracked.some((site) => covers(goal.who, site)))
      refuse(`${place}.who`, 'no organism stands there');
  });
}

function checkBudget(puzzle: Puzzle): void {
  const { budget, par = 0, solution = [] } = puzzle;
  if (budget.tools.length + Object.keys(budget.rules).length === 0)
    refuse('puzzle.budget', 'needs tools or rules to spend its edits on');
  budget.areas?.forEach((area, at) => checkArea(puzzle, area, `puzzle.budget.areas[${at}]`));
  if (par > budget.edits) refuse('puzzle.par', `is above the budget of ${budget.edits}`);
  checkAllowed(puzzle, solution, 'puzzle.solution');
}

function checkChallenge(puzzle: Puzzle): void {
  const { challenge, budget, par } = puzzle;
  if (!challenge) return;
  if (par) refuse('puzzle.par', 'a challenge has scores in place of a par');
  if (budget.tools.some((tool) => tool !== 'place') || Object.keys(budget.rules).length > 0)
    refuse('puzzle.budget', 'a challenge has "place" as its only tool, and no rules to change');
  for (const [score, { solution }] of Object.entries(challenge))
    checkAllowed(puzzle, solution, `puzzle.challenge.${score}.solution`);
}

function checkAllowed(puzzle: Puzzle, edits: readonly PuzzleEdit[], place: string): void {
  edits.forEach((edit, at) => {
    const refusal = refusalOf(puzzle, edits.slice(0, at), edit);
    if (refusal) refuse(`${place}[${at}]`, refusal);
  });
}

function checkArea({ scenario: { size } }: Puzzle, [x, y, width, height]: Rectangle, place: string): void {
  const corner: Point = [x + width - 1, y + height - 1];
  if (!contains(size, ...corner))
    refuse(place, `${siteName(corner)} is off the field, whose x and y run from 0 to ${size - 1}`);
}

function refuse(place: string, cause: string): never {
  throw new InputError(`${place}: ${cause}`);
}
