import * as v from 'valibot';
import { MAX_SIZE, type Organism } from '../../../systems/index.ts';
import { InputError } from '../../formats/input-error.ts';
import { parseScenario, writtenComposition, type WrittenComposition } from '../../formats/scenario.ts';
import { numeral } from '../../text/names.ts';
import type { Kind } from '../document.ts';

export const STAMP_LIMITS = { organisms: 10_000, name: 40 };

/** Stored and exported as a scenario with just these keys. */
export interface OwnStamp extends WrittenComposition {
  readonly name: string;
  readonly organisms: readonly Organism[];
}

const outlineSchema = v.object({
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(STAMP_LIMITS.name)),
  mods: v.exactOptional(v.unknown()),
  off: v.exactOptional(v.unknown()),
  rules: v.unknown(),
  organisms: v.pipe(v.array(v.unknown()), v.nonEmpty(), v.maxLength(STAMP_LIMITS.organisms)),
});

export const STAMP: Kind<OwnStamp> = {
  name: 'stamp',
  noun: 'stamp',
  parse(data) {
    const outline = v.safeParse(outlineSchema, data);
    if (!outline.success)
      throw new InputError(`A stamp needs a name of 1 to ${STAMP_LIMITS.name} characters.`);
    const { organisms = [], ...scenario } = parseScenario({ ...outline.output, size: MAX_SIZE });
    return { name: outline.output.name, ...writtenComposition(scenario), organisms };
  },
  naming: { longest: STAMP_LIMITS.name, renamed: (stamp, name) => ({ ...stamp, name }) },
};

export function checkStampSize(organisms: number): void {
  if (organisms === 0) throw new InputError('There is nobody in the rectangle to make a stamp of.');
  if (organisms > STAMP_LIMITS.organisms)
    throw new InputError(`A stamp holds at most ${numeral(STAMP_LIMITS.organisms)} organisms.`);
}
