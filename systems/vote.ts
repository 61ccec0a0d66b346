/**
 * Each member adds a unit vector along its heading, and its body proposes one site's move in the direction
 * nearest to the sum. The body rests if the sum is zero or lies exactly between two directions.
 *
 * Reads the bodies' members and their Heading. Writes each body's `votes`, `direction` and `outcome`.
 */
import { HEADINGS } from './world/compass.ts';
import { MOVES, TIE, ZERO } from './world/outcomes.ts';
import { firstSite, withoutFirst } from './world/planes.ts';
import { EXACT_TIE, nearestDirection, ZERO_SUM } from './world/tally.ts';
import type { World } from './world/world.ts';

export function vote(world: World): void {
  const { count, votes, direction, outcome } = world.plan.bodies;
  countVotes(world);
  for (let body = 0; body < count; body++) {
    const nearest = nearestDirection(votes, body * HEADINGS);
    outcome[body] = nearest === ZERO_SUM ? ZERO : nearest === EXACT_TIE ? TIE : MOVES;
    direction[body] = Math.max(nearest, 0);
  }
}

function countVotes({ organisms, plan: { bodies } }: World): void {
  const { index } = organisms;
  const heading = organisms.Heading.value;
  const { count, word, bits, group } = bodies.pieces;
  const votes = bodies.votes.fill(0, 0, bodies.count * HEADINGS);
  for (let piece = 0; piece < count; piece++) {
    const ballot = group[piece] * HEADINGS;
    const at = word[piece];
    for (let members = bits[piece]; members !== 0; members = withoutFirst(members)) {
      votes[ballot + heading[index[firstSite(at, members)]]]++;
    }
  }
}
