/** Where a fever came from. A cluster falls ill all at once, so it has a set of sources and never a single one. */
import { has, pointOf, siteAt, type Point } from '../../systems/index.ts';
import type { ReplayCache, Replaying } from './replay-cache.ts';
import {
  feverCauseAt,
  labelBodies,
  membersWith,
  siteInPrevious,
  type FeverCause,
  type StepRecord,
} from './step-record.ts';

/** Carriers whose fevers began together: in one body in one Step, by one generation's edits or mods, or in the opening. */
export interface CarrierGroup {
  readonly cause: FeverCause;
  /** Their fevers began in this generation, or in the Step after it. */
  readonly generation: number;
  /** Their place in the lists of all the carriers. */
  readonly start: number;
  readonly count: number;
}

/** Every member of a body that could have begun its fever. The crowded, and each group's sites, are by y, then x. */
export interface FeverSources {
  /** How many of its members catch the fever in the Step. */
  readonly patients: number;
  /** Those of them that are crowded. */
  readonly crowded: Point[];
  /** Longest ill first. */
  readonly carriers: CarrierGroup[];
  /** Where the carriers stand, group by group. One long list reaches the page far sooner than thousands of short ones. */
  readonly sites: Point[];
  /** Where each stood in its group's `generation`. */
  readonly sitesThen: Point[];
}

type Gathered = Pick<CarrierGroup, 'cause' | 'generation'> & Pick<FeverSources, 'sites' | 'sitesThen'>;

/** Of the body on a site in the Step after `generation`. */
export function* findSources(cache: ReplayCache, generation: number, point: Point): Replaying<FeverSources> {
  const step = yield* cache.at(generation);
  const members = membersWith(step, siteAt(step.field, ...point)).sort((a, b) => a - b);
  const patients = members.filter((site) => !has(step.infected, site));
  const carriers = members.filter((site) => has(step.infected, site));
  const groups = yield* groupCarriers(cache, step, carriers);
  let start = 0;
  return {
    patients: patients.length,
    crowded: patients.filter((site) => has(step.crowded, site)).map((site) => pointOf(step.field, site)),
    carriers: groups.map(({ sites: { length: count }, cause, generation: began }) => ({
      cause,
      generation: began,
      start: (start += count) - count,
      count,
    })),
    sites: groups.flatMap(({ sites }) => sites),
    sitesThen: groups.flatMap(({ sitesThen }) => sitesThen),
  };
}

/** Follows them all back together, each as far as the beginning of its fever. */
function* groupCarriers(cache: ReplayCache, last: StepRecord, sites: number[]): Replaying<Gathered[]> {
  const groups = new Map<string, Gathered>();
  let ill = sites.map((site) => ({ site, earlier: site }));
  for (let step = last; ill.length > 0;) {
    const { field, generation } = step;
    const previous = generation > 0 ? yield* cache.at(generation - 1) : step;
    const bodies = labelBodies(step);
    ill = ill.filter((carrier) => {
      const { site, earlier } = carrier;
      const then = (carrier.earlier = siteInPrevious(step, previous, earlier));
      const wasIll = has(previous.infected, then) || feverCauseAt(previous, then) === 'step';
      const cause = feverCauseAt(step, earlier) ?? (wasIll ? null : 'mod');
      if (!cause) return true;
      const key = `${generation} ${cause === 'step' ? bodies[earlier] : cause}`;
      const group = groups.get(key) ?? { cause, generation, sites: [], sitesThen: [] };
      group.sites.push(pointOf(field, site));
      group.sitesThen.push(pointOf(field, earlier));
      groups.set(key, group);
      return false;
    });
    step = previous;
  }
  return [...groups.values()].sort((a, b) => a.generation - b.generation || b.sites.length - a.sites.length);
}
