/**
 * Infections, moves, deaths and births take effect together, and the plan's marks become the evidence.
 *
 * Reads the plan. Writes the organisms, the birth streams, the evidence and the generation.
 */
import { giveBirth } from './world/births.ts';
import { moveBodies } from './world/moves.ts';
import { kill, trimSpares } from './world/organisms.ts';
import { firstSite, withoutFirst } from './world/planes.ts';
import type { World } from './world/world.ts';

export function commit(world: World): void {
  startFevers(world);
  moveBodies(world);
  removeTheDead(world);
  deliverNewborns(world);
  trimSpares(world.organisms);

  const { plan } = world;
  [world.evidence, plan.marks] = [plan.marks, world.evidence];
  world.hasEvidence = true;
  world.generation++;
  plan.current = false;
}

/** Only new patients get `duration`: a running clock is never refreshed. */
function startFevers({ organisms: { index, Infection }, rules, plan: { marks, active } }: World): void {
  for (let at = 0; at < active.count; at++) {
    const word = active.words[at];
    for (
      let caught = marks.members[word] & ~marks.infected[word];
      caught !== 0;
      caught = withoutFirst(caught)
    ) {
      Infection.left[index[firstSite(word, caught)]] = rules.duration;
    }
  }
}

function removeTheDead({ organisms, plan: { marks, active } }: World): void {
  for (let at = 0; at < active.count; at++) {
    const word = active.words[at];
    for (let deaths = marks.deaths[word]; deaths !== 0; deaths = withoutFirst(deaths)) {
      kill(organisms, firstSite(word, deaths));
    }
  }
}

function deliverNewborns(world: World): void {
  const { newborn } = world.organisms.Clocks;
  const { marks, active } = world.plan;
  for (let at = 0; at < active.count; at++) {
    const word = active.words[at];
    for (let births = marks.births[word]; births !== 0; births = withoutFirst(births)) {
      newborn[giveBirth(world, firstSite(word, births))] = 1;
    }
  }
}
