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
import { isObject, listOf, oneOf, record, text, wholeNumber } from '../formats/schema.ts';

export const PUZZLE_LIMITS = { size: 64, steps: 1000, edits: 20, goals: 12, areas: 64 } as const;
export const SITE_TOOLS = ['place', 'turn', 'flip', 'break', 'remove'] as const;

export type SiteTool = (typeof SITE_TOOLS)[number];

type Schema<Output> = v.GenericSchema<unknown, Output>;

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
  place: record({ tool: v.literal('place'), site: pointSchema }),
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
  placed: v.optional(
    record({ heading: v.exactOptional(heading), sense: v.exactOptional(oneOf([1, -1])) }),
    {},
  ),
});

export const termsSchema = record({
  goals: fewOf(goalSchema, 1, PUZZLE_LIMITS.goals),
  steps: wholeNumber(1, PUZZLE_LIMITS.steps),
  budget: budgetSchema,
  par: v.exactOptional(wholeNumber(1, PUZZLE_LIMITS.edits)),
  hint: v.exactOptional(text(1000)),
  insight: v.exactOptional(text(1000)),
  select: v.exactOptional(pointSchema),
  solution: v.exactOptional(fewOf(editSchema, 1, PUZZLE_LIMITS.edits)),
});

export type Goal = v.InferOutput<typeof goalSchema>;
export type Terms = v.InferOutput<typeof termsSchema>;
