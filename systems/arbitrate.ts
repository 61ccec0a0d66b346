import type { About } from './about.ts';
import { withBorder } from './grid/field.ts';
import { rewrite } from './grid/site-sets.ts';
import { claimTargets, listMovers, markOutcomes, stopMoversFacing } from './world/bodies.ts';
import { CONTESTED, EDGE, OCCUPIED } from './world/outcomes.ts';
import { beginSystem, steeredMembers } from './world/plan.ts';
import type { World } from './world/world.ts';

arbitrate.about = {
  name: 'arbitrate',
  rule:
    'A body stays put if a target is past a wall or holds an outsider. The rest claim their ' +
    'targets, and all who share a claim stay too. There are no retries.',
  reads: ['alive', 'members', 'bodies', 'bodies.direction', 'edges'],
  writes: ['bodies.outcome', 'outcomes', 'directions', 'arrivals', 'disputed'],
} satisfies About;

export function arbitrate({ field, edges, plan }: World): void {
  beginSystem(plan, 'arbitrate');
  const { active, bodies, marks } = plan;
  const { bordered, outsiders } = plan.scratch;
  listMovers(bodies);

  if (edges === 'bounded') stopMoversFacing(field, bodies, field.outside, EDGE);
  // Bodies never touch, so only an organism that is in no body can stand in a body's way.
  rewrite(outsiders, active).from(marks.alive).except(marks.members);
  stopMoversFacing(field, bodies, withBorder(field, edges, outsiders, bordered), OCCUPIED);

  claimTargets(field, bodies, marks);
  const anyContested = stopMoversFacing(
    field,
    bodies,
    withBorder(field, edges, marks.disputed, bordered),
    CONTESTED,
  );
  // Contested bodies have stopped, so the arrivals are worked out again from those that still move.
  if (anyContested) claimTargets(field, bodies, marks);

  markOutcomes(bodies, marks);
  for (const act of steeredMembers(plan)) plan.journal.rulings.push(act);
}
