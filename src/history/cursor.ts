import {
  applyEdit,
  createWorld,
  emptySetup,
  finishStep,
  restartWorld,
  restoreSnapshot,
  step,
  type Journal,
  type World,
} from '../../systems/index.ts';
import type { Origin } from './branch.ts';
import type { Keyframe } from './keyframes.ts';
import { sameMoment, type Entry, type Moment } from './moment.ts';

/** The one way to walk a run: a world, and the moment of history that it is in. Each move gives the world's journal. */
export class Cursor {
  /** Is told of every Step and edit, new or replayed, but not of jumps. */
  watcher: ((journal: Journal, from: Moment, cursor: Cursor) => void) | null = null;

  constructor(
    readonly world: World,
    public moment: Moment,
  ) {}

  /** A cursor with a world of its own, which can go ahead or replay the past while the run stays where it is. */
  static at(keyframe: Keyframe | null, origin: Origin, entries: readonly Entry[]): Cursor {
    const cursor = new Cursor(createWorld(emptySetup(origin.setup)), { entry: entries[0], generation: 0 });
    cursor.jumpTo(keyframe, origin, entries);
    return cursor;
  }

  /** `null` is the opening of this log. */
  jumpTo(keyframe: Keyframe | null, { setup }: Origin, [first]: readonly Entry[]): void {
    if (keyframe) restoreSnapshot(this.world, keyframe.snapshot);
    else restartWorld(this.world, setup, 'clear' in first.edit);
    const entry = keyframe?.entry ?? first;
    // The moment is noted before the Step as well as after it, so that it is right even if a mod throws.
    this.moment = { entry, generation: this.world.generation };
    if (this.world.generation < (keyframe?.generation ?? 0)) step(this.world);
    this.moment = { entry, generation: this.world.generation };
  }

  /** The entry of this log that must be applied before the next Step, if there is one. */
  dueIn(entries: readonly Entry[]): Entry | null {
    const next = entries.at(this.moment.entry.position + 1);
    return next?.generation === this.moment.generation ? next : null;
  }

  /** Makes the next edit that is due, or else takes a Step. */
  advance(entries: readonly Entry[]): Journal {
    const due = this.dueIn(entries);
    if (due) applyEdit(this.world, due.edit);
    else finishStep(this.world);
    return this.arrive(due ?? this.moment.entry);
  }

  /** Goes on to a later moment of this log, or else through the edits that are due. */
  *walk(entries: readonly Entry[], to?: Moment): Generator<Journal, void> {
    while (to ? !sameMoment(this.moment, to) : this.dueIn(entries)) yield this.advance(entries);
  }

  /** Makes an edit that is not in the log yet. Returns false, and stays where it is, if that changes nothing. */
  tryEdit(entry: Entry): boolean {
    const changed = applyEdit(this.world, entry.edit);
    if (changed) this.arrive(entry);
    return changed;
  }

  private arrive(entry: Entry): Journal {
    const { moment: from, world } = this;
    this.moment = { entry, generation: world.generation };
    this.watcher?.(world.journal, from, this);
    return world.journal;
  }
}
