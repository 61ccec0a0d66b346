import type { About } from './about.ts';
import { rewrite } from './grid/site-sets.ts';
import { birthCounts, survivalCounts } from './rules.ts';
import { beginSystem } from './world/plan.ts';
import type { World } from './world/world.ts';

life.about = {
  name: 'life',
  rule:
    'Organisms outside bodies live or die by the Life rule and their frozen counts. An empty site ' +
    'is born by the same rule, unless a body arrives there.',
  whenOff: 'Life gives no birth and no death.',
  reads: ['alive', 'neighbors', 'members', 'arrivals', 'rules'],
  writes: ['deaths', 'births'],
} satisfies About;

export function life({ field, rules, plan }: World): void {
  beginSystem(plan, 'life');
  const { alive, neighbors, members, arrivals, deaths, births } = plan.marks;

  rewrite(deaths, plan.active).from(alive).except(members).withoutCount(neighbors, survivalCounts(rules));
  rewrite(births, plan.active).allBut(field, alive, arrivals).withCount(neighbors, birthCounts(rules));
}
