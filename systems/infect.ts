import type { About } from './about.ts';
import { findGroups } from './grid/groups.ts';
import { rewrite } from './grid/site-sets.ts';
import { feverCounts } from './rules.ts';
import { startBodies } from './world/bodies.ts';
import { beginSystem } from './world/plan.ts';
import type { World } from './world/world.ts';

infect.about = {
  name: 'infect',
  rule:
    'Organisms that touch, unless on a break, form a body if one of them is infected or has at least ' +
    'the threshold of neighbors. Commit gives all of it the fever.',
  whenOff: 'There are no bodies. The ill face Life like anyone, and their clocks run.',
  reads: ['alive', 'infected', 'recovering', 'exempt', 'neighbors', 'rules', 'edges'],
  writes: ['members', 'bodies', 'bodies.votes', 'bodies.direction', 'bodies.outcome'],
} satisfies About;

export function infect({ field, edges, rules, plan }: World): void {
  beginSystem(plan, 'infect');
  const { active, bodies, exempt } = plan;
  const { alive, infected, recovering, neighbors, members } = plan.marks;
  const { sources, strips } = plan.scratch;

  // The sources are the crowded and the infected. Without any, there is no need to look for groups.
  rewrite(sources, active).from(alive).withCount(neighbors, feverCounts(rules));
  if (rewrite(sources, active).plus(infected).isEmpty()) return;

  // Of the eligible, only those in a group with a source stay members.
  rewrite(members, active).from(alive).except(recovering).except(exempt);
  startBodies(bodies, findGroups(field, edges, members, sources, strips, bodies.pieces));
}
