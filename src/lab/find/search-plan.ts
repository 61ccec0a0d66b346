import { fillsEmptyField, HEADINGS, type Composition, type Rules } from '../../../systems/index.ts';
import { InputError } from '../../formats/input-error.ts';
import { numeral } from '../../text/names.ts';
import { commonPeriod } from '../identify/track.ts';
import type { Shard } from '../shard.ts';

export interface Search extends Composition {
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

export const DEFAULT_STARTS = 20_000;
export const SEARCH_LIMITS = { starts: 1_000_000_000, startsInShard: 2_000_000, steps: 100_000 };
const BATCH_STARTS = 250;
const SETTLING_STEPS = 200;

/** Enough for fevers and compasses to come round together twice, after some settling. */
export function defaultSteps({ threshold, duration, break: rest, interval }: Rules): number {
  const [fever, compass] = [duration + rest, Math.max(1, HEADINGS * interval)];
  const round = threshold === null ? 0 : commonPeriod(fever, compass);
  return Math.min(SEARCH_LIMITS.steps, SETTLING_STEPS + 2 * round);
}

/** Refuses a search that is senseless or too large, and cuts up any other. */
export function planSearch(search: Search): Batch[] {
  const { starts, shard } = search;
  if (fillsEmptyField(search))
    throw new InputError('Under B0 the whole of an open plane is born at once, so nothing can travel alone.');
  if (starts > SEARCH_LIMITS.startsInShard * shard.count) {
    throw new InputError(
      `${numeral(starts)} starts are past the limit of ${numeral(SEARCH_LIMITS.startsInShard)} at a time. ` +
        'Search fewer, or split them into more shards.',
    );
  }
  const batches: Batch[] = [];
  const length = BATCH_STARTS * shard.count;
  for (let first = 0; first < starts; first += length)
    batches.push({ first, end: Math.min(starts, first + length) });
  return batches;
}
