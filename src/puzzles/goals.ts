/** What each kind of goal asks of one moment. When it has to hold is the judge's business. */
import {
  covers,
  deathIn,
  evidenceAt,
  feverCounts,
  hasCount,
  listOrganisms,
  pointOf,
  siteAt,
  siteBefore,
  type Evidence,
  type Outcome,
  type Point,
  type Rectangle,
  type World,
} from '../../systems/index.ts';
import { inspect } from '../session/inspection.ts';
import { deathText, evidenceText } from '../text/events.ts';
import { counted, HEADING_NAMES, siteName, uncapitalized } from '../text/names.ts';
import { verdictOf } from '../text/verdict.ts';
import { coversField, offsetFrom, sitesOf } from './areas.ts';
import type { Goal } from './schema.ts';
import { OUTCOME_PHRASES } from './text.ts';

type GoalOf<Kind> = Extract<Goal, { kind: Kind }>;

/** What went wrong, and the site to look at. */
export interface Failure {
  readonly text: string;
  readonly point: Point | null;
}

const WHAT_HAPPENED: Record<Outcome, string> = {
  moves: 'it moved',
  zero: 'its votes canceled out',
  tie: 'its votes tied',
  edge: 'the edge of the field was in the way',
  occupied: 'an organism on break was in the way',
  contested: 'another body claimed the same site',
};

/** `followed` is where the goal's own organisms stand now. */
export function holds(goal: Goal, world: World, followed: readonly Point[]): boolean {
  if (goal.kind !== 'count') return followed.every((point) => satisfies(goal, world, point));
  const { length } = occupants(world, goal.area);
  return length >= goal.min && length <= goal.max;
}

/** Why a goal does not hold, in the inspector's words. */
export function explain(goal: Goal, world: World, followed: readonly Point[]): Failure {
  if (goal.kind === 'count') return explainCount(goal, world);
  const failing = followed.filter((member) => !satisfies(goal, world, member));
  if (goal.kind === 'inside') return explainOutside(goal, world, failing);
  if (goal.kind === 'healthy') return explainFever(world, failing);
  const [point] = failing;
  const when = `In Step ${world.generation},`;
  const evidence = evidenceOn(world, point);
  if (goal.kind !== 'outcome' || !evidence?.outcome) {
    const last = uncapitalized(evidenceText(evidence));
    return { point, text: `${when} the organism at ${siteName(point)} had no fever. It ${last}.` };
  }
  const { outcome, direction } = evidence;
  const wanted = goal.is.map((allowed) => OUTCOME_PHRASES[allowed]).join(' or ');
  const way = outcome === 'moves' && direction !== null ? ` ${HEADING_NAMES[direction]}` : '';
  const done =
    (outcome === 'occupied' && evidence.hadExempt ? 'an organism was in the way' : WHAT_HAPPENED[outcome]) +
    way;
  return { point, text: `${when} the body at ${siteName(point)} did not ${wanted}: ${done}.` };
}

export function explainDeath(world: World, start: Point): Failure {
  const { site, evidence } = deathIn(world.lastStep!, siteAt(world.field, ...start));
  const point = pointOf(world.field, site);
  const death = deathText({ generation: world.generation, point, evidence });
  return { point, text: `An organism ${uncapitalized(death)}` };
}

function satisfies(goal: Exclude<Goal, GoalOf<'count'>>, world: World, point: Point): boolean {
  if (goal.kind === 'alive') return true;
  if (goal.kind === 'inside') return covers(goal.area, point);
  // Only a member of a body has an outcome, so this also sees a fever that lasted a single Step.
  const outcome = evidenceOn(world, point)?.outcome ?? null;
  if (outcome === null) return goal.kind === 'healthy';
  return goal.kind === 'outcome' ? goal.is.includes(outcome) : goal.kind === 'fever';
}

/** Points to whoever is farthest out, since that is how far the whole group has to go. */
function explainOutside({ area, label }: GoalOf<'inside'>, world: World, outside: Point[]): Failure {
  const distance = (point: Point): number => Math.hypot(...offsetFrom(area, point));
  const point = outside.reduce((far, other) => (distance(other) > distance(far) ? other : far));
  const [east, south] = offsetFrom(area, point);
  const offsets = [
    east && `${counted(Math.abs(east), 'site')} ${east > 0 ? 'east' : 'west'}`,
    south && `${counted(Math.abs(south), 'site')} ${south > 0 ? 'south' : 'north'}`,
  ];
  const place = `${offsets.filter(Boolean).join(' and ')} of ${label ?? 'its area'}`;
  const next = uncapitalized(verdictOf(inspect(world, point)));
  const text = `After Step ${world.generation}, the organism at ${siteName(point)} is ${place}. Next it ${next}`;
  return { point, text };
}

/** Points to one who was crowded enough to start the fever, if any was. */
function explainFever(world: World, ill: Point[]): Failure {
  const neighborsOf = (point: Point): number =>
    evidenceAt(world, siteBefore(world.journal, siteAt(world.field, ...point)))?.neighbors ?? 0;
  const crowded = ill.find((point) => hasCount(feverCounts(world.rules), neighborsOf(point)));
  const point = crowded ?? ill[0];
  const cause = crowded
    ? `: it had ${counted(neighborsOf(point), 'neighbor')}, and the threshold is ${world.rules.threshold}`
    : ', which spreads along any chain of touching organisms';
  const text = `In Step ${world.generation}, the organism at ${siteName(point)} had the fever${cause}.`;
  return { point, text };
}

function explainCount({ area, label, min, max }: GoalOf<'count'>, world: World): Failure {
  const found = occupants(world, area);
  const place = label ?? (coversField(area, world.field.size) ? 'the field' : 'the marked area');
  const tooFew = found.length < min;
  const bound = tooFew ? `needs ${min}` : `may hold ${max || 'none'}`;
  const text = `After Step ${world.generation}, ${place} holds ${counted(found.length, 'organism')}, and it ${bound}.`;
  const cause = sitesOf(area).find((site) => evidenceOn(world, site)?.event === (tooFew ? 'died' : 'born'));
  const point = cause ?? (tooFew ? null : found[0]);
  if (!point) return { point, text };
  const last = uncapitalized(evidenceText(evidenceOn(world, point)));
  return { point, text: `${text} At ${siteName(point)}: ${last}.` };
}

function evidenceOn(world: World, point: Point): Evidence | null {
  return evidenceAt(world, siteAt(world.field, ...point));
}

function occupants(world: World, area: Rectangle): Point[] {
  return listOrganisms(world)
    .map(({ x, y }): Point => [x, y])
    .filter((point) => covers(area, point));
}
