/**
 * Infections, moves, deaths and births take effect together, and the plan's marks become the evidence.
 *
 * Reads the plan. Writes every component, the position index, the birth streams, the evidence and the generation.
 */
import { select } from './grid/select.ts';
import { drawCompass } from './openings/births.ts';
import { keepAsEvidence } from './world/evidence.ts';
import { moveBodies } from './world/moves.ts';
import { replaceOrganisms } from './world/organisms.ts';
import { beginSystem } from './world/plan.ts';
import type { World } from './world/world.ts';

export function commit(world: World): void {
  const { rules, index, newborn, plan } = world;
  beginSystem(plan, 'commit');
  const { Infection } = world.components;
  const { members, infected, deaths, births } = plan.marks;

  // Only new patients get the duration: a running clock is never refreshed.
  const patients = select(plan.active, plan.scratch.patients).from(members).except(infected);
  for (const site of patients.sites()) Infection.left[index.entities[site]] = rules.duration;

  moveBodies(world);

  const [dead, born] = [select(plan.active, deaths).sites(), select(plan.active, births).sites()];
  replaceOrganisms(world, dead, born);
  newborn.fill(0);
  for (const site of born) {
    drawCompass(world, site);
    newborn[index.entities[site]] = 1;
  }

  keepAsEvidence(world);
  world.generation++;
}
