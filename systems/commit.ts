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
  replaceTheDead(world);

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

/** Word by word, so that a newborn takes the entity of a near neighbor and memory is still read in order. */
function replaceTheDead(world: World): void {
  const { organisms } = world;
  const { marks, active } = world.plan;
  for (let at = 0; at < active.count; at++) {
    const word = active.words[at];
    for (let deaths = marks.deaths[word]; deaths !== 0; deaths = withoutFirst(deaths)) {
      kill(organisms, firstSite(word, deaths));
    }
    for (let births = marks.births[word]; births !== 0; births = withoutFirst(births)) {
      organisms.Clocks.newborn[giveBirth(world, firstSite(word, births))] = 1;
    }
  }
  trimSpares(organisms);
}
