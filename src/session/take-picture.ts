import {
  add,
  atEnd,
  atStart,
  bodyAt,
  CONTESTED,
  decide,
  EDGE,
  forEachSite,
  frozenSite,
  HEADINGS,
  MOVES,
  neighborOf,
  newcomersOf,
  NO_BODY,
  numberAt,
  obstaclesOf,
  OCCUPIED,
  siteAt,
  TIE,
  union,
  within,
  without,
  ZERO,
  type Digits,
  type Plane,
  type Point,
  type Standing,
  type World,
} from '../../systems/index.ts';
import { outbreakOf } from './outbreak.ts';
import { bodyPlane, bodyShadesOf, compassesOf, columnValuesOf } from './picture-layers.ts';
import type { Look, Picture, PicturedBody, PictureOptions } from './picture.ts';

export function takePicture(
  world: World,
  selected: Point | null = null,
  { compasses = true, bodies = true, column }: PictureOptions = {},
): Picture {
  const { field, evidence } = world;
  const { marks, journal } = decide(world);
  // The marks go by where organisms stood in the middle of a Step, from which a mod may have taken them.
  const next = (plane: Plane): Plane => atStart(journal, plane).slice();
  const last = (plane: Plane): Plane => sinceCommit(world, plane).slice();
  const { outcomes } = evidence;
  const blocked = union(outcomes[EDGE], outcomes[OCCUPIED], outcomes[CONTESTED]);
  return {
    size: field.size,
    wraps: world.edges === 'torus',
    origin: siteAt(field, 0, 0),
    stride: field.stride,
    alive: world.index.occupied.slice(),
    looks: looksOf(journal.start, world),
    arrived: last(evidence.arrivals),
    blocked: last(blocked),
    obstacles: obstaclesOf(world, evidence, blocked),
    lastDirections: lastDirectionsOf(world, blocked).map(last),
    outbreak: outbreakOf(world, without(evidence.members, evidence.infected), blocked),
    members: next(marks.members),
    proposing: next(without(marks.members, union(marks.outcomes[ZERO], marks.outcomes[TIE]))),
    moving: next(marks.outcomes[MOVES]),
    nextDirections: marks.directions.map(next),
    comingBirths: compasses ? newcomersOf(journal).slice() : null,
    hasSelection: selected !== null,
    selectedBody: selected && selectedBodyOf(world, siteAt(field, ...selected)),
    trails: { steps: 0, legs: [] },
    forecast: null,
    compasses: compasses ? compassesOf(world) : null,
    bodyShades: bodies ? bodyShadesOf(world) : null,
    columnValues: columnValuesOf(world, column),
  };
}

export function looksOf({ alive, infected, recovering }: Standing, world: World): Record<Look, Plane> {
  const { evidence, lastStep } = world;
  const healthy = without(alive, union(infected, recovering));
  const newborn = within(healthy, lastStep ? newcomersOf(lastStep) : evidence.births);
  const justIll = within(recovering, sinceCommit(world, union(evidence.members, evidence.arrivals)));
  const ordinary = without(healthy, newborn);
  return { ordinary, newborn, infected: infected.slice(), recovering: without(recovering, justIll), justIll };
}

function sinceCommit({ lastStep }: World, plane: Plane): Plane {
  return lastStep ? atEnd(lastStep, plane) : plane;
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
  const body = bodyAt(plan, frozenSite(plan.journal, site));
  if (body === NO_BODY) return null;
  const outcome = plan.bodies.outcome[body];
  const frozen = bodyPlane(world, body);
  const members = atStart(plan.journal, frozen);
  const joining = Array<number>(HEADINGS).fill(0);
  const headings = world.components.Heading.value;
  forEachSite(within(members, world.evidence.births), (at) => joining[headings[world.index.entities[at]]]++);
  return {
    members,
    joining,
    direction: outcome === ZERO || outcome === TIE ? null : plan.bodies.direction[body],
    obstacles: obstaclesOf(world, plan.marks, frozen),
  };
}
