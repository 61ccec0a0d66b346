/**
 * Many starts can end as the same find, so dealing out starts would let two shards report it. Instead every
 * find has one home shard, fixed by a number that the find itself gives. The first starts, the survey, may
 * turn into anything: every shard plays them and keeps the finds that are its own. A later start counts only
 * if its find has the start's own number, so only one shard has to play it.
 */
import { HEADINGS } from '../../../systems/world/compass.ts';
import type { Organism } from '../../../systems/world/organisms.ts';
import { birthCounts, hasCount, type Rules } from '../../../systems/world/rules.ts';
import { InputError } from '../../formats/input-error.ts';
import { numeral } from '../../run/words/names.ts';
import { Identification } from '../identify/identify.ts';
import type { Identity } from '../identify/identity.ts';
import { OpenPlane } from '../identify/open-plane.ts';
import { owns, type Shard } from '../shard.ts';
import { canonicalForm } from './canonical.ts';
import { findOf, type Find } from './find.ts';
import { startAt } from './starts.ts';
import { crewOf, outlineOf } from './symmetry.ts';

export interface Search {
  readonly rules: Rules;
  readonly seed: number;
  readonly starts: number;
  /** How long one start is watched. */
  readonly steps: number;
  readonly shard: Shard;
}

/** The starts from `first` up to, but not including, `end`. */
export interface Batch {
  readonly first: number;
  readonly end: number;
}

export const SURVEY_STARTS = 5000;
export const DEFAULT_STARTS = 20_000;
export const SEARCH_LIMITS = { starts: 1_000_000_000, startsInShard: 2_000_000, steps: 100_000 };
/** A start that grows past these is given up. So no find meets itself round the torus that it is saved on. */
const SMALL = { organisms: 32, across: 36 };
const BATCH_STARTS = 250;
const SETTLING_STEPS = 200;

/** Enough for fevers and compasses to come round together twice, after some settling. */
export function defaultSteps({ threshold, duration, break: rest, interval }: Rules): number {
  const [fever, compass] = [duration + rest, Math.max(1, HEADINGS * interval)];
  const round = threshold === null ? 0 : (fever * compass) / greatestDivisor(fever, compass);
  return Math.min(SEARCH_LIMITS.steps, SETTLING_STEPS + 2 * round);
}

/** Refuses a search that is senseless or too large, and cuts up any other. */
export function planSearch({ rules, starts, shard }: Search): Batch[] {
  if (hasCount(birthCounts(rules), 0))
    throw new InputError('Under B0 the whole of an open plane is born at once, so nothing can travel alone.');
  if (starts > SEARCH_LIMITS.startsInShard * shard.count) {
    throw new InputError(
      `${numeral(starts)} starts are past the limit of ${numeral(SEARCH_LIMITS.startsInShard)} at a time. ` +
        'Search fewer, or split them into more shards.',
    );
  }
  const batches: Batch[] = [];
  for (let first = 0; first < starts; first = batches[batches.length - 1].end) {
    const length = BATCH_STARTS * (first < SURVEY_STARTS ? 1 : shard.count);
    batches.push({ first, end: Math.min(starts, first + length) });
  }
  return batches;
}

export function searchBatch(search: Search, { first, end }: Batch, plane = new OpenPlane()): Find[] {
  const { rules, seed, shard } = search;
  const homeOf = rules.threshold === null ? outlineOf : crewOf;
  const finds = new Map<string, Find>();
  for (let index = first; index < end; index++) {
    const start = startAt(seed, index, rules);
    const home = index < SURVEY_STARTS ? null : homeOf(start);
    if (home !== null && !owns(shard, home)) continue;

    const identity = watch(search, start, index, plane);
    if (!identity?.proved || (identity.kind !== 'orbits' && identity.kind !== 'drifts')) continue;
    const form = canonicalForm(plane, identity.period, rules);
    if (!form || !(home === null ? owns(shard, homeOf(form)) : homeOf(form) === home)) continue;
    const find = findOf(form, identity.period, rules, plane);
    finds.set(find.id, find);
  }
  return [...finds.values()];
}

/** `null` for a start that is given up. */
function watch(
  { rules, steps }: Search,
  organisms: Organism[],
  index: number,
  plane: OpenPlane,
): Identity | null {
  const identification = new Identification({ rules, compassSeed: index, organisms }, steps, plane);
  const mustKeepCrew = index >= SURVEY_STARTS && rules.threshold !== null;
  for (;;) {
    const identity = identification.advance();
    if (identity) return identity;
    const { sites, width, height } = plane.pose;
    if (sites.length > SMALL.organisms || Math.max(width, height) > SMALL.across) return null;
    if (mustKeepCrew && sites.length !== organisms.length) return null;
  }
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
