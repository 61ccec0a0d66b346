import type { About } from './about.ts';
import { HEADINGS } from './grid/compass.ts';
import { countHeadings } from './world/bodies.ts';
import { MOVES, TIE, ZERO } from './world/outcomes.ts';
import { beginSystem } from './world/plan.ts';
import { EXACT_TIE, nearestDirection, ZERO_SUM } from './world/tally.ts';
import type { World } from './world/world.ts';

vote.about = {
  name: 'vote',
  rule:
    'Each member votes along its heading, and its body proposes the direction nearest to the sum. ' +
    'It rests if the sum is zero or lies exactly between two.',
  whenOff: 'No vote is counted, so every body rests.',
  reads: ['Position', 'Heading', 'bodies'],
  writes: ['bodies.votes', 'bodies.direction', 'bodies.outcome'],
} satisfies About;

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
