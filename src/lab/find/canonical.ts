import { DEFAULT_TRAITS, type Organism, type Rules } from '../../../systems/index.ts';
import type { OpenPlane } from '../identify/open-plane.ts';
import { REACH } from '../identify/specimen.ts';
import { orientationsOf, spell } from './symmetry.ts';

/**
 * The one phase and orientation that stands for the proved cycle that the plane is in. It is `null` for
 * parts that never come near each other, since each of those is a find by itself.
 */
export function canonicalForm(plane: OpenPlane, period: number, rules: Rules): Organism[] | null {
  let phases: Organism[][] = [];
  let hasFever = false;
  while (phases.length < period) {
    phases.push(plane.organisms());
    hasFever ||= plane.nextFacts().fever;
    plane.step();
  }
  if (!phases.some(hangsTogether)) return null;

  // No symmetry changes the weight, so only the lightest phases have to be turned and compared.
  const weights = phases.map((phase) => (hasFever ? clockTotal(phase) : phase.length));
  const lightest = weights.reduce((least, weight) => Math.min(least, weight));
  phases = phases.filter((_, at) => weights[at] === lightest);

  // Traits that have no effect here are set to their defaults, so that they do not tell two finds apart.
  const { heading, sense, turn } = DEFAULT_TRAITS;
  const unused = hasFever ? rules.interval === 0 && { sense } : { heading, sense, turn };
  return phases
    .flatMap(orientationsOf)
    .map((form) => form.map((one) => ({ ...one, ...unused })))
    .map((form) => ({ form, spelling: spell(form) }))
    .reduce((first, other) => (other.spelling < first.spelling ? other : first)).form;
}

function clockTotal(organisms: readonly Organism[]): number {
  return organisms.reduce((sum, one) => sum + one.turn + one.infection + one.break, 0);
}

function hangsTogether(organisms: readonly Organism[]): boolean {
  const reached = new Set([organisms[0]]);
  for (const from of reached) {
    for (const to of organisms) {
      if (Math.abs(from.x - to.x) <= REACH && Math.abs(from.y - to.y) <= REACH) reached.add(to);
    }
  }
  return reached.size === organisms.length;
}
