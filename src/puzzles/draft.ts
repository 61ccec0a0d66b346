/** A puzzle in the making. Unlike a puzzle it may lack goals, and its solution may have stopped winning. */
import * as v from 'valibot';
import type { Rectangle } from '../../systems/index.ts';
import { LONGEST_NAME, scenarioEntries } from '../formats/scenario-schema.ts';
import { completed, type Scenario } from '../formats/scenario.ts';
import { listOf, parseWith, record, text } from '../formats/schema.ts';
import { capitalized, counted } from '../text/names.ts';
import type { Puzzle, PuzzleEdit } from './puzzle.ts';
import { editSchema, PUZZLE_LIMITS, termsEntries, type Goal, type Terms } from './schema.ts';
import { OUTCOME_PHRASES } from './text.ts';

export interface Draft {
  readonly name: string;
  readonly task: string;
  readonly field: Scenario;
  /** A goal whose text is empty is worded by `goalText`. */
  readonly terms: Pick<Terms, 'goals' | 'steps' | 'budget' | 'hint' | 'insight'>;
  /** The author's best win; empty until there is one. */
  readonly solution: readonly PuzzleEdit[];
}

export const LONGEST_TASK = 10_000;
/** A `count` goal's `max` when it has no upper bound. */
export const ANY_NUMBER = PUZZLE_LIMITS.size ** 2;

export const WHEN_PHRASES: Record<Goal['when'], string> = {
  ever: 'after any one Step',
  always: 'after every Step',
  end: 'after the last Step',
};

const { goals, steps, budget, hint, insight } = termsEntries;
const draftSchema = record({
  name: text(LONGEST_NAME),
  task: text(LONGEST_TASK),
  field: record(scenarioEntries),
  terms: record({ goals: v.union([v.strictTuple([]), goals]), steps, budget, hint, insight }),
  solution: listOf(editSchema),
});

/** Throws an InputError. Drafts that mean the same come out with the same JSON. */
export function parseDraft(data: unknown): Draft {
  const draft = parseWith(draftSchema, data);
  return { ...draft, field: completed(draft.field) };
}

export function newDraft(field: Scenario): Draft {
  const terms: Draft['terms'] = {
    goals: [],
    steps: 12,
    budget: { edits: 2, tools: ['turn'], rules: {}, placed: {} },
  };
  return { name: '', task: '', field, terms, solution: [] };
}

/** A draft made from someone's puzzle. Its solution is left out, since the new author may not want to be told it. */
export function remixOf({ scenario, goals, steps, budget, hint, insight, challenge }: Puzzle): Draft {
  const { name = 'Untitled', description = '', ...field } = scenario;
  // In a challenge, placing includes the choice of compass.
  const tools: Terms['budget']['tools'] = challenge ? ['place', 'turn', 'flip'] : budget.tools;
  return {
    name: `Remix of ${name}`.slice(0, LONGEST_NAME),
    task: description,
    field,
    terms: { goals, steps, budget: { ...budget, tools }, ...(hint && { hint }), ...(insight && { insight }) },
    solution: [],
  };
}

export function nameOf({ name }: Draft): string {
  return name.trim() || 'Untitled';
}

/** The puzzle file that a draft stands for. Its solution sets par, though nobody has searched for a shorter one. */
export function fileOf(draft: Draft): Scenario & { readonly puzzle: object } {
  const { task, field, terms, solution } = draft;
  const worded = terms.goals.map((goal) => ({ ...goal, text: goal.text.trim() || goalText(goal) }));
  const solved = solution.length > 0 && { par: solution.length, solution };
  return {
    name: nameOf(draft),
    ...(task.trim() && { description: task }),
    ...field,
    puzzle: { ...terms, goals: worded, ...solved, ...(solution.length > 1 && { bestKnown: true }) },
  };
}

/** A goal's rectangles, by key. */
export function partsOf(goal: Goal): (readonly ['who' | 'area', Rectangle])[] {
  return [
    ...('who' in goal ? [['who', goal.who] as const] : []),
    ...('area' in goal ? [['area', goal.area] as const] : []),
  ];
}

export function goalText(goal: Goal): string {
  const place = goal.label ?? 'the area';
  if (goal.kind === 'inside' && goal.when === 'ever') return `Reach ${place}`;
  return `${capitalized(conditionOf(goal, place))} ${WHEN_PHRASES[goal.when]}`;
}

function conditionOf(goal: Goal, place: string): string {
  if (goal.kind === 'outcome') return goal.is.map((outcome) => OUTCOME_PHRASES[outcome]).join(' or ');
  if (goal.kind === 'count') return `have ${amountOf(goal.min, goal.max)} in ${place}`;
  const conditions = { alive: 'be alive', fever: 'have the fever', healthy: 'have no fever' };
  return goal.kind === 'inside' ? `be in ${place}` : conditions[goal.kind];
}

function amountOf(min: number, max: number): string {
  if (max === 0) return 'nobody';
  if (max === ANY_NUMBER) return `at least ${counted(min, 'organism')}`;
  return `${min === max ? 'exactly' : min === 0 ? 'at most' : `${min} to`} ${counted(max, 'organism')}`;
}
