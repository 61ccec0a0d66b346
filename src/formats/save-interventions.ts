/** What mods did in the last Step, and why. Sites are stored as y × size + x. */
import * as v from 'valibot';
import {
  CHANGE_KINDS,
  LONGEST_REASON,
  MAX_SIZE,
  pointOf,
  RULING_KINDS,
  siteAt,
  SYSTEM_ORDER,
  type Act,
  type Field,
  type Interventions,
} from '../../systems/index.ts';
import { InputError } from './input-error.ts';
import { listOf, oneOf, record, text, wholeNumber } from './schema.ts';

const sites = listOf(wholeNumber(0, MAX_SIZE ** 2 - 1));
const words = v.nullable(text(LONGEST_REASON));
const actsOf = (kinds: readonly Act['kind'][]): v.GenericSchema<unknown, Act[]> =>
  listOf(record({ kind: oneOf(kinds), mod: words, reason: words, sites, targets: v.exactOptional(sites) }));

export const interventionsSchema: v.GenericSchema<unknown, Interventions> = record({
  before: actsOf(CHANGE_KINDS),
  rulings: actsOf(RULING_KINDS),
  after: actsOf(CHANGE_KINDS),
  off: listOf(oneOf(SYSTEM_ORDER)),
});

export function writeInterventions(field: Field, interventions: Interventions): Interventions {
  return withSites(interventions, (site) => {
    const [x, y] = pointOf(field, site);
    return y * field.size + x;
  });
}

export function readInterventions(field: Field, stored: Interventions): Interventions {
  const { size } = field;
  const isWhole = ({ kind, sites: from, targets }: Act): boolean =>
    targets?.length === (kind === 'move' ? from.length : undefined);
  if (![...stored.before, ...stored.after].every(isWhole)) throw new InputError('interventions are damaged');
  return withSites(stored, (place) => {
    if (place >= size * size) throw new InputError('interventions name a site off the field');
    return siteAt(field, place % size, Math.floor(place / size));
  });
}

function withSites(
  { before, rulings, after, off }: Interventions,
  change: (site: number) => number,
): Interventions {
  const changed = (acts: readonly Act[]): Act[] =>
    acts.map((act) => ({
      ...act,
      sites: act.sites.map(change),
      ...(act.targets && { targets: act.targets.map(change) }),
    }));
  return { before: changed(before), rulings: changed(rulings), after: changed(after), off };
}
