/** One organism's life, found by following it through the records of a replay. */
import {
  changesTo,
  has,
  NOWHERE,
  pointOf,
  siteAfter,
  siteAt,
  siteBefore,
  spawnOf,
  type Cause,
  type Point,
} from '../../systems/index.ts';
import type { ReplayCache, Replaying } from './replay-cache.ts';
import { feverCauseAt, membersWith, siteInNext, siteInPrevious, type StepRecord } from './step-record.ts';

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
 * How an organism spends the Step after a generation. Six of these begin a fever. It catches one in that Step by its
 * own `density`, by `contact` with a carrier in its cluster, or else in an `outbreak` that others' crowding begins.
 * Or an `edit`, the `opening` or a `mod` has given it one.
 */
export type Condition =
  'healthy' | 'ill' | 'break' | 'density' | 'contact' | 'outbreak' | 'edit' | 'opening' | 'mod';

/** Some generations of a life, in order. */
export interface Life {
  /** The first of those generations. */
  readonly from: number;
  readonly path: Point[];
  readonly conditions: Condition[];
  /** `null` if the organism was born before `from`. A `Cause` is a mod's call. */
  readonly birth: 'opening' | 'life' | 'edit' | Cause | null;
  /** `null` if the organism may live on after the last of these generations. */
  readonly death: 'life' | 'edit' | (Cause & { readonly point: Point }) | null;
}

/** Finds an organism, or gives `null`. One that an edit removes is found in the generation before. */
export function* locate(cache: ReplayCache, where: Whereabouts): Replaying<Visit | null> {
  const step = yield* cache.at(where.generation);
  const named = siteAt(step.field, ...where.point);
  const site = where.isBeforeEdits ? siteAfter(step.edits, named) : named;
  if (site !== NOWHERE) return has(step.alive, site) ? { step, site } : null;
  return yield* visitBefore(cache, { step: { ...step, edits: { ...step.edits, before: [] } }, site: named });
}

/** `null` if this is its last generation. */
export function* visitAfter(cache: ReplayCache, { step, site }: Visit): Replaying<Visit | null> {
  const next = yield* cache.at(step.generation + 1);
  const to = siteInNext(step, next, site);
  return to === NOWHERE ? null : { step: next, site: to };
}

/** `null` if this is its first generation. */
export function* visitBefore(cache: ReplayCache, { step, site }: Visit): Replaying<Visit | null> {
  if (step.generation === 0) return null;
  const previous = yield* cache.at(step.generation - 1);
  const from = siteInPrevious(step, previous, site);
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
  // A fever that no Step or edit accounts for must have come from a mod.
  const isSudden = (at: number): boolean =>
    at === 0 ? isWhole : ['healthy', 'break'].includes(conditions[at - 1]);
  return {
    from: first.step.generation,
    path,
    conditions: conditions.map((condition, at) => (condition === 'ill' && isSudden(at) ? 'mod' : condition)),
    birth: isWhole ? yield* birthOf(cache, first) : null,
    death: last.step.generation >= end ? null : deathOf(last),
  };
}

function* birthOf(cache: ReplayCache, { step, site }: Visit): Replaying<Life['birth']> {
  const unedited = siteBefore(step.edits, site);
  if (unedited === NOWHERE || step.generation === 0) return unedited === NOWHERE ? 'edit' : 'opening';
  return spawnOf((yield* cache.at(step.generation - 1)).journal, unedited) ?? 'life';
}

function deathOf({ step: { field, journal }, site }: Visit): Life['death'] {
  if (siteAfter(journal, site) !== NOWHERE) return 'edit';
  const kill = changesTo(journal, site).find(({ cause }) => cause.kind === 'kill');
  return kill ? { ...kill.cause, point: pointOf(field, kill.site) } : 'life';
}

function conditionOf({ step, site }: Visit): Condition {
  const cause = feverCauseAt(step, site);
  if (cause !== 'step')
    return cause ?? (has(step.infected, site) ? 'ill' : has(step.recovering, site) ? 'break' : 'healthy');
  if (has(step.crowded, site)) return 'density';
  return membersWith(step, site).some((member) => has(step.infected, member)) ? 'contact' : 'outbreak';
}

export interface Story {
  /** Its first generation: 0 for the opening. */
  readonly born: number;
  /** Its site at each generation from then on, once that generation's edits are made. */
  readonly path: Point[];
  /** The fevers that Steps gave it. The first Step is 1, and the source is `contact` unless it was itself crowded. */
  readonly fevers: { readonly step: number; readonly source: 'density' | 'contact' }[];
}

/** A whole life as the library tells it. The Step after its last generation has not been taken. */
export function storyOf({ from, path, conditions }: Life): Story {
  const fevers = conditions
    .slice(0, -1)
    .map((condition) => (condition === 'outbreak' ? 'contact' : condition))
    .flatMap((source, at) =>
      source === 'density' || source === 'contact' ? { step: from + at + 1, source } : [],
    );
  return { born: from, path, fevers };
}
