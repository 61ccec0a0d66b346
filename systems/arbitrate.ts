/**
 * A proposal fails whole if a target is past a bounded edge, or else is occupied by an outsider. The rest
 * claim their targets, and every body that shares a claim stays. There are no retries and no priorities.
 *
 * Reads the proposals and the frozen marks. Writes each body's final `outcome`, and marks `arrivals`,
 * `disputed`, `outcomes` and `directions`.
 */
import { withBorder } from './grid/field.ts';
import { claimTargets, listMovers, markOutcomes, stopMoversFacing } from './world/bodies.ts';
import { CONTESTED, EDGE, OCCUPIED } from './world/outcomes.ts';
import { beginSystem } from './world/plan.ts';
import type { World } from './world/world.ts';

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
