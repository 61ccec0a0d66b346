import { compositionOf, type Organism } from '../../../systems/index.ts';
import { CycleWatch } from '../identify/cycle-watch.ts';
import type { Verdict } from '../identify/identity.ts';
import { OpenPlane } from '../identify/open-plane.ts';
import { owns } from '../shard.ts';
import { canonicalForm } from './canonical.ts';
import { findOf, type Find } from './find.ts';
import { startAt } from './starts.ts';
import type { Batch, Search } from './search-plan.ts';

/** A start that outgrows these limits is given up, so that no find can meet itself round the torus that it is saved on. */
const SMALL = { organisms: 32, across: 36 };
/** Plays the shard's own starts. Many starts can end as the same find, so shards may report the same one. */
export function searchBatch(search: Search, { first, end }: Batch, plane = new OpenPlane()): Find[] {
  const { rules, seed, shard } = search;
  const finds = new Map<string, Find>();
  for (let index = first; index < end; index++) {
    const identity = owns(shard, index) ? watch(search, startAt(seed, index, rules), index, plane) : null;
    if (!identity?.proved || (identity.kind !== 'orbits' && identity.kind !== 'drifts')) continue;
    const form = canonicalForm(plane, identity.period, rules);
    const find = form && findOf(form, identity.period, search, plane);
    if (find) finds.set(find.id, find);
  }
  return [...finds.values()];
}

/** `null` for a start that is given up. */
function watch(search: Search, organisms: Organism[], index: number, plane: OpenPlane): Verdict | null {
  const whole = new CycleWatch(
    { ...compositionOf(search), compassSeed: index, organisms },
    search.steps,
    plane,
  );
  for (;;) {
    const identity = whole.advance();
    if (identity) return identity;
    const { population, width, height } = plane.pose;
    if (population > SMALL.organisms || Math.max(width, height) > SMALL.across) return null;
  }
}
