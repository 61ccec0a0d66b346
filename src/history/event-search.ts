import { pointOf, type Point } from '../../systems/index.ts';
import { EVENT_KINDS, StepEvents, type EventKind, type StepEvent } from './events.ts';
import type { ReplayCache, Replaying } from './replay-cache.ts';
import { locate, visitAfter, visitBefore, type Whereabouts } from './story.ts';

export interface EventSearch {
  readonly kind: EventKind;
  /** The search runs from the Step after generation `from` to the Step after generation `to`. */
  readonly from: number;
  readonly to: number;
  readonly direction: 1 | -1;
  /** Only the events whose sites include this organism. */
  readonly organism?: Whereabouts;
}

export interface FoundEvents {
  /** The events happen in the Step after this generation. */
  readonly generation: number;
  readonly events: StepEvent[];
  /** Where the organism that was asked about stands then. */
  readonly point?: Point;
}

/** The nearest Step with such an event. `gone` says that the organism's life does not reach as far as `to`. */
export function* findEvents(
  cache: ReplayCache,
  search: EventSearch,
): Replaying<FoundEvents | 'none' | 'gone'> {
  const { kind, from, to, direction, organism } = search;
  let visit = organism && (yield* locate(cache, organism));
  for (let generation = from; (to - generation) * direction >= 0; generation += direction) {
    while (visit && (generation - visit.step.generation) * direction > 0)
      visit = yield* (direction > 0 ? visitAfter : visitBefore)(cache, visit);
    if (visit === null) return 'gone';
    // The search has yet to reach the moment at which the organism was named.
    if (visit && visit.step.generation !== generation) continue;
    const all = yield* eventsAfter(cache, generation);
    const site = visit?.site;
    const found = all.sitesOf(kind, site);
    if (found.length === 0) continue;
    const events = found.map((sites) => all.describe(kind, sites));
    return { generation, events, ...(site !== undefined && { point: pointOf(cache.field, site) }) };
  }
  return 'none';
}

/** For each generation from `from` and before `end`, which kinds its Step has: bit n for the nth of EVENT_KINDS. */
export function* listKinds(cache: ReplayCache, from: number, end: number): Replaying<number[]> {
  const kinds: number[] = [];
  for (let generation = from; generation < end; generation++) {
    const events = yield* eventsAfter(cache, generation);
    kinds.push(EVENT_KINDS.reduce((bits, kind, place) => bits | (Number(events.includes(kind)) << place), 0));
  }
  return kinds;
}

function* eventsAfter(cache: ReplayCache, generation: number): Replaying<StepEvents> {
  const previous = generation > 0 ? yield* cache.at(generation - 1) : null;
  return new StepEvents(yield* cache.at(generation), previous);
}
