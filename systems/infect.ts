/**
 * Groups the eligible organisms that touch. A group is a body if any member is infected or is crowded by at
 * least `threshold` neighbors, and then all of it has the fever at once. The recovering take no part.
 *
 * Reads the frozen marks. Writes a row of `bodies` for each body, and marks `members`.
 */
import { findGroups } from './grid/groups.ts';
import { select } from './grid/select.ts';
import { feverCounts } from './rules.ts';
import { beginSystem } from './world/plan.ts';
import type { World } from './world/world.ts';

export function infect({ field, edges, rules, plan }: World): void {
  beginSystem(plan, 'infect');
  const { active, bodies } = plan;
  const { alive, infected, recovering, neighbors, members } = plan.marks;
  const { sources, strips } = plan.scratch;

  // The sources are the crowded and the infected. Without any, there is no need to look for groups.
  select(active, sources).from(alive).withCount(neighbors, feverCounts(rules));
  if (select(active, sources).plus(infected).isEmpty()) return;

  // Of the eligible, only those in a group with a source stay members.
  select(active, members).from(alive).except(recovering);
  bodies.count = findGroups(field, edges, members, sources, strips, bodies.pieces);
}
