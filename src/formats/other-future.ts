/** The `otherFuture` key of a document: a second script for the same opening, stored from where the two part. */
import * as v from 'valibot';
import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';
import { checkRun } from './scenario-checks.ts';
import { scriptEntrySchema } from './scenario-schema.ts';
import { setupOfScenario, type Scenario } from './scenario.ts';
import { listOf, record, wholeNumber } from './schema.ts';
import { restarts, sharedLength, type ScriptEntry } from './script.ts';

interface StoredFuture {
  /** How many entries it takes from the start of the document's own script. */
  readonly shared: number;
  /** What follows them. */
  readonly script: readonly ScriptEntry[];
}

export const otherFutureSchema = record({
  shared: v.optional(wholeNumber(0, LIMITS.jsonObjects), 0),
  script: v.optional(listOf(scriptEntrySchema), []),
});

/** Returns the other future's whole script, with the part that it shares. */
export function readOtherFuture(scenario: Scenario, { shared, script }: StoredFuture): ScriptEntry[] {
  const { length } = scenario.script;
  if (shared > length)
    throw new InputError(`otherFuture.shared: ${shared} is more than the script's length, ${length}`);
  if (script.some(restarts) || scenario.script.slice(shared).some(restarts))
    throw new InputError(
      'otherFuture: two futures have one opening, so any reset, clear or open must be among the shared entries',
    );
  const whole = [...scenario.script.slice(0, shared), ...script];
  checkRun(setupOfScenario(scenario), whole, (at) => `otherFuture.script[${at - shared}]`);
  return whole;
}

export function writeOtherFuture(
  script: readonly ScriptEntry[],
  other: readonly ScriptEntry[],
): StoredFuture {
  const shared = sharedLength(script, other);
  return { shared, script: other.slice(shared) };
}
