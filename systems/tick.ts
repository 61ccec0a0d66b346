import { query } from 'bitecs';
import type { About } from './about.ts';
import { turned } from './grid/compass.ts';
import { checkTurn } from './world/plan.ts';
import type { World } from './world/world.ts';

tick.about = {
  name: 'tick',
  rule:
    'A fever counts down and, as it ends, starts the break; otherwise a break counts down. A ' +
    'compass turns when its clock reaches the interval. Newborns wait.',
  whenOff: 'Clocks and compasses stand.',
  reads: ['Sense', 'newborn', 'rules'],
  writes: ['Heading', 'Clocks', 'Infection'],
} satisfies About;

export function tick(world: World): void {
  checkTurn(world.plan, 'tick');
  const { Position, Heading, Sense, Clocks, Infection } = world.components;
  const [heading, sense, turn] = [Heading.value, Sense.value, Clocks.turn];
  const [feverLeft, breakLeft] = [Infection.left, Clocks.break];
  const {
    rules: { break: fullBreak, interval },
    newborn,
  } = world;

  const organisms = query(world, [Position, Heading, Sense, Clocks, Infection]);
  for (let at = 0; at < organisms.length; at++) {
    const entity = organisms[at];

    // The fever counts down. Its last Step starts the break, which counts down once there is no fever.
    const fever = feverLeft[entity];
    feverLeft[entity] = countDown(fever);
    breakLeft[entity] = when(fever === 1, fullBreak) + when(fever === 0, countDown(breakLeft[entity]));

    // The compass turns when its clock reaches the interval. A newborn, flagged 1, starts in the next Step.
    if (interval === 0) continue;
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
