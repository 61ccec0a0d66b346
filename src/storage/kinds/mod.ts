import * as v from 'valibot';
import { pinnedTestSchema, TRIAL_LIMITS } from '../../formats/pinned-test.ts';
import type { Kind } from '../document.ts';

const LONGEST_NAME = 40;

/** The source is kept as it was typed, so it may be broken, or past the limit of what a run can carry. */
const modSchema = v.object({
  /** What lists call it. A run goes by the name in the source. */
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_NAME)),
  source: v.string(),
  tests: v.pipe(v.array(pinnedTestSchema), v.maxLength(TRIAL_LIMITS.tests)),
});

export type StoredMod = v.InferOutput<typeof modSchema>;

export const MOD: Kind<StoredMod> = {
  name: 'mod',
  noun: 'mod',
  parse: (data) => v.parse(modSchema, data),
  naming: { longest: LONGEST_NAME, renamed: (mod, name) => ({ ...mod, name }) },
};
