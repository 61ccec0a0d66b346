/** The shape of a scenario. What one value implies for another, a mod for its keys too, is checked in scenario-checks.ts. */
import * as v from 'valibot';
import {
  byRule,
  DEFAULT_SPACING,
  DEFAULT_TRAITS,
  MAX_SEED,
  MAX_SIZE,
  MIN_SIZE,
  MIN_SPACING,
  TRAITS,
  type DeclaredRule,
  type ModEntry,
  type Organism,
  type SourceMod,
  type RuleChanges,
  type Traits,
} from '../../systems/index.ts';
import { readLifeRule } from './life-rule.ts';
import { MOD_LIMITS } from './limits.ts';
import {
  expected,
  flag,
  fraction,
  isObject,
  listOf,
  oneKeyOf,
  oneOf,
  openRecord,
  readBy,
  record,
  stepCount,
  text,
  wholeNumber,
  type Schema,
} from './schema.ts';
import { sourceModSchema } from './source-mod.ts';

export const DEFAULT_SIZE = 120;
export const LONGEST_NAME = 200;
export const LONGEST_DESCRIPTION = 10_000;
export const DEFAULT_SEED = 1;
export const DEFAULT_DENSITY = 0.25;

/** How people type a rule that is off. */
export const OFF = /^(off|null|none)$/i;

const LONGEST_MOD_NAME = 40;
const MOST_NAMES = 64;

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

const traitEntries = Object.fromEntries(
  TRAITS.map((trait) => [
    trait.name,
    v.exactOptional(trait.oneOf ? oneOf(trait.oneOf) : wholeNumber(0, trait.max)),
  ]),
);
const traits = openRecord(traitEntries) as Schema<Partial<Traits>>;
const traitsAtSite = openRecord({ x: coordinate, y: coordinate, ...traitEntries });
const organism = v.pipe(
  traitsAtSite,
  v.transform(({ x, y, ...rest }): Organism => ({ x, y, ...DEFAULT_TRAITS, ...rest })),
);

export function ruleSchema({ min, max, canBeOff }: DeclaredRule): Schema<number | null> {
  return canBeOff ? v.nullable(wholeNumber(min, max, 'null for off')) : wholeNumber(min, max);
}

export const ruleChangesSchema = openRecord({
  life: v.exactOptional(readBy(readLifeRule)),
  ...byRule((rule) => v.exactOptional(ruleSchema(rule))),
}) as Schema<RuleChanges>;

const name = v.pipe(
  text(LONGEST_MOD_NAME),
  v.regex(/^[\w-]+$/, expected('a name of letters, digits and hyphens')),
);
const names = v.pipe(listOf(name), v.maxLength(MOST_NAMES, `is past the limit of ${MOST_NAMES} names`));

const withSource = (mods: ModEntry[]): SourceMod[] => mods.filter((mod) => typeof mod !== 'string');
const fieldsOf = ({ components = {} }: SourceMod): string[] => Object.values(components).flatMap(Object.keys);

export const modsSchema: Schema<ModEntry[]> = v.pipe(
  listOf<ModEntry>(v.lazy((entry) => (isObject(entry) ? sourceModSchema : name))),
  v.maxLength(MOST_NAMES, `is past the limit of ${MOST_NAMES} names`),
  v.check(
    (mods) => withSource(mods).length <= MOD_LIMITS.mods,
    `a run can carry the source of at most ${MOD_LIMITS.mods} mods`,
  ),
  v.check(
    (mods) => withSource(mods).flatMap(fieldsOf).length <= MOD_LIMITS.fields,
    `the components of a run's own mods can have at most ${MOD_LIMITS.fields} fields in all`,
  ),
);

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
    traits: v.exactOptional(traits),
  }),
  place: listOf(organism),
  wipe: rectangleSchema,
  move: record({
    area: rectangleSchema,
    to: pointSchema,
    flip: v.optional(flag, false),
    turns: v.optional(wholeNumber(0, 3), 0),
  }),
  setCluster: record({ site: pointSchema, traits, eligibleOnly: v.optional(flag, false) }),
  rules: ruleChangesSchema,
  mods: modsSchema,
  off: names,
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
  mods: v.exactOptional(modsSchema),
  off: v.exactOptional(names),
  rules: v.optional(ruleChangesSchema, {}),
  script: v.optional(listOf(scriptEntrySchema), []),
};
