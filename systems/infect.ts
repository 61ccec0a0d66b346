import type { About } from './about.ts';
import { findGroups } from './grid/groups.ts';
import { select } from './grid/select.ts';
import { feverCounts } from './rules.ts';
import { beginSystem } from './world/plan.ts';
import type { World } from './world/world.ts';

infect.about = {
  name: 'infect',
  rule:
    'Organisms that touch, unless on a break, form a body if one of them is infected or has at least ' +
    'the threshold of neighbors. Commit gives all of it the fever.',
  reads: ['alive', 'infected', 'recovering', 'neighbors', 'rules', 'edges'],
  writes: ['members', 'bodies'],
} satisfies About;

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
