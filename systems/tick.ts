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
  const { left: feverLeft } = Infection;
  const { break: breakLeft, turn } = Clocks;
  const { break: fullBreak, interval } = world.rules;
  const { value: heading } = Heading;
  const { value: sense } = Sense;
  const { newborn } = world;

  const organisms = query(world, [Position, Heading, Sense, Clocks, Infection]);
  for (let at = 0; at < organisms.length; at++) {
    const entity = organisms[at];
    const fever = feverLeft[entity];
    feverLeft[entity] = countDown(fever);
    breakLeft[entity] = when(fever === 1, fullBreak) + when(fever === 0, countDown(breakLeft[entity]));

    if (interval === 0) continue;
    // A newborn's compass waits. Its other clocks are at 0 anyway.
    const elapsed = turn[entity] + 1 - newborn[entity];
    turn[entity] = elapsed;
    if (elapsed >= interval) {
      turn[entity] = 0;
      heading[entity] = turned(heading[entity], sense[entity]);
    }
  }
}

function countDown(clock: number): number {
  return clock - when(clock > 0, 1);
}

/** `value` if the condition holds, or else 0. It is quicker than an `if` whose outcome the processor cannot guess. */
function when(condition: boolean, value: number): number {
  return Math.imul(Number(condition), value);
}
