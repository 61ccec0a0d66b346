/**
 * Runs every survivor's clocks. A fever counts down and, as it ends, starts the break; otherwise a break
 * counts down. Every `interval` Steps a compass turns one place in its sense. Newborns wait for the next Step.
 *
 * Reads Sense. Writes Infection, Clocks and Heading.
 */
import { query } from 'bitecs';
import { turned } from './grid/compass.ts';
import type { World } from './world/world.ts';

export function tick(world: World): void {
  const { Position, Heading, Sense, Clocks, Infection } = world.components;
  const { rules, newborn } = world;

  for (const entity of query(world, [Position, Heading, Sense, Clocks, Infection])) {
    if (newborn[entity]) continue;

    if (Infection.left[entity] > 0) {
      Infection.left[entity]--;
      if (Infection.left[entity] === 0) Clocks.break[entity] = rules.break;
    } else if (Clocks.break[entity] > 0) Clocks.break[entity]--;

    if (rules.interval > 0 && ++Clocks.turn[entity] >= rules.interval) {
      Clocks.turn[entity] = 0;
      Heading.value[entity] = turned(Heading.value[entity], Sense.value[entity]);
    }
  }
}
