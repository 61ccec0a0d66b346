import * as v from 'valibot';
import { isLoop } from '../../../formats/embed.ts';
import { InputError } from '../../../formats/input-error.ts';
import { quote } from '../../../formats/quote.ts';
import type { Scenario } from '../../../formats/scenario.ts';
import { expected, flag, listOf, parseWith, record } from '../../../formats/schema.ts';
import { branchOfScenario, entriesOf } from '../../../history/branch.ts';
import { dialsOf } from '../../panels/player/dials.ts';

const text = v.string(expected('text'));
const isRange = (value: unknown): boolean => Array.isArray(value) && value.length === 2 && isLoop(value);

const optionsSchema = record({
  autoplay: v.optional(flag),
  loop: v.nullish(v.custom(isRange, expected('two generations, the lower first'))),
  sliders: v.optional(listOf(text)),
  plot: v.optional(flag),
  seeds: v.optional(flag),
  game: v.optional(text),
  onGeneration: v.optional(v.function(expected('a function'))),
});

/** An embed's address passes over what it does not know, but a program is told. */
export function checkOptions(options: unknown, scenario: Scenario): void {
  const { sliders = [] } = parseWith(optionsSchema, options);
  const branch = branchOfScenario(scenario);
  const names = dialsOf({ origin: branch.origin, edits: entriesOf(branch) }).map(({ name }) => name);
  const stray = sliders.find((name) => !names.includes(name));
  if (stray !== undefined)
    throw new InputError(`sliders: this run has no ${quote(stray)}, only ${names.join(', ')}`);
}
