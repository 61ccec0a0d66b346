/** One organism's life, found by following it through the records of a replay. */
import { has, NOWHERE, pointOf, siteAt, type Point } from '../../systems/index.ts';
import type { ReplayCache, Replaying } from './replay-cache.ts';
import { editedSite, feverCauseAt, siteAfter, siteBefore, type StepRecord } from './step-record.ts';

/** Names an organism by where it stood once a generation's edits were made, or else before any of them. */
export interface Whereabouts {
  readonly generation: number;
  readonly point: Point;
  readonly isBeforeEdits?: boolean;
}

/** An organism in one generation. */
export interface Visit {
  readonly step: StepRecord;
  readonly site: number;
}

/**
 * How an organism spends the Step after a generation. Four of these begin a fever: it is caught in that Step by
 * `density` or `contact`, or an `edit` or the `opening` has given it.
 */
export type Condition = 'healthy' | 'ill' | 'break' | 'density' | 'contact' | 'edit' | 'opening';

/** Some generations of a life, in order. */
export interface Life {
  /** The first of them. */
  readonly from: number;
  readonly path: Point[];
  readonly conditions: Condition[];
  /** `null` if the first is not its first. */
  readonly birth: 'opening' | 'life' | 'edit' | null;
  /** `null` if it may live on after the last. */
  readonly death: 'life' | 'edit' | null;
}

/** One that an edit removes is found in the generation before. `null` if there is no such organism. */
export function* locate(cache: ReplayCache, where: Whereabouts): Replaying<Visit | null> {
  const step = yield* cache.at(where.generation);
  const named = siteAt(step.field, ...where.point);
  const site = where.isBeforeEdits ? editedSite(step, named) : named;
  if (site !== NOWHERE) return has(step.alive, site) ? { step, site } : null;
  return yield* visitBefore(cache, { step: { ...step, changes: null }, site: named });
}

/** `null` if this is its last generation. */
export function* visitAfter(cache: ReplayCache, { step, site }: Visit): Replaying<Visit | null> {
  const next = yield* cache.at(step.generation + 1);
  const to = siteAfter(step, next, site);
  return to === NOWHERE ? null : { step: next, site: to };
}

/** `null` if this is its first generation. */
export function* visitBefore(cache: ReplayCache, { step, site }: Visit): Replaying<Visit | null> {
  if (step.generation === 0) return null;
  const previous = yield* cache.at(step.generation - 1);
  const from = siteBefore(step, previous, site);
  return from === NOWHERE ? null : { step: previous, site: from };
}

/** As far as generation `end`: from its birth if `isWhole`, and otherwise from `where`. */
export function* followLife(
  cache: ReplayCache,
  where: Whereabouts,
  end: number,
  isWhole = true,
): Replaying<Life | null> {
  const start = yield* locate(cache, where);
  if (!start) return null;
  const path: Point[] = [];
  const conditions: Condition[] = [];
  const note = (visit: Visit): Visit => {
    path.push(pointOf(cache.field, visit.site));
    conditions.push(conditionOf(visit));
    return visit;
  };

  let [first, last] = [note(start), start];
  if (isWhole) for (let visit; (visit = yield* visitBefore(cache, first));) first = note(visit);
  path.reverse();
  conditions.reverse();
  for (let visit; last.step.generation < end && (visit = yield* visitAfter(cache, last));) last = note(visit);
  const death = last.step.generation >= end ? null : has(last.step.deaths, last.site) ? 'life' : 'edit';
  return { from: first.step.generation, path, conditions, birth: isWhole ? birthOf(first) : null, death };
}

function birthOf({ step, site }: Visit): Life['birth'] {
  if (step.changes?.origins.get(site) === NOWHERE) return 'edit';
  return step.generation === 0 ? 'opening' : 'life';
}

function conditionOf({ step, site }: Visit): Condition {
  const cause = feverCauseAt(step, site);
  if (cause === 'step') return has(step.crowded, site) ? 'density' : 'contact';
  return cause ?? (has(step.infected, site) ? 'ill' : has(step.recovering, site) ? 'break' : 'healthy');
}

export interface Story {
  /** Its first generation: 0 for the opening. */
  readonly born: number;
  /** Its site at each generation from then on, once that generation's edits are made. */
  readonly path: Point[];
  /** The fevers that Steps gave it. The first Step is 1. */
  readonly fevers: { readonly step: number; readonly source: 'density' | 'contact' }[];
}

/** A whole life as the library tells it. The Step after its last generation has not been taken. */
export function storyOf({ from, path, conditions }: Life): Story {
  const fevers = conditions
    .slice(0, -1)
    .flatMap((source, at) =>
      source === 'density' || source === 'contact' ? { step: from + at + 1, source } : [],
    );
  return { born: from, path, fevers };
}
