import {
  add,
  bodyAt,
  CONTESTED,
  decide,
  EDGE,
  forEachSite,
  HEADINGS,
  MOVES,
  neighborOf,
  NO_BODY,
  numberAt,
  OCCUPIED,
  siteAt,
  TIE,
  ZERO,
  type Digits,
  type Marks,
  type Plane,
  type Point,
  type World,
} from '../../systems/index.ts';
import { outbreakOf } from './outbreak.ts';
import { bodyPlane, bodyShadesOf, compassesOf, obstaclesOf } from './picture-layers.ts';
import type { Look, Picture, PicturedBody, PictureOptions } from './picture.ts';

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
    looks: looksOf(marks, evidence),
    arrived: evidence.arrivals.slice(),
    blocked,
    obstacles: obstaclesOf(world, evidence, blocked),
    lastDirections: lastDirectionsOf(world, blocked),
    outbreak: outbreakOf(world, without(evidence.members, evidence.infected), blocked),
    members: marks.members.slice(),
    proposing: without(marks.members, union(marks.outcomes[ZERO], marks.outcomes[TIE])),
    moving: marks.outcomes[MOVES].slice(),
    nextDirections: marks.directions.map((digit) => digit.slice()),
    hasSelection: selected !== null,
    selectedBody: selected && selectedBodyOf(world, siteAt(field, ...selected)),
    trails: { steps: 0, legs: [] },
    forecast: null,
    compasses: compasses ? compassesOf(world) : null,
    bodyShades: bodies ? bodyShadesOf(world) : null,
  };
}

export function looksOf(
  marks: Pick<Marks, 'alive' | 'infected' | 'recovering'>,
  evidence: Marks,
): Record<Look, Plane> {
  const recovering = without(marks.recovering, union(evidence.members, evidence.arrivals));
  return {
    ordinary: without(marks.alive, union(marks.infected, marks.recovering, evidence.births)),
    newborn: evidence.births.slice(),
    infected: marks.infected.slice(),
    recovering,
    justIll: without(marks.recovering, recovering),
  };
}

export function lastDirectionsOf({ field, evidence }: World, blocked: Plane): Digits {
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
  const joining = Array<number>(HEADINGS).fill(0);
  const headings = world.components.Heading.value;
  forEachSite(within(members, world.evidence.births), (at) => joining[headings[world.index.entities[at]]]++);
  return {
    members,
    joining,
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
