import { snapshotBytes, type Snapshot } from '../../systems/world/snapshot.ts';
import type { World } from '../../systems/world/world.ts';
import { compareMoments, passesThrough, type Entry, type Moment } from './branch.ts';

export interface Keyframe extends Moment {
  readonly snapshot: Snapshot;
}

/** Organisms stepped between keyframes, which bounds the replay after any seek. */
const WORK_BETWEEN = 4_000_000;
const MOST_STEPS_BETWEEN = 64;
/** The part of the budget that branches set aside by undo may hold. */
const SHARE_FOR_OTHER_BRANCHES = 0.25;

export function stepsBetweenKeyframes({ organisms }: World): number {
  return Math.min(MOST_STEPS_BETWEEN, Math.floor(WORK_BETWEEN / (organisms.population + 1)));
}

/** Snapshots that shorten replays. Dropping one costs time, never history: the log can rebuild any moment. */
export class Keyframes {
  /** Oldest first. */
  private readonly kept = new Set<Keyframe>();
  bytes = 0;

  add(entry: Entry, snapshot: Snapshot): void {
    this.kept.add({ entry, generation: snapshot.generation, snapshot });
    this.bytes += snapshotBytes(snapshot);
  }

  /** The latest one on the way to `generation`. */
  latestBefore(entries: readonly Entry[], generation: number): Keyframe | null {
    let latest: Keyframe | null = null;
    for (const keyframe of this.kept) {
      if (keyframe.generation > generation || !passesThrough(entries, keyframe)) continue;
      if (!latest || compareMoments(keyframe, latest) > 0) latest = keyframe;
    }
    return latest;
  }

  /** Drops keyframes until they fit, leaving them closest together around `generation`. */
  thin(budget: number, entries: readonly Entry[], generation: number): void {
    while (this.bytes > Math.max(0, budget)) {
      const all = [...this.kept];
      const onBranch = all.filter((keyframe) => passesThrough(entries, keyframe)).sort(compareMoments);
      const others = all.filter((keyframe) => !passesThrough(entries, keyframe));
      const otherBytes = others.reduce((sum, { snapshot }) => sum + snapshotBytes(snapshot), 0);
      const othersMustGive =
        otherBytes > Math.max(0, budget) * SHARE_FOR_OTHER_BRANCHES || onBranch.length === 0;
      const dropped = othersMustGive ? others[0] : leastMissed(onBranch, generation);
      this.kept.delete(dropped);
      this.bytes -= snapshotBytes(dropped.snapshot);
    }
  }
}

/** The keyframe whose loss leaves the smallest gap for its distance from `generation`. */
function leastMissed(inOrder: readonly Keyframe[], generation: number): Keyframe {
  let least = inOrder[0];
  let leastLoss = Infinity;
  for (let at = 0; at < inOrder.length - 1; at++) {
    const gap = inOrder[at + 1].generation - (at === 0 ? 0 : inOrder[at - 1].generation);
    const loss = gap / (Math.abs(inOrder[at].generation - generation) + 1);
    if (loss < leastLoss) [least, leastLoss] = [inOrder[at], loss];
  }
  return least;
}
