/** The shape of a scenario. What one value implies for another is checked in scenario-checks.ts. */
import * as v from 'valibot';
import { HEADINGS } from '../../systems/world/compass.ts';
import { MAX_SEED } from '../../systems/world/draw.ts';
import { MAX_SIZE, MIN_SIZE } from '../../systems/world/field.ts';
import { DEFAULT_SPACING, MIN_SPACING } from '../../systems/world/fleet.ts';
import { DEFAULT_TRAITS } from '../../systems/world/organisms.ts';
import { DEFAULT_RULES, MAX_CLOCK, RULE_RANGES } from '../../systems/world/rules.ts';
import { readLifeRule } from './life-rule.ts';
import {
  expected,
  fraction,
  listOf,
  oneKeyOf,
  oneOf,
  readBy,
  record,
  stepCount,
  text,
  wholeNumber,
} from './schema.ts';

export const DEFAULT_SIZE = 120;
export const LONGEST_NAME = 200;
export const DEFAULT_SEED = 1;
export const DEFAULT_DENSITY = 0.25;

const coordinate = wholeNumber(0, MAX_SIZE - 1);
const length = wholeNumber(1, MAX_SIZE);
const seed = v.optional(wholeNumber(0, MAX_SEED), DEFAULT_SEED);
const edges = oneOf(['torus', 'bounded']);
const yes = v.literal(true, expected('true'));

export const pointSchema = v.strictTuple([coordinate, coordinate], 'expected [x, y]');
export const rectangleSchema = v.strictTuple(
  [coordinate, coordinate, length, length],
  'expected [x, y, width, height]',
);

const traitEntries = {
  heading: v.exactOptional(wholeNumber(0, HEADINGS - 1)),
  sense: v.exactOptional(oneOf([1, -1])),
  turn: v.exactOptional(wholeNumber(0, MAX_CLOCK - 1)),
  infection: v.exactOptional(wholeNumber(0, MAX_CLOCK)),
  break: v.exactOptional(wholeNumber(0, MAX_CLOCK)),
};
const traitsAtSite = record({ x: coordinate, y: coordinate, ...traitEntries });
const organism = v.pipe(
  traitsAtSite,
  v.transform(({ x, y, ...traits }) => ({ x, y, ...DEFAULT_TRAITS, ...traits })),
);

const { threshold, duration, break: rest, interval } = RULE_RANGES;
export const ruleSchemas = {
  life: v.exactOptional(readBy(readLifeRule)),
  threshold: v.exactOptional(v.nullable(wholeNumber(threshold.min, threshold.max, 'null for off'))),
  duration: v.exactOptional(wholeNumber(duration.min, duration.max)),
  break: v.exactOptional(wholeNumber(rest.min, rest.max)),
  interval: v.exactOptional(wholeNumber(interval.min, interval.max)),
};
export const ruleChangesSchema = record(ruleSchemas);

const openingEntries = {
  size: v.optional(wholeNumber(MIN_SIZE, MAX_SIZE), DEFAULT_SIZE),
  compassSeed: seed,
  soup: v.exactOptional(record({ worldSeed: seed, density: v.optional(fraction(), DEFAULT_DENSITY) })),
  fleet: v.exactOptional(
    record({ worldSeed: seed, spacing: v.optional(wholeNumber(MIN_SPACING, MAX_SIZE), DEFAULT_SPACING) }),
  ),
  cells: v.exactOptional(listOf(pointSchema)),
  organisms: v.exactOptional(listOf(organism)),
};

export const scriptEntrySchema = oneKeyOf({
  step: stepCount(),
  paint: pointSchema,
  erase: pointSchema,
  set: traitsAtSite,
  brush: record({
    tool: oneOf(['paint', 'erase', 'set']),
    sites: listOf(pointSchema),
    traits: v.exactOptional(record(traitEntries)),
  }),
  place: listOf(organism),
  wipe: rectangleSchema,
  rules: ruleChangesSchema,
  edges,
  reset: yes,
  clear: yes,
  open: record(openingEntries),
});

/** Saves, presets and puzzles add keys of their own to these. */
export const scenarioEntries = {
  name: v.exactOptional(text(LONGEST_NAME)),
  description: v.exactOptional(text(10_000)),
  ...openingEntries,
  edges: v.optional(edges, 'torus'),
  rules: v.pipe(
    v.optional(ruleChangesSchema, {}),
    v.transform((rules) => ({ ...DEFAULT_RULES, ...rules })),
  ),
  script: v.optional(listOf(scriptEntrySchema), []),
};
