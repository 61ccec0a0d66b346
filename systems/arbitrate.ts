import type { About } from './about.ts';
import { withBorder } from './grid/field.ts';
import { claimTargets, listMovers, markOutcomes, stopMoversFacing } from './world/bodies.ts';
import { CONTESTED, EDGE, OCCUPIED } from './world/outcomes.ts';
import { beginSystem } from './world/plan.ts';
import type { World } from './world/world.ts';

arbitrate.about = {
  name: 'arbitrate',
  rule:
    'A body stays put if a target is past a wall or holds an outsider. The rest claim their ' +
    'targets, and all who share a claim stay too. There are no retries.',
  reads: ['recovering', 'bodies', 'bodies.direction', 'edges'],
  writes: ['bodies.outcome', 'outcomes', 'directions', 'arrivals', 'disputed'],
} satisfies About;

export function arbitrate({ field, edges, plan }: World): void {
  beginSystem(plan, 'arbitrate');
  const { bodies, marks } = plan;
  const { bordered } = plan.scratch;
  listMovers(bodies);

  if (edges === 'bounded') stopMoversFacing(field, bodies, field.outside, EDGE);
  // An eligible organism next to a member is itself a member, so only the recovering can be in the way.
  stopMoversFacing(field, bodies, withBorder(field, edges, marks.recovering, bordered), OCCUPIED);

  claimTargets(field, bodies, marks);
  const anyContested = stopMoversFacing(
    field,
    bodies,
    withBorder(field, edges, marks.disputed, bordered),
    CONTESTED,
  );
  // Only the claims of those who still move are arrivals.
  if (anyContested) claimTargets(field, bodies, marks);

  markOutcomes(bodies, marks);
}
