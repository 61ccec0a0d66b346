/** Finds an organism again after a jump in time, by replaying the history between the two moments and watching. */
import { listSites, takeSnapshot, type Edit, type World } from '../../systems/index.ts';
import { entriesOf } from './branch.ts';
import { sitesFilledBy, type Follower, type Sighting } from './follower.ts';
import { distance, sameMoment, type Moment } from './moment.ts';
import { Playhead, type Watcher } from './playhead.ts';
import type { Run } from './run.ts';

/**
 * Brings a follower to the run's present: back from its last sighting to `fork`, the last moment that the two
 * share, and on from there. It does nothing if that takes over `budget` Steps and edits. It yields after each of
 * them, and the run's world is in use until it has finished.
 */
export function* trace(run: Run, follower: Follower, fork: Moment, budget: number): Generator<void, void> {
  const { world, moment: present } = run;
  const entries = entriesOf({ last: fork.entry });
  const atFork = sameMoment(fork, present);
  const keyframe = atFork ? null : run.keyframes.latestBefore(entries, fork.generation);
  const approach = atFork ? 0 : distance(keyframe ?? { entry: entries[0], generation: 0 }, fork);
  if (approach + distance(fork, follower.seen) + distance(fork, present) > budget) return;

  const playhead = new Playhead(world, present);
  const saved = { ...present, snapshot: takeSnapshot(world) };
  if (keyframe) playhead.restore(keyframe);
  else if (!atFork) playhead.restart(run.branch.origin, entries[0]);
  yield* replay(playhead, fork, null);
  if (!sameMoment(fork, follower.seen)) {
    const forked = atFork ? saved : { ...fork, snapshot: takeSnapshot(world) };
    const sightings = new FirstSightings(world, fork);
    yield* replay(playhead, follower.seen, sightings);
    follower.seen = sightings.of(world.index.entities[follower.seen.site]);
    if (!sameMoment(fork, follower.seen)) follower.birth = follower.seen;
    playhead.restore(forked);
  }
  if (sameMoment(fork, follower.seen)) yield* replay(playhead, present, follower);
  if (!atFork) playhead.restore(saved);
}

/** Plays on to a later moment, yielding after each Step and edit. */
function* replay(playhead: Playhead, to: Moment, watcher: Watcher | null): Generator<void, void> {
  const entries = entriesOf({ last: to.entry });
  playhead.watcher = watcher;
  while (!sameMoment(playhead.moment, to)) {
    const due = playhead.dueIn(entries);
    if (due) playhead.apply(due);
    else playhead.step();
    yield;
  }
}

/** Notes for every organism when and where it was first seen: at the start, or else at its birth. */
class FirstSightings implements Watcher {
  private readonly moments: Moment[] = [];
  /** By entity, which an organism keeps for as long as the world is only played on. */
  private readonly when: Int32Array;
  private readonly where: Int32Array;
  private filled: number[] = [];

  constructor(world: World, start: Moment) {
    this.when = new Int32Array(world.newborn.length);
    this.where = new Int32Array(world.newborn.length);
    this.note(world, start, listSites(world.index.occupied));
  }

  of(entity: number): Sighting {
    return { ...this.moments[this.when[entity]], site: this.where[entity] };
  }

  before(world: World, _moment: Moment, edit: Edit | null): void {
    if (edit) this.filled = sitesFilledBy(world, edit);
  }

  after(world: World, moment: Moment, edit: Edit | null): void {
    this.note(world, moment, edit ? this.filled : listSites(world.evidence.births));
  }

  private note({ index }: World, moment: Moment, sites: Iterable<number>): void {
    const number = this.moments.push(moment) - 1;
    for (const site of sites) {
      this.when[index.entities[site]] = number;
      this.where[index.entities[site]] = site;
    }
  }
}
