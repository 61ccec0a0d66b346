/**
 * Organisms outside bodies, the recovering included, live or die by S. A site that was empty is born by B,
 * unless a body arrives there.
 *
 * Reads the frozen marks, `members` and `arrivals`. Marks `deaths` and `births`.
 */
import { select } from './grid/select.ts';
import { birthCounts, survivalCounts } from './rules.ts';
import { beginSystem } from './world/plan.ts';
import type { World } from './world/world.ts';

export function life({ field, rules, plan }: World): void {
  beginSystem(plan, 'life');
  const { alive, neighbors, members, arrivals, deaths, births } = plan.marks;

  select(plan.active, deaths).from(alive).except(members).withoutCount(neighbors, survivalCounts(rules));
  select(plan.active, births).allBut(field, alive, arrivals).withCount(neighbors, birthCounts(rules));
}
