/** Keeps hold of one organism through Steps, edits and jumps in time. */
import {
  deathIn,
  forEachSite,
  newcomersOf,
  NOWHERE,
  siteAfter,
  takeSnapshot,
  type Evidence,
  type Journal,
} from '../../systems/index.ts';
import { entriesOf } from './branch.ts';
import { Cursor } from './cursor.ts';
import { distance, isBeforeEdits, sameMoment, type Moment } from './moment.ts';
import type { Run } from './run.ts';

/** Where an organism stood at a moment. That is its identity, since entities are reused and snapshots hold none. */
export interface Sighting extends Moment {
  readonly site: number;
}

export class Follower {
  birth: Sighting | null = null;
  /** The first moment without it, and its last site. There is evidence if a Step and not an edit ended it. */
  end: (Sighting & { readonly evidence: Evidence | null }) | null = null;
  /** Its latest sighting before any edit of that generation, if it has had one. */
  unedited: Sighting | null = null;

  constructor(public seen: Sighting) {}

  readonly watcher = (journal: Journal, from: Moment, { world, moment }: Cursor): void => {
    const { seen } = this;
    if (!sameMoment(seen, from)) return;
    if (!journal.marks && isBeforeEdits(seen)) this.unedited = seen;
    const site = siteAfter(journal, seen.site);
    if (site !== NOWHERE) this.seen = { ...moment, site };
    else if (journal.marks) this.end = { ...moment, ...deathIn(world.lastStep!, seen.site) };
    else this.end = { ...moment, site: seen.site, evidence: null };
  };

  /**
   * Finds the organism again after a jump: back from its last sighting to `fork`, the last moment that this shares
   * with the run's present, and on from there. It does nothing if that takes over `budget` Steps and edits. It yields
   * after each of them, and the run's world is in use until it has finished.
   */
  *findAgain(run: Run, fork: Moment, budget: number): Generator<Journal, void> {
    const { world, moment: present, branch } = run;
    const shared = entriesOf({ last: fork.entry });
    const atFork = sameMoment(fork, present);
    const keyframe = atFork ? null : run.keyframes.latestBefore(shared, fork.generation);
    const approach = atFork ? 0 : distance(keyframe ?? { entry: shared[0], generation: 0 }, fork);
    if (approach + distance(fork, this.seen) + distance(fork, present) > budget) return;

    const cursor = new Cursor(world, present);
    const saved = { ...present, snapshot: takeSnapshot(world) };
    try {
      if (!atFork) cursor.jumpTo(keyframe, branch.origin, shared);
      yield* cursor.walk(shared, fork);
      if (!sameMoment(fork, this.seen)) {
        const forked = atFork ? saved : { ...fork, snapshot: takeSnapshot(world) };
        this.seen = yield* firstSighting(cursor, this.seen);
        if (!sameMoment(fork, this.seen)) this.birth = this.seen;
        cursor.jumpTo(forked, branch.origin, shared);
      }
      cursor.watcher = this.watcher;
      if (sameMoment(fork, this.seen)) yield* cursor.walk(run.entries, present);
    } catch (error) {
      // A mod may fail in a Step that only a stored state has let the run pass.
      cursor.jumpTo(saved, branch.origin, shared);
      throw error;
    }
    if (!atFork) cursor.jumpTo(saved, branch.origin, shared);
  }
}

/** Walks on to a sighting, and says where that organism stood as the walk began, or else where it was born. */
function* firstSighting(cursor: Cursor, later: Sighting): Generator<Journal, Sighting> {
  const { world, moment: start } = cursor;
  const standing = world.index.entities.slice();
  // By entity, which an organism keeps for as long as the world is only played on.
  const births = new Map<number, Sighting>();
  for (const journal of cursor.walk(entriesOf({ last: later.entry }), later)) {
    const { entry, generation } = cursor.moment;
    forEachSite(newcomersOf(journal), (site) =>
      births.set(world.index.entities[site], { entry, generation, site }),
    );
    yield journal;
  }
  const entity = world.index.entities[later.site];
  return births.get(entity) ?? { ...start, site: standing.indexOf(entity) };
}
