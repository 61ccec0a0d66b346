/**
 * A proposal fails whole if a target is past a bounded edge, or else is occupied by an outsider. The rest
 * claim their targets, and every body that shares a claim stays. There are no retries and no priorities.
 *
 * Reads the proposals and the frozen marks. Writes each body's final `outcome`, and the marks `outcomes`,
 * `directions`, `arrivals` and `disputed`.
 */
import { copyWithBorder, neighborOf } from './world/field.ts';
import { clearPlanes } from './world/marks.ts';
import { CONTESTED, EDGE, MOVES, OCCUPIED } from './world/outcomes.ts';
import type { Plan } from './world/plan.ts';
import { add, aheadOf, firstSite, has, spreadDigit, withoutFirst, type Plane } from './world/planes.ts';
import type { World } from './world/world.ts';

export function arbitrate(world: World): void {
  const { field, edges, plan } = world;
  const { marks } = plan;
  const [obstacles, claimed] = plan.scratch.planes;
  clearPlanes(claimed, marks.arrivals, marks.disputed, ...marks.outcomes, ...marks.directions);

  if (edges === 'bounded') stopBodiesFacing(world, field.outside, EDGE);
  // An eligible organism next to a member is itself a member, so only the recovering can be in the way.
  copyWithBorder(field, edges, marks.recovering, obstacles);
  stopBodiesFacing(world, obstacles, OCCUPIED);

  const movers = listMovingRuns(plan);
  forEachTarget(world, movers, (target) => add(has(claimed, target) ? marks.disputed : claimed, target));
  forEachTarget(world, movers, (target, body) => {
    if (has(marks.disputed, target)) plan.bodies.outcome[body] = CONTESTED;
  });
  forEachTarget(world, movers, (target, body) => {
    if (plan.bodies.outcome[body] === MOVES) add(marks.arrivals, target);
  });
  markMembers(plan);
}

function stopBodiesFacing({ field: { offsets }, plan }: World, obstacles: Plane, reason: number): void {
  const { outcome, direction, runs } = plan.bodies;
  const { count, word, bits, group } = runs;
  for (let run = 0; run < count; run++) {
    const body = group[run];
    if (outcome[body] !== MOVES) continue;
    if ((bits[run] & aheadOf(obstacles, word[run], offsets[direction[body]])) !== 0) outcome[body] = reason;
  }
}

function listMovingRuns({ bodies: { outcome, runs }, scratch: { list } }: Plan): Int32Array {
  const { count, group } = runs;
  let listed = 0;
  for (let run = 0; run < count; run++) if (outcome[group[run]] === MOVES) list[listed++] = run;
  return list.subarray(0, listed);
}

function forEachTarget(
  world: World,
  movers: Int32Array,
  visit: (target: number, body: number) => void,
): void {
  const { field, edges } = world;
  const { runs, direction } = world.plan.bodies;
  for (let at = 0; at < movers.length; at++) {
    const run = movers[at];
    const body = runs.group[run];
    for (let members = runs.bits[run]; members !== 0; members = withoutFirst(members)) {
      visit(neighborOf(field, edges, firstSite(runs.word[run], members), direction[body]), body);
    }
  }
}

/** Writes each body's outcome and direction onto its members' sites, where they outlive its row. */
function markMembers({ bodies: { outcome, direction, runs }, marks }: Plan): void {
  const { count, word, bits, group } = runs;
  const [ones, twos, fours] = marks.directions;
  for (let run = 0; run < count; run++) {
    const at = word[run];
    const members = bits[run];
    const proposed = direction[group[run]];
    marks.outcomes[outcome[group[run]]][at] |= members;
    ones[at] |= members & spreadDigit(proposed, 0);
    twos[at] |= members & spreadDigit(proposed, 1);
    fours[at] |= members & spreadDigit(proposed, 2);
  }
}
