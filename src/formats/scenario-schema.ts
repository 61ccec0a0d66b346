/** The shape of a scenario. What one value implies for another is checked in scenario-checks.ts. */
import * as v from 'valibot';
import {
  byRule,
  byTrait,
  DEFAULT_RULES,
  DEFAULT_SPACING,
  DEFAULT_TRAITS,
  MAX_SEED,
  MAX_SIZE,
  MIN_SIZE,
  MIN_SPACING,
  type Rules,
  type Traits,
} from '../../systems/index.ts';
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
export const LONGEST_DESCRIPTION = 10_000;
export const DEFAULT_SEED = 1;
export const DEFAULT_DENSITY = 0.25;

/** How people type a rule that is off. */
export const OFF = /^(off|null|none)$/i;

type EntriesFor<Values> = {
  [Key in keyof Values]: v.ExactOptionalSchema<v.GenericSchema<unknown, Values[Key]>, undefined>;
};

const coordinate = wholeNumber(0, MAX_SIZE - 1);
const length = wholeNumber(1, MAX_SIZE);
const seed = v.optional(wholeNumber(0, MAX_SEED), DEFAULT_SEED);
const edges = oneOf(['torus', 'bounded']);
const flag = v.optional(v.boolean(expected('true or false')), false);
const yes = v.literal(true, expected('true'));

export const pointSchema = v.strictTuple([coordinate, coordinate], 'expected [x, y]');
export const rectangleSchema = v.strictTuple(
  [coordinate, coordinate, length, length],
  'expected [x, y, width, height]',
);

const traitEntries = byTrait((trait) =>
  v.exactOptional('oneOf' in trait ? oneOf(trait.oneOf) : wholeNumber(0, trait.max)),
) as EntriesFor<Traits>;
const traitsAtSite = record({ x: coordinate, y: coordinate, ...traitEntries });
const organism = v.pipe(
  traitsAtSite,
  v.transform(({ x, y, ...traits }) => ({ x, y, ...DEFAULT_TRAITS, ...traits })),
);

const ruleSchemas = {
  life: v.exactOptional(readBy(readLifeRule)),
  ...byRule(({ min, max, canBeOff }) =>
    v.exactOptional(canBeOff ? v.nullable(wholeNumber(min, max, 'null for off')) : wholeNumber(min, max)),
  ),
} as EntriesFor<Rules>;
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
  move: record({
    area: rectangleSchema,
    to: pointSchema,
    flip: flag,
    turns: v.optional(wholeNumber(0, 3), 0),
  }),
  setCluster: record({ site: pointSchema, traits: record(traitEntries), eligibleOnly: flag }),
  rules: ruleChangesSchema,
  edges,
  reset: yes,
  clear: yes,
  open: record(openingEntries),
});

/** Saves, presets and puzzles add keys of their own to these. */
export const scenarioEntries = {
  name: v.exactOptional(text(LONGEST_NAME)),
  description: v.exactOptional(text(LONGEST_DESCRIPTION)),
  ...openingEntries,
  edges: v.optional(edges, 'torus'),
  rules: v.pipe(
    v.optional(ruleChangesSchema, {}),
    v.transform((rules) => ({ ...DEFAULT_RULES, ...rules })),
  ),
  script: v.optional(listOf(scriptEntrySchema), []),
};
