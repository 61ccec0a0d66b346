/** What each kind of goal asks of one moment. When it has to hold is the judge's business. */
import type { Rectangle } from '../../systems/world/edits.ts';
import { evidenceAt, type Evidence } from '../../systems/world/evidence.ts';
import { siteAt, type Point } from '../../systems/world/field.ts';
import type { Outcome } from '../../systems/world/outcomes.ts';
import { listOrganisms, type World } from '../../systems/world/world.ts';
import { inspect } from '../run/inspection.ts';
import { evidenceWords } from '../run/words/events.ts';
import { counted, siteName } from '../run/words/names.ts';
import { verdictOf } from '../run/words/verdict.ts';
import { covers, coversField } from './areas.ts';
import type { Goal } from './schema.ts';

/** What went wrong, and the site to look at. */
export interface Failure {
  readonly words: string;
  readonly point: Point | null;
}

const OUTCOME_WORDS: Record<Outcome, string> = {
  moves: 'move',
  zero: 'rest on canceled votes',
  tie: 'rest on a tie',
  edge: 'stop at the edge',
  occupied: 'stop at a recovering organism',
  contested: 'stop for a rival claim',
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
  const point = followed.find((member) => !satisfies(goal, world, member)) ?? followed[0];
  const inspection = inspect(world, point);
  const subject = `Step ${world.generation} the organism at ${siteName(point)}`;
  const next = verdictOf(inspection);
  const last = `${evidenceWords(inspection.evidence)}.`;
  if (goal.kind === 'inside') return { point, words: `After ${subject} is outside its area. ${next}` };
  if (goal.kind === 'healthy') return { point, words: `In ${subject} had the fever. ${next}` };
  if (goal.kind !== 'outcome' || !inspection.evidence?.outcome)
    return { point, words: `In ${subject} had no fever. ${last}` };
  const wanted = goal.is.map((outcome) => OUTCOME_WORDS[outcome]).join(' or ');
  return { point, words: `In ${subject} did not ${wanted}. ${last}` };
}

function satisfies(goal: Exclude<Goal, { kind: 'count' }>, world: World, point: Point): boolean {
  if (goal.kind === 'alive') return true;
  if (goal.kind === 'inside') return covers(goal.area, point);
  // Only a member of a body has an outcome, so this also sees a fever that lasted a single Step.
  const outcome = evidenceOn(world, point)?.outcome ?? null;
  if (outcome === null) return goal.kind === 'healthy';
  return goal.kind === 'outcome' ? goal.is.includes(outcome) : goal.kind === 'fever';
}

function explainCount({ area, min, max }: Extract<Goal, { kind: 'count' }>, world: World): Failure {
  const found = occupants(world, area);
  const place = coversField(area, world.field.size) ? 'the field' : 'the marked area';
  const holding = `After Step ${world.generation} ${place} holds ${counted(found.length, 'organism')}`;
  if (found.length < min) return { point: null, words: `${holding}, and it needs ${min}.` };
  const point = found.find((site) => evidenceOn(world, site)?.event === 'born') ?? found[0];
  const last = evidenceWords(evidenceOn(world, point));
  return { point, words: `${holding}, and it may hold ${max || 'none'}. At ${siteName(point)}: ${last}.` };
}

function evidenceOn(world: World, point: Point): Evidence | null {
  return evidenceAt(world, siteAt(world.field, ...point));
}

function occupants(world: World, area: Rectangle): Point[] {
  return listOrganisms(world)
    .map(({ x, y }): Point => [x, y])
    .filter((point) => covers(area, point));
}
