/**
 * Runs every survivor's clocks. A fever counts down and, as it ends, starts the break; otherwise a break
 * counts down. Every `interval` Steps a compass turns one place in its sense. Newborns wait for the next Step.
 *
 * Reads Sense. Writes Infection, Clocks and Heading.
 */
import { turned } from './world/compass.ts';
import { allEntities } from './world/organisms.ts';
import { oneIfSet } from './world/planes.ts';
import type { World } from './world/world.ts';

export function tick({ organisms, rules }: World): void {
  const { turn, newborn, break: breakLeft } = organisms.Clocks;
  const feverLeft = organisms.Infection.left;
  const heading = organisms.Heading.value;
  const sense = organisms.Sense.value;
  const { interval, break: fullBreak } = rules;
  const turning = oneIfSet(interval);

  // Conditions are written as factors of 0 or 1, because branches on random clocks are slow.
  const entities = allEntities(organisms);
  for (let at = 0; at < entities.length; at++) {
    const entity = entities[at];
    const fever = feverLeft[entity];
    const feverEnds = 1 - oneIfSet(fever - 1);
    feverLeft[entity] = fever - oneIfSet(fever);
    breakLeft[entity] += feverEnds * fullBreak - oneIfSet(breakLeft[entity]);

    const elapsed = turn[entity] + turning * (1 - newborn[entity]);
    const due = turning - turning * oneIfSet(elapsed - interval);
    turn[entity] = elapsed - due * interval;
    heading[entity] = turned(heading[entity], due * sense[entity]);
    newborn[entity] = 0;
  }
}
