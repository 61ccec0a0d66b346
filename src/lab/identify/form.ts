/** What makes two objects the same one, wherever they are, however they are turned, and in whichever phase. */
import {
  DEFAULT_TRAITS,
  isPlain,
  mix,
  rulebookOf,
  type Composition,
  type ModEntry,
  type Organism,
  type Rules,
  type RuleValues,
} from '../../../systems/index.ts';
import { orientationsOf, spell } from './symmetry.ts';

/** The one phase and orientation that stands for a cycle. Compasses count only if `hasFever`. */
export function formOf(
  phases: readonly (readonly Organism[])[],
  hasFever: boolean,
  rules: Rules,
): Organism[] {
  // No symmetry changes the weight, so only the lightest phases have to be turned and compared.
  const weights = phases.map((phase) => (hasFever ? clockTotal(phase) : phase.length));
  const lightest = weights.reduce((least, weight) => Math.min(least, weight));

  // Traits that have no effect here are set to their defaults, so that they do not tell two objects apart.
  const { heading, sense, turn } = DEFAULT_TRAITS;
  const unused = hasFever ? rules.interval === 0 && { sense } : { heading, sense, turn };
  return phases
    .filter((_, at) => weights[at] === lightest)
    .flatMap(orientationsOf)
    .map((form) => form.map((one) => ({ ...one, ...unused })))
    .map((form) => ({ form, spelling: spell(form) }))
    .reduce((first, other) => (other.spelling < first.spelling ? other : first)).form;
}

/** The sites alone, spelled alike in every orientation. */
export function shapeOf(sites: readonly Pick<Organism, 'x' | 'y'>[]): string {
  return orientationsOf(sites.map(({ x, y }) => ({ x, y, ...DEFAULT_TRAITS })))
    .map((form) => form.map(({ x, y }) => `${x},${y}`).join(' '))
    .sort()[0];
}

function clockTotal(organisms: readonly Organism[]): number {
  return organisms.reduce((sum, one) => sum + one.turn + one.infection + one.break, 0);
}

function spellComposition(composition: Composition): string {
  const rules: RuleValues = composition.rules;
  const values = rulebookOf(composition).rules.map(({ name }) => rules[name]);
  const lists = isPlain(composition) ? [] : [composition.mods.map(spellMod), composition.off.toSorted()];
  return JSON.stringify([rules.life, ...values, ...lists]);
}

/** The source decides all the rest. */
function spellMod(mod: ModEntry): string {
  return typeof mod === 'string' ? mod : mod.source;
}

/** A hash of 64 bits, so that millions of finds get different ids. With no form, it is the rulebook's own. */
export function idOf(composition: Composition, form: readonly Organism[] = []): string {
  const text = spellComposition(composition) + spell(form);
  let [high, low] = [1, 2];
  for (let at = 0; at < text.length; at++) {
    high = mix(high ^ text.charCodeAt(at));
    low = mix(low + high);
  }
  // The id avoids forms that a spreadsheet would read as a number: digits alone, or digits around an e.
  return [high, low].map((half) => (half >>> 0).toString(36).padStart(7, '0')).join('-');
}
