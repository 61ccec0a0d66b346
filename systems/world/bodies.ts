/** The bodies of one Step, and the work on their members that `vote` and `arbitrate` ask for. */
import { HEADINGS } from '../grid/compass.ts';
import { neighborOf, type Field } from '../grid/field.ts';
import { createPieces, type Pieces } from '../grid/groups.ts';
import { aheadOf, countBits, firstSite, spreadDigit, withoutFirst, type Plane } from '../grid/planes.ts';
import type { Marks } from './marks.ts';
import { MOVES, ZERO } from './outcomes.ts';

/** One row for each body. A row number is no identity: bodies are formed afresh at every Step. */
export interface Bodies {
  count: number;
  /** The members, as pieces whose `group` is their body's row. */
  readonly pieces: Pieces;
  /** Eight counts to a body, by heading. */
  readonly votes: Int32Array;
  readonly direction: Uint8Array;
  readonly outcome: Uint8Array;
  /** The numbers of the pieces whose bodies move. In a jam they are few. */
  readonly movers: Int32Array;
  moverCount: number;
}

export function createBodies(field: Field): Bodies {
  // Bodies do not touch, so at most one fits in each square of four sites.
  const most = Math.ceil(field.size / 2) ** 2;
  const pieces = createPieces(field);
  return {
    count: 0,
    pieces,
    votes: new Int32Array(most * HEADINGS),
    direction: new Uint8Array(most),
    outcome: new Uint8Array(most),
    movers: new Int32Array(pieces.word.length),
    moverCount: 0,
  };
}

/** Until `vote` has counted, each body has no votes and rests. */
export function startBodies(bodies: Bodies, count: number): void {
  bodies.count = count;
  bodies.votes.fill(0, 0, count * HEADINGS);
  bodies.direction.fill(0, 0, count);
  bodies.outcome.fill(ZERO, 0, count);
}

/** How many members each body has, by row. */
export function bodySizes({ count, pieces }: Bodies): Int32Array {
  const sizes = new Int32Array(count);
  for (let piece = 0; piece < pieces.count; piece++)
    sizes[pieces.group[piece]] += countBits(pieces.bits[piece]);
  return sizes;
}

export function votesOf({ votes }: Bodies, body: number): number[] {
  const counts = Array<number>(HEADINGS);
  for (let heading = 0; heading < HEADINGS; heading++) counts[heading] = votes[body * HEADINGS + heading];
  return counts;
}

/** Fills in `votes`. Headings are read modulo 8, so that one written out of range cannot count in the next body's row. */
export function countHeadings(
  bodies: Bodies,
  { entities }: { entities: Int32Array },
  headings: Uint8Array,
): void {
  const { count, word, bits, group } = bodies.pieces;
  const votes = bodies.votes.fill(0, 0, bodies.count * HEADINGS);
  for (let piece = 0; piece < count; piece++) {
    const row = Math.imul(group[piece], HEADINGS);
    const at = word[piece];
    for (let members = bits[piece]; members !== 0; members = withoutFirst(members)) {
      votes[row | (headings[entities[firstSite(at, members)]] & 7)]++;
    }
  }
}

export function listMovers(bodies: Bodies): void {
  const { movers } = bodies;
  const { count } = bodies.pieces;
  for (let piece = 0; piece < count; piece++) movers[piece] = piece;
  bodies.moverCount = count;
}

/** Gives `reason` to each moving body with a target among `obstacles`. Returns whether the movers became fewer. */
export function stopMoversFacing(
  { offsets }: Field,
  bodies: Bodies,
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
  // A second pass drops the pieces that were kept before a later piece stopped their body.
  let moving = 0;
  for (let mover = 0; mover < kept; mover++) {
    if (outcome[group[movers[mover]]] === MOVES) movers[moving++] = movers[mover];
  }
  bodies.moverCount = moving;
  return moving < moverCount;
}

/** Fills `arrivals` with the movers' targets, and adds any that is claimed twice to `disputed`. */
export function claimTargets(field: Field, bodies: Bodies, marks: Marks): void {
  const { direction, pieces, movers, moverCount } = bodies;
  const { word, bits, group } = pieces;
  marks.arrivals.fill(0);
  for (let mover = 0; mover < moverCount; mover++) {
    const piece = movers[mover];
    const heading = direction[group[piece]];
    const offset = field.offsets[heading];
    const wrapping = bits[piece] & aheadOf(field.outside, word[piece], offset);
    claim(marks, (word[piece] << 5) + offset, bits[piece] & ~wrapping);
    for (let rest = wrapping; rest !== 0; rest = withoutFirst(rest)) {
      claim(marks, neighborOf(field, 'torus', firstSite(word[piece], rest), heading), 1);
    }
  }
}

/** Writes each body's outcome and direction onto its members' sites, where they outlive its row. */
export function markOutcomes({ outcome, direction, pieces }: Bodies, marks: Marks): void {
  const { count, word, bits, group } = pieces;
  const [ones, twos, fours] = marks.directions;
  // The outcomes' planes lie end to end, so one array reaches them all.
  const { buffer, byteOffset, length } = marks.outcomes[0];
  const outcomes = new Int32Array(buffer, byteOffset, length * marks.outcomes.length);
  for (let piece = 0; piece < count; piece++) {
    const at = word[piece];
    const members = bits[piece];
    const body = group[piece];
    const proposed = direction[body];
    outcomes[Math.imul(outcome[body], length) + at] |= members;
    ones[at] |= members & spreadDigit(proposed, 0);
    twos[at] |= members & spreadDigit(proposed, 1);
    fours[at] |= members & spreadDigit(proposed, 2);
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
