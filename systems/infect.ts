/**
 * Groups the eligible organisms that touch. A group is a body if any member is infected or is crowded by at
 * least `threshold` neighbors, and then all of it has the fever at once. The recovering take no part.
 *
 * Reads the frozen marks. Writes a row of `bodies` for each body, and marks `members`.
 */
import { findGroups, markPieces } from './grid/groups.ts';
import { select } from './grid/select.ts';
import { feverCounts } from './rules.ts';
import { beginSystem } from './world/plan.ts';
import type { World } from './world/world.ts';

export function infect({ field, edges, rules, plan }: World): void {
  beginSystem(plan, 'infect');
  const { active, bodies } = plan;
  const { alive, infected, recovering, neighbors, members } = plan.marks;
  const { eligible, sources, strips } = plan.scratch;

  select(active, eligible).from(alive).except(recovering);
  const crowded = select(active, sources).from(eligible).withCount(neighbors, feverCounts(rules));
  if (crowded.plus(infected).isEmpty()) return;

  bodies.count = findGroups(field, edges, eligible, sources, strips, bodies.pieces);
  markPieces(bodies.pieces, members);
}
