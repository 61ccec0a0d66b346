/** The shape of a scenario's `puzzle` key. docs/puzzles.md describes it. */
import * as v from 'valibot';
import {
  byRule,
  HEADINGS,
  MAX_CLOCK,
  OUTCOMES,
  RULE_NAMES,
  type RuleDeclaration,
} from '../../systems/index.ts';
import { pointSchema, rectangleSchema } from '../formats/scenario-schema.ts';
import { flag, isObject, listOf, oneOf, record, text, wholeNumber, type Schema } from '../formats/schema.ts';

export const PUZZLE_LIMITS = { size: 64, steps: 1000, edits: 20, goals: 12, areas: 64 } as const;
export const SITE_TOOLS = ['place', 'turn', 'flip', 'break', 'remove'] as const;
export const INSPECTOR_PARTS = ['verdict', 'rose', 'clocks', 'facts'] as const;

export type SiteTool = (typeof SITE_TOOLS)[number];
export type InspectorPart = (typeof INSPECTOR_PARTS)[number];

/** An object whose `key` says which of the shapes it has. */
function shapeBy<const Shapes extends Record<string, Schema<unknown>>>(
  key: string,
  shapes: Shapes,
): Schema<v.InferOutput<Shapes[keyof Shapes]>> {
  const unknownShape = v.object({ [key]: oneOf(Object.keys(shapes)) }, `needs "${key}"`);
  return v.lazy((input) => {
    const name = isObject(input) ? input[key] : null;
    return typeof name === 'string' && Object.hasOwn(shapes, name) ? shapes[name] : unknownShape;
  });
}

function fewOf<Item>(item: Schema<Item>, least: number, most: number): Schema<Item[]> {
  const message = `expected ${least} to ${most} entries`;
  return v.pipe(listOf(item), v.minLength(least, message), v.maxLength(most, message));
}

const heading = wholeNumber(0, HEADINGS - 1);
const sense = oneOf([1, -1]);
const stepLimit = wholeNumber(1, PUZZLE_LIMITS.steps);
const population = wholeNumber(0, PUZZLE_LIMITS.size ** 2);
const who = rectangleSchema;
const area = rectangleSchema;
const anyGoal = { text: text(200), label: v.exactOptional(text(20)), when: oneOf(['ever', 'always', 'end']) };

const goalSchema = shapeBy('kind', {
  inside: record({ ...anyGoal, kind: v.literal('inside'), who, area }),
  alive: record({ ...anyGoal, kind: v.literal('alive'), who }),
  fever: record({ ...anyGoal, kind: v.literal('fever'), who }),
  healthy: record({ ...anyGoal, kind: v.literal('healthy'), who }),
  outcome: record({
    ...anyGoal,
    kind: v.literal('outcome'),
    who,
    is: fewOf(oneOf(OUTCOMES), 1, OUTCOMES.length),
  }),
  count: record({
    ...anyGoal,
    kind: v.literal('count'),
    area,
    min: v.optional(population, 0),
    max: v.optional(population, PUZZLE_LIMITS.size ** 2),
  }),
});

export const editSchema = shapeBy('tool', {
  place: record({
    tool: v.literal('place'),
    site: pointSchema,
    compass: v.exactOptional(record({ heading, sense })),
  }),
  turn: record({ tool: v.literal('turn'), site: pointSchema, heading }),
  flip: record({ tool: v.literal('flip'), site: pointSchema }),
  break: record({ tool: v.literal('break'), site: pointSchema }),
  remove: record({ tool: v.literal('remove'), site: pointSchema }),
  rule: record({ tool: v.literal('rule'), rule: oneOf(RULE_NAMES), value: wholeNumber(0, MAX_CLOCK) }),
});

function rangeOf({ min, max }: RuleDeclaration): Schema<[number, number]> {
  const value = wholeNumber(min, max);
  return v.pipe(
    v.strictTuple([value, value], 'expected [lowest, highest]'),
    v.check(([lowest, highest]) => lowest <= highest, 'expected [lowest, highest]'),
  );
}

const budgetSchema = record({
  edits: wholeNumber(1, PUZZLE_LIMITS.edits),
  tools: v.optional(listOf(oneOf(SITE_TOOLS)), []),
  areas: v.exactOptional(fewOf(area, 1, PUZZLE_LIMITS.areas)),
  rules: v.optional(record(byRule((rule) => v.exactOptional(rangeOf(rule)))), {}),
  placed: v.optional(record({ heading: v.exactOptional(heading), sense: v.exactOptional(sense) }), {}),
});

const solution = fewOf(editSchema, 1, PUZZLE_LIMITS.edits);
const best = record({ steps: stepLimit, solution });

/** For each score, the best solution known and the Steps that it takes. */
const challengeSchema = record({ organisms: best, steps: best });

export const termsEntries = {
  goals: fewOf(goalSchema, 1, PUZZLE_LIMITS.goals),
  steps: stepLimit,
  budget: budgetSchema,
  par: v.exactOptional(wholeNumber(1, PUZZLE_LIMITS.edits)),
  /** Whether a win under par has not been ruled out. */
  bestKnown: v.exactOptional(flag),
  hint: v.exactOptional(text(1000)),
  insight: v.exactOptional(text(1000)),
  select: v.exactOptional(pointSchema),
  /** The parts of the inspector to show. Left out, all of them. */
  inspector: v.exactOptional(fewOf(oneOf(INSPECTOR_PARTS), 1, INSPECTOR_PARTS.length)),
  solution: v.exactOptional(solution),
  challenge: v.exactOptional(challengeSchema),
};

export const termsSchema = record(termsEntries);

export type Goal = v.InferOutput<typeof goalSchema>;
export type Challenge = v.InferOutput<typeof challengeSchema>;
export type Terms = v.InferOutput<typeof termsSchema>;
