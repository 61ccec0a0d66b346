/** Reads the plan of the next Step for one site. It decides nothing itself. */
import {
  ballotOf,
  birthCounts,
  bodyAt,
  bodySizes,
  changesTo,
  countClaims,
  decide,
  evidenceAt,
  evidenceIn,
  feverCounts,
  frozenSite,
  has,
  hasCount,
  neighborOf,
  NO_BODY,
  NOBODY,
  NOWHERE,
  numberAt,
  pointOf,
  readTraits,
  rulingsAt,
  siteAfter,
  siteAt,
  survivalCounts,
  type Ballot,
  type Cause,
  type Evidence,
  type Heading,
  type Point,
  type SiteEvent,
  type Traits,
  type World,
} from '../../systems/index.ts';
import { blockersOf } from './bodies.ts';

/** Why an organism is in a body: it has the fever already, or else is crowded, or else touches a member. */
export type Source = 'carried' | 'density' | 'contact';
/** The first four are an organism's, and the rest an empty site's. A member that stays put is `protected`. */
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
  /** What the last Step did here. */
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
  /** Whether those in the way are all on their break. Otherwise a mod keeps some of them out of the body. */
  readonly blockersAreOnBreak: boolean;
  /** The direction of the body about to arrive on an empty site. */
  readonly arrivalDirection: Heading | null;
  /** The reason that goes with `last`. */
  readonly evidence: Evidence | null;
  /** What mods will do in the Step to this organism, or on this site if it is empty, in order. */
  readonly causes: readonly Cause[];
  /** The systems that are switched off. */
  readonly off: readonly string[];
}

const BLOCKERS_LISTED = 8;

export function inspect(world: World, [x, y]: Point): Inspection {
  const { field, index, rules } = world;
  const plan = decide(world);
  const { journal, marks } = plan;
  const start = siteAt(field, x, y);
  const entity = index.entities[start];
  const alive = entity !== NOBODY;
  // A mod may move or kill the organism before `freeze`.
  const frozen = alive ? frozenSite(journal, start) : NOWHERE;
  const site = frozen === NOWHERE ? start : frozen;
  const neighbors = numberAt(marks.neighbors, site);
  const row = frozen === NOWHERE ? NO_BODY : bodyAt(plan, site);
  const body = row === NO_BODY ? null : { size: bodySizes(plan.bodies)[row], ...ballotOf(world, row) };
  const end = alive ? siteAfter(journal, start) : NOWHERE;
  const [coming, evidence] = [alive ? null : evidenceIn(journal, site), evidenceAt(world, start)];
  const direction = body?.direction ?? null;
  const target = direction === null ? NOWHERE : neighborOf(field, world.edges, site, direction);
  const blockers = row === NO_BODY ? [] : blockersOf(world, row);
  const pointOrNull = (at: number): Point | null => (at === NOWHERE ? null : pointOf(field, at));
  const staying = body ? 'protected' : 'survives';
  const filling = coming?.event === 'born' ? 'born' : coming?.event === 'arrived' ? 'arrival' : 'empty';
  return {
    x,
    y,
    neighbors,
    source: body && sourceOf(world, site, neighbors),
    body,
    fate: !alive ? filling : end === NOWHERE ? 'dies' : end === start ? staying : 'moves',
    next: pointOrNull(end),
    last: evidence?.event ?? null,
    organism: alive ? readTraits(world, entity) : null,
    aliveByLife: hasCount(alive ? survivalCounts(rules) : birthCounts(rules), neighbors),
    target: pointOrNull(target),
    claims: countClaims(world, alive ? target : site),
    blockers: blockers.slice(0, BLOCKERS_LISTED).map((blocker) => pointOf(field, blocker)),
    blockerCount: blockers.length,
    blockersAreOnBreak: blockers.every((blocker) => has(marks.recovering, blocker)),
    arrivalDirection: !alive && has(marks.arrivals, site) ? (coming?.direction ?? null) : null,
    evidence,
    causes: alive
      ? [...rulingsAt(journal, frozen), ...changesTo(journal, start).map(({ cause }) => cause)]
      : [
          ...rulingsAt(journal, site).filter(({ kind }) => kind === 'preventBirth'),
          ...(coming?.cause ? [coming.cause] : []),
        ],
    off: world.off,
  };
}

function sourceOf({ plan, rules }: World, site: number, neighbors: number): Source {
  if (has(plan.marks.infected, site)) return 'carried';
  return hasCount(feverCounts(rules), neighbors) ? 'density' : 'contact';
}
