/**
 * Many starts can end as the same find, so dealing out starts would let two shards report it. Instead every
 * find has one home shard, fixed by a number that the find itself gives. The first starts, the survey, may
 * turn into anything: every shard plays them and keeps the finds that are its own. A later start counts only
 * if its find has the start's own number, so only one shard has to play it.
 */
import type { Organism } from '../../../systems/index.ts';
import { Identification } from '../identify/identify.ts';
import type { Identity } from '../identify/identity.ts';
import { OpenPlane } from '../identify/open-plane.ts';
import { owns } from '../shard.ts';
import { canonicalForm } from './canonical.ts';
import { findOf, type Find } from './find.ts';
import { startAt } from './starts.ts';
import { compassSignature, shapeSignature } from './symmetry.ts';
import { SURVEY_STARTS, type Batch, type Search } from './search-plan.ts';

/** A start that grows past these is given up. So no find meets itself round the torus that it is saved on. */
const SMALL = { organisms: 32, across: 36 };
export function searchBatch(search: Search, { first, end }: Batch, plane = new OpenPlane()): Find[] {
  const { rules, seed, shard } = search;
  const homeOf = rules.threshold === null ? shapeSignature : compassSignature;
  const finds = new Map<string, Find>();
  for (let index = first; index < end; index++) {
    const start = startAt(seed, index, rules);
    const home = index < SURVEY_STARTS ? null : homeOf(start);
    if (home !== null && !owns(shard, home)) continue;

    const identity = watch(search, start, index, plane);
    if (!identity?.proved || (identity.kind !== 'orbits' && identity.kind !== 'drifts')) continue;
    const form = canonicalForm(plane, identity.period, rules);
    if (!form || !(home === null ? owns(shard, homeOf(form)) : homeOf(form) === home)) continue;
    const find = findOf(form, identity.period, rules, plane);
    finds.set(find.id, find);
  }
  return [...finds.values()];
}

/** `null` for a start that is given up. */
function watch(
  { rules, steps }: Search,
  organisms: Organism[],
  index: number,
  plane: OpenPlane,
): Identity | null {
  const identification = new Identification({ rules, compassSeed: index, organisms }, steps, plane);
  const mustKeepCount = index >= SURVEY_STARTS && rules.threshold !== null;
  for (;;) {
    const identity = identification.advance();
    if (identity) return identity;
    const { population, width, height } = plane.pose;
    if (population > SMALL.organisms || Math.max(width, height) > SMALL.across) return null;
    if (mustKeepCount && population !== organisms.length) return null;
  }
}
