import type { About } from './about.ts';
import { countNeighbors, hasCount, listWordsNear } from './grid/counts.ts';
import { withBorder } from './grid/field.ts';
import { birthCounts } from './rules.ts';
import { refreshIndex } from './world/direct-changes.ts';
import { startPlan } from './world/plan.ts';
import { markRunning } from './world/position-index.ts';
import type { World } from './world/world.ts';

freeze.about = {
  name: 'freeze',
  rule:
    'Starts a blank plan, fixes who is alive, infected or on a break, and counts the living ' +
    'neighbors of every site.',
  reads: ['Position', 'Infection', 'Clocks', 'rules', 'edges'],
  writes: ['alive', 'infected', 'recovering', 'neighbors'],
} satisfies About;

export function freeze(world: World): void {
  refreshIndex(world);
  const { field, edges, rules, index, plan } = world;
  const { Infection, Clocks } = world.components;
  const { alive, infected, recovering, neighbors } = startPlan(world);

  alive.set(index.occupied);
  // If a mod has started both the fever's clock and the break's, the organism counts as infected.
  markRunning(index, [Infection.left, infected], [Clocks.break, recovering]);

  // Nothing can happen far from life, unless the rules give birth with no neighbors.
  const surroundings = withBorder(field, edges, alive, plan.scratch.bordered);
  listWordsNear(field, hasCount(birthCounts(rules), 0) ? field.inside : surroundings, plan.active);
  countNeighbors(field, surroundings, plan.active, neighbors);
}
