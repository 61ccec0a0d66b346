/**
 * Each member adds a unit vector along its heading, and its body proposes one site's move in the direction
 * nearest to the sum. The body rests if the sum is zero or lies exactly between two directions.
 *
 * Reads the bodies and their members' Heading. Writes each body's `votes`, `direction` and `outcome`.
 */
import { HEADINGS } from './grid/compass.ts';
import { countHeadings } from './world/bodies.ts';
import { MOVES, TIE, ZERO } from './world/outcomes.ts';
import { beginSystem } from './world/plan.ts';
import { EXACT_TIE, nearestDirection, ZERO_SUM } from './world/tally.ts';
import type { World } from './world/world.ts';

export function vote({ components: { Heading }, index, plan }: World): void {
  beginSystem(plan, 'vote');
  const { count, votes, direction, outcome } = plan.bodies;
  countHeadings(plan.bodies, index, Heading.value);

  for (let body = 0; body < count; body++) {
    const nearest = nearestDirection(votes, body * HEADINGS);
    outcome[body] = nearest === ZERO_SUM ? ZERO : nearest === EXACT_TIE ? TIE : MOVES;
    direction[body] = outcome[body] === MOVES ? nearest : 0;
  }
}
