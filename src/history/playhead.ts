import {
  applyEdit,
  finishStep,
  restartWorld,
  restoreSnapshot,
  step,
  type Edit,
  type Setup,
  type World,
} from '../../systems/index.ts';
import type { Origin } from './branch.ts';
import type { Keyframe } from './keyframes.ts';
import type { Entry, Moment } from './moment.ts';

/** Is told of every Step and edit, new or replayed, but not of jumps. `edit` is `null` for a Step. */
export interface Watcher {
  before(world: World, moment: Moment, edit: Edit | null): void;
  after(world: World, moment: Moment, edit: Edit | null): void;
}

/** With nobody in it, for a world that is about to be restored or restarted. */
export function emptySetup({ opening: { size }, edges, rules }: Setup): Setup {
  return { opening: { size, compassSeed: 0 }, edges, rules };
}

/** A world, and the moment of history that it is in. */
export class Playhead {
  watcher: Watcher | null = null;

  constructor(
    readonly world: World,
    public moment: Moment,
  ) {}

  restore({ snapshot, entry, generation }: Keyframe): void {
    restoreSnapshot(this.world, snapshot);
    if (this.world.generation < generation) step(this.world);
    this.moment = { entry, generation };
  }

  restart({ setup }: Origin, first: Entry): void {
    restartWorld(this.world, setup, 'clear' in first.edit);
    this.moment = { entry: first, generation: 0 };
  }

  /** `null` is the opening of this log. */
  jumpTo(keyframe: Keyframe | null, origin: Origin, entries: readonly Entry[]): void {
    if (keyframe) this.restore(keyframe);
    else this.restart(origin, entries[0]);
  }

  /** The entry of this log that must be applied before the next Step, if there is one. */
  dueIn(entries: readonly Entry[]): Entry | null {
    const next = entries.at(this.moment.entry.position + 1);
    return next?.generation === this.moment.generation ? next : null;
  }

  step(): void {
    this.watcher?.before(this.world, this.moment, null);
    finishStep(this.world);
    this.moment = { entry: this.moment.entry, generation: this.world.generation };
    this.watcher?.after(this.world, this.moment, null);
  }

  /** Returns whether it has moved past the entry, which it does not if that `isNew` and changes nothing. */
  apply(entry: Entry, isNew = false): boolean {
    this.watcher?.before(this.world, this.moment, entry.edit);
    if (!applyEdit(this.world, entry.edit) && isNew) return false;
    this.moment = { entry, generation: entry.generation };
    this.watcher?.after(this.world, this.moment, entry.edit);
    return true;
  }
}
