import { arbitrate } from './arbitrate.ts';
import { commit } from './commit.ts';
import { freeze } from './freeze.ts';
import { infect } from './infect.ts';
import { life } from './life.ts';
import { tick } from './tick.ts';
import { vote } from './vote.ts';
import type { Plan } from './world/plan.ts';
import type { World } from './world/world.ts';

/** Decides the next Step without changing the world. The inspector reads the plan that `step` will apply. */
export function decide(world: World): Plan {
  if (!world.plan.current) {
    freeze(world);
    infect(world);
    vote(world);
    arbitrate(world);
    life(world);
    world.plan.current = true;
  }
  return world.plan;
}

export function step(world: World): void {
  decide(world);
  commit(world);
  tick(world);
}
