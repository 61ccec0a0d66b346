/** Finds an organism again after a jump in time, by replaying the history between the two moments and watching. */
import {
  applyEdit,
  finishStep,
  has,
  listSites,
  restoreSnapshot,
  siteAt,
  takeSnapshot,
  type Edit,
  type Point,
  type World,
} from '../../systems/index.ts';
import { entriesOf } from './branch.ts';
import type { Follower, Sighting } from './follower.ts';
import { restoreKeyframe, restoreOpening } from './keyframes.ts';
import { distance, sameMoment, type Moment } from './moment.ts';
import type { Run, Watcher } from './run.ts';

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

  const saved = takeSnapshot(world);
  if (!atFork) {
    const start = keyframe
      ? restoreKeyframe(world, keyframe)
      : restoreOpening(world, run.branch.origin, entries[0]);
    yield* replay(world, start, fork);
  }
  if (!sameMoment(fork, follower.seen)) {
    const forked = atFork ? null : takeSnapshot(world);
    const register = new FirstSightings(world, fork);
    yield* replay(world, fork, follower.seen, register);
    follower.seen = register.of(world.index.entities[follower.seen.site]);
    if (!sameMoment(fork, follower.seen)) follower.birth = follower.seen;
    if (forked) restoreSnapshot(world, forked);
  }
  if (sameMoment(fork, follower.seen)) yield* replay(world, fork, present, follower);
  restoreSnapshot(world, saved);
}

/** Plays a world from the moment that it is in to a later one, yielding after each Step and edit. */
function* replay(world: World, from: Moment, to: Moment, watcher?: Watcher): Generator<void, void> {
  const entries = entriesOf({ last: to.entry });
  for (let moment = from; !sameMoment(moment, to); yield) {
    const next = entries.at(moment.entry.position + 1);
    const due = next?.generation === moment.generation ? next : null;
    watcher?.before(world, moment, due && due.edit);
    if (due) applyEdit(world, due.edit);
    else finishStep(world);
    moment = { entry: due ?? moment.entry, generation: world.generation };
    watcher?.after(world, moment, due && due.edit);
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

/** The sites on which an edit is about to put new organisms. */
function sitesFilledBy({ field, index }: World, edit: Edit): number[] {
  if ('place' in edit) return edit.place.map(({ x, y }) => siteAt(field, x, y));
  const painted: readonly Point[] =
    'paint' in edit ? [edit.paint] : 'brush' in edit && edit.brush.tool === 'paint' ? edit.brush.sites : [];
  return painted.map(([x, y]) => siteAt(field, x, y)).filter((site) => !has(index.occupied, site));
}
