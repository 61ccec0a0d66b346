import { decide } from '../../systems/step.ts';
import type { Heading } from '../../systems/world/compass.ts';
import { neighborOf, siteAt, type Point } from '../../systems/world/field.ts';
import { CONTESTED, EDGE, MOVES, OCCUPIED, TIE, ZERO } from '../../systems/world/outcomes.ts';
import { bodyAt, NO_BODY } from '../../systems/world/plan.ts';
import {
  add,
  countBits,
  forEachSite,
  has,
  numberAt,
  type Digits,
  type Plane,
} from '../../systems/world/planes.ts';
import type { World } from '../../systems/world/world.ts';
import { bodyPlane, bodyShadesOf, compassesOf, obstaclesOf } from './picture-layers.ts';

/** How an organism looks. `justIll` is recovering from a fever that ended in the last Step. */
export const LOOKS = ['ordinary', 'newborn', 'infected', 'recovering', 'justIll'] as const;
export type Look = (typeof LOOKS)[number];

/** The two layers that cost time for every organism. Each is taken unless it is turned off. */
export interface PictureOptions {
  readonly compasses?: boolean;
  readonly bodies?: boolean;
}

/** The selected organism's body, as the next Step will find it. */
export interface PicturedBody {
  readonly members: Plane;
  /** `null` when resting. */
  readonly direction: Heading | null;
  readonly obstacles: Plane;
}

/** All that the stage needs to draw one moment. It keeps the engine's bit planes, which copy in no time. */
export interface Picture {
  readonly size: number;
  readonly wraps: boolean;
  /** The site at x, y is `origin + y * stride + x`. */
  readonly origin: number;
  readonly stride: number;
  readonly alive: Plane;
  /** Every organism is in exactly one of these. */
  readonly looks: Readonly<Record<Look, Plane>>;

  // From the last Step.
  readonly arrived: Plane;
  readonly blocked: Plane;
  /** What stopped the blocked. */
  readonly obstacles: Plane;
  /** Which way the arrived came and the blocked tried to go, at the sites where they now stand. */
  readonly lastDirections: Digits;

  // From the next Step.
  readonly members: Plane;
  /** The members of bodies that do not rest. */
  readonly proposing: Plane;
  readonly nextDirections: Digits;
  readonly selectedBody: PicturedBody | null;

  /** By site: the heading, plus CLOCKWISE or COUNTER_CLOCKWISE. */
  readonly compasses: Uint8Array | null;
  /** By site: a number that the members of a body share, and keep while it moves. */
  readonly bodyShades: Uint8Array | null;
}

export function takePicture(
  world: World,
  selected: Point | null = null,
  { compasses = true, bodies = true }: PictureOptions = {},
): Picture {
  const { field, evidence } = world;
  const { marks } = decide(world);
  const { outcomes } = evidence;
  const blocked = union(outcomes[EDGE], outcomes[OCCUPIED], outcomes[CONTESTED]);
  return {
    size: field.size,
    wraps: world.edges === 'torus',
    origin: siteAt(field, 0, 0),
    stride: field.stride,
    alive: marks.alive.slice(),
    looks: looksOf(world),
    arrived: evidence.arrivals.slice(),
    blocked,
    obstacles: obstaclesOf(world, evidence, blocked),
    lastDirections: lastDirectionsOf(world, blocked),
    members: marks.members.slice(),
    proposing: without(marks.members, union(marks.outcomes[ZERO], marks.outcomes[TIE])),
    nextDirections: marks.directions.map((digit) => digit.slice()),
    selectedBody: selected && selectedBodyOf(world, siteAt(field, ...selected)),
    compasses: compasses ? compassesOf(world) : null,
    bodyShades: bodies ? bodyShadesOf(world) : null,
  };
}

/** The buffers that a worker can hand over instead of copying. */
export function buffersOf(part: object): ArrayBufferLike[] {
  if (ArrayBuffer.isView(part)) return [part.buffer];
  return Object.values(part).flatMap((inner) => (inner instanceof Object ? buffersOf(inner) : []));
}

export function siteIn({ origin, stride }: Picture, x: number, y: number): number {
  return origin + y * stride + x;
}

export function pointIn({ origin, stride }: Picture, site: number): Point {
  return [(site - origin) % stride, Math.floor((site - origin) / stride)];
}

export function isAliveAt(picture: Picture, [x, y]: Point): boolean {
  return has(picture.alive, siteIn(picture, x, y));
}

export function countSites(plane: Plane): number {
  let count = 0;
  for (let word = 0; word < plane.length; word++) count += countBits(plane[word]);
  return count;
}

function looksOf({ evidence, plan: { marks } }: World): Record<Look, Plane> {
  const recovering = without(marks.recovering, union(evidence.members, evidence.arrivals));
  return {
    ordinary: without(marks.alive, union(marks.infected, marks.recovering, evidence.births)),
    newborn: evidence.births.slice(),
    infected: marks.infected.slice(),
    recovering,
    justIll: without(marks.recovering, recovering),
  };
}

function lastDirectionsOf({ field, evidence }: World, blocked: Plane): Digits {
  const digits = evidence.directions.map((digit) => within(digit, blocked));
  forEachSite(evidence.outcomes[MOVES], (from) => {
    const direction = numberAt(evidence.directions, from);
    const to = neighborOf(field, 'torus', from, direction);
    for (let place = 0; place < digits.length; place++) if ((direction >> place) & 1) add(digits[place], to);
  });
  return digits;
}

function selectedBodyOf(world: World, site: number): PicturedBody | null {
  const plan = decide(world);
  const body = bodyAt(plan, site);
  if (body === NO_BODY) return null;
  const outcome = plan.bodies.outcome[body];
  const members = bodyPlane(world, body);
  return {
    members,
    direction: outcome === ZERO || outcome === TIE ? null : plan.bodies.direction[body],
    obstacles: obstaclesOf(world, plan.marks, members),
  };
}

function union(first: Plane, ...others: Plane[]): Plane {
  const result = first.slice();
  for (const other of others) for (let word = 0; word < result.length; word++) result[word] |= other[word];
  return result;
}

function within(plane: Plane, other: Plane): Plane {
  const result = plane.slice();
  for (let word = 0; word < result.length; word++) result[word] &= other[word];
  return result;
}

function without(plane: Plane, other: Plane): Plane {
  const result = plane.slice();
  for (let word = 0; word < result.length; word++) result[word] &= ~other[word];
  return result;
}
