/** What the Atlas was asked. Its answers are exact, so they are worked out again and not stored. */
import * as v from 'valibot';
import { parseScenario, writtenComposition } from '../../formats/scenario.ts';
import type { Kind } from '../document.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const axis = v.tuple([v.string(), v.string()]);
const mapSchema = v.object({
  scenario: v.pipe(
    v.unknown(),
    v.transform((data) => parseScenario(data)),
  ),
  /** Each with its name and its values, as they are typed. */
  axes: v.pipe(v.array(axis), v.minLength(1), v.maxLength(2)),
  seeds: count,
  steps: count,
  measure: v.optional(v.string()),
  isCurve: v.optional(v.boolean()),
  /** The label of the button that it began from. */
  source: v.string(),
  /** Whether its axes, seeds or Steps have been changed since. */
  isCustom: v.boolean(),
  name: v.optional(v.string()),
});
const searchSchema = v.pipe(
  v.object({
    mods: v.exactOptional(v.unknown()),
    off: v.exactOptional(v.unknown()),
    rules: v.unknown(),
    seed: count,
  }),
  v.transform(({ seed, ...composition }) => ({ ...writtenComposition(parseScenario(composition)), seed })),
);

export type StoredMap = v.InferOutput<typeof mapSchema>;
export type SearchRequest = v.InferOutput<typeof searchSchema>;

export const MAP: Kind<StoredMap> = {
  name: 'map',
  noun: 'map',
  parse: (data) => v.parse(mapSchema, data),
  naming: { longest: 80, renamed: (map, name) => ({ ...map, name }) },
  isWatched: ({ isCustom, name }) => !isCustom && name === undefined,
};

export const SEARCH: Kind<SearchRequest> = {
  name: 'search',
  noun: 'search',
  parse: (data) => v.parse(searchSchema, data),
  isWatched: () => true,
};
