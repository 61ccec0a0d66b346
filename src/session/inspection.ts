/** Reads the plan of the next Step for one site. It decides nothing itself. */
import {
  ballotOf,
  birthCounts,
  bodyAt,
  CONTESTED,
  decide,
  destinationOf,
  evidenceAt,
  feverCounts,
  has,
  hasCount,
  HEADINGS,
  MOVES,
  neighborOf,
  NO_BODY,
  NOBODY,
  NOWHERE,
  numberAt,
  opposite,
  pointOf,
  readMarks,
  readTraits,
  siteAt,
  survivalCounts,
  type Ballot,
  type Evidence,
  type Heading,
  type Point,
  type SiteEvent,
  type Traits,
  type World,
} from '../../systems/index.ts';
import { blockersOf } from './bodies.ts';

export type Source = 'carried' | 'density' | 'contact';
export type Fate = 'moves' | 'protected' | 'survives' | 'dies' | 'arrival' | 'born' | 'empty';

export interface InspectedBody extends Ballot {
  readonly size: number;
}

export interface Inspection {
  readonly x: number;
  readonly y: number;
  readonly neighbors: number;
  readonly source: Source | null;
  readonly body: InspectedBody | null;
  readonly fate: Fate;
  /** Where this organism will stand. */
  readonly next: Point | null;
  readonly last: SiteEvent | null;
  readonly organism: Traits | null;
  /** Whether Life alone would leave this site alive. */
  readonly aliveByLife: boolean;
  /** The site that its body's proposal would take this organism to; `null` at rest or past an edge. */
  readonly target: Point | null;
  /** How many bodies claim the target, or this site if it is empty. A body blocked outright claims nothing. */
  readonly claims: number;
  /** The first few sites that stop its body: occupied or disputed targets, or members against an edge. */
  readonly blockers: readonly Point[];
  readonly blockerCount: number;
  /** The direction of the body about to arrive on an empty site. */
  readonly arrivalDirection: Heading | null;
  /** The reason that goes with `last`. */
  readonly evidence: Evidence | null;
}

const BLOCKERS_LISTED = 8;

const FATES: Record<SiteEvent, Fate> = {
  left: 'moves',
  rested: 'protected',
  blocked: 'protected',
  survived: 'survives',
  died: 'dies',
  arrived: 'arrival',
  born: 'born',
};

export function inspect(world: World, [x, y]: Point): Inspection {
  const { field, index, rules } = world;
  const plan = decide(world);
  const site = siteAt(field, x, y);
  const entity = index.entities[site];
  const alive = entity !== NOBODY;
  const neighbors = numberAt(plan.marks.neighbors, site);
  const row = bodyAt(plan, site);
  const body = row === NO_BODY ? null : describeBody(world, row);
  const coming = readMarks(world, plan.marks, site);
  const evidence = evidenceAt(world, site);
  const direction = body?.direction ?? null;
  const target = direction === null ? NOWHERE : neighborOf(field, world.edges, site, direction);
  const blockers = row === NO_BODY ? [] : blockersOf(world, row);
  const pointOrNull = (at: number): Point | null => (at === NOWHERE ? null : pointOf(field, at));
  return {
    x,
    y,
    neighbors,
    source: body && sourceOf(world, site, neighbors),
    body,
    // A mover's own site may be another member's arrival.
    fate: body?.outcome === 'moves' ? 'moves' : coming ? FATES[coming.event] : 'empty',
    next: pointOrNull(destinationOf(world, plan.marks, site)),
    last: evidence?.event ?? null,
    organism: alive ? readTraits(world, entity) : null,
    aliveByLife: hasCount(alive ? survivalCounts(rules) : birthCounts(rules), neighbors),
    target: pointOrNull(target),
    claims: countClaims(world, alive ? target : site),
    blockers: blockers.slice(0, BLOCKERS_LISTED).map((blocker) => pointOf(field, blocker)),
    blockerCount: blockers.length,
    arrivalDirection: alive ? null : (coming?.direction ?? null),
    evidence,
  };
}

function describeBody(world: World, row: number): InspectedBody {
  const ballot = ballotOf(world, row);
  return { size: ballot.votes.reduce((sum, count) => sum + count), ...ballot };
}

function sourceOf({ plan, rules }: World, site: number, neighbors: number): Source {
  if (has(plan.marks.infected, site)) return 'carried';
  return hasCount(feverCounts(rules), neighbors) ? 'density' : 'contact';
}

function countClaims({ field, edges, plan: { marks } }: World, target: number): number {
  let claims = 0;
  for (let heading = 0; heading < HEADINGS && target !== NOWHERE; heading++) {
    const from = neighborOf(field, edges, target, opposite(heading));
    if (from === NOWHERE || numberAt(marks.directions, from) !== heading) continue;
    if (has(marks.outcomes[MOVES], from) || has(marks.outcomes[CONTESTED], from)) claims++;
  }
  return claims;
}
