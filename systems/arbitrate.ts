/**
 * A proposal fails whole if a target is past a bounded edge, or else is occupied by an outsider. The rest
 * claim their targets, and every body that shares a claim stays. There are no retries and no priorities.
 *
 * Reads the proposals and the frozen marks. Writes each body's final `outcome`, the `movers`, and the marks `outcomes`,
 * `directions`, `arrivals` and `disputed`.
 */
import { copyWithBorder, neighborOf } from './world/field.ts';
import { clearPlanes, type Marks } from './world/marks.ts';
import { CONTESTED, EDGE, MOVES, OCCUPIED } from './world/outcomes.ts';
import type { Bodies, Plan } from './world/plan.ts';
import { aheadOf, firstSite, spreadDigit, withoutFirst, type Plane } from './world/planes.ts';
import type { World } from './world/world.ts';

export function arbitrate(world: World): void {
  const { field, edges, plan } = world;
  const { marks } = plan;
  const [obstacles] = plan.scratch.planes;
  clearPlanes(marks.disputed, ...marks.outcomes, ...marks.directions);

  listEveryPiece(plan.bodies);
  if (edges === 'bounded') stopBodiesFacing(world, field.outside, EDGE);
  // An eligible organism next to a member is itself a member, so only the recovering can be in the way.
  copyWithBorder(field, edges, marks.recovering, obstacles);
  stopBodiesFacing(world, obstacles, OCCUPIED);

  claimTargets(world);
  copyWithBorder(field, edges, marks.disputed, obstacles);
  // Once the contested have been stopped, the claims that are left are the arrivals.
  if (stopBodiesFacing(world, obstacles, CONTESTED)) claimTargets(world);
  markMembers(plan);
}

function listEveryPiece(bodies: Bodies): void {
  const {
    movers,
    pieces: { count },
  } = bodies;
  for (let piece = 0; piece < count; piece++) movers[piece] = piece;
  bodies.moverCount = count;
}

/** Leaves in `movers` only the pieces that still move, and returns whether it dropped any. */
function stopBodiesFacing(
  { field: { offsets }, plan: { bodies } }: World,
  obstacles: Plane,
  reason: number,
): boolean {
  const { outcome, direction, pieces, movers, moverCount } = bodies;
  const { word, bits, group } = pieces;
  let kept = 0;
  for (let mover = 0; mover < moverCount; mover++) {
    const piece = movers[mover];
    const body = group[piece];
    if (outcome[body] !== MOVES) continue;
    if ((bits[piece] & aheadOf(obstacles, word[piece], offsets[direction[body]])) !== 0)
      outcome[body] = reason;
    else movers[kept++] = piece;
  }
  // A body may have been stopped by a later piece than one that was kept.
  bodies.moverCount = 0;
  for (let mover = 0; mover < kept; mover++) {
    if (outcome[group[movers[mover]]] === MOVES) movers[bodies.moverCount++] = movers[mover];
  }
  return bodies.moverCount < moverCount;
}

/** Fills `arrivals` with the targets of the bodies that still move, and adds any claimed twice to `disputed`. */
function claimTargets({ field, edges, plan: { bodies, marks } }: World): void {
  const { direction, pieces, movers, moverCount } = bodies;
  const { word, bits, group } = pieces;
  clearPlanes(marks.arrivals);
  for (let mover = 0; mover < moverCount; mover++) {
    const piece = movers[mover];
    const body = group[piece];
    const offset = field.offsets[direction[body]];
    const wrapping = bits[piece] & aheadOf(field.outside, word[piece], offset);
    claim(marks, (word[piece] << 5) + offset, bits[piece] & ~wrapping);
    for (let rest = wrapping; rest !== 0; rest = withoutFirst(rest)) {
      claim(marks, neighborOf(field, edges, firstSite(word[piece], rest), direction[body]), 1);
    }
  }
}

/** Bit n of `targets` stands for the site `from + n`, so they may fall in two words. */
function claim({ arrivals, disputed }: Marks, from: number, targets: number): void {
  const word = from >> 5;
  const near = targets << (from & 31);
  const far = (targets >>> 1) >>> (31 - (from & 31));
  disputed[word] |= arrivals[word] & near;
  disputed[word + 1] |= arrivals[word + 1] & far;
  arrivals[word] |= near;
  arrivals[word + 1] |= far;
}

/** Writes each body's outcome and direction onto its members' sites, where they outlive its row. */
function markMembers({ bodies: { outcome, direction, pieces }, marks }: Plan): void {
  const { count, word, bits, group } = pieces;
  const [ones, twos, fours] = marks.directions;
  for (let piece = 0; piece < count; piece++) {
    const at = word[piece];
    const members = bits[piece];
    const proposed = direction[group[piece]];
    marks.outcomes[outcome[group[piece]]][at] |= members;
    ones[at] |= members & spreadDigit(proposed, 0);
    twos[at] |= members & spreadDigit(proposed, 1);
    fours[at] |= members & spreadDigit(proposed, 2);
  }
}
