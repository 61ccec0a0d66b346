import { snapshotBytes, takeSnapshot, type Snapshot, type World } from '../../systems/index.ts';
import type { Branch } from './branch.ts';
import type { Cursor } from './cursor.ts';
import { distance, passesThrough, type Entry, type Moment } from './moment.ts';
import { SET_ASIDE_STATISTICS_BYTES } from './undo-stack.ts';

export interface Keyframe extends Moment {
  /** The world at the keyframe's moment, or else one Step before it. */
  readonly snapshot: Snapshot;
}

/** The most that keyframes and statistics hold together. */
export const HISTORY_BYTES = 240_000_000;
/** Work is counted in organisms stepped. */
const AFFORDABLE_WORK = 2_600_000;
const WORK_OF_ANY_STEP = 1000;
/** How many of the interpreter's instructions count as one organism stepped. */
const INSTRUCTIONS = 50;
const MOST_STEPS_BETWEEN = 64;
/** Without a limit, a small field would gather so many keyframes that searching them cost more than replaying. */
const MOST_KEYFRAMES = 1024;
/** The part of the budget that branches set aside by undo may hold. */
const SHARE_FOR_OTHER_BRANCHES = 0.25;
/** The part of a branch's keyframes, nearest the present, that is never thinned. */
const SHARE_SPARED = 0.6;

/** How many Steps can be replayed before a player notices the wait. */
export function affordableSteps({ index, field, plan }: World): number {
  const work = index.population + field.words + WORK_OF_ANY_STEP + plan.sourceWork / INSTRUCTIONS;
  return Math.floor(AFFORDABLE_WORK / work);
}

/** Snapshots that shorten replays. Dropping one costs time, never history: the log can rebuild any moment. */
export class Keyframes {
  /** Oldest first. */
  private readonly kept = new Set<Keyframe>();
  bytes = 0;
  /** The generation of the last keyframe that the world passed or was restored from. */
  latest = 0;

  /** With `historyBytes` 0 it keeps only the state that a save brought, which suits going only forward. */
  constructor(private historyBytes: number) {}

  /** Drops other keyframes to make room. One that is over the budget by itself is kept only if it `isNeeded`. */
  add(keyframe: Keyframe, branch: Branch, entries: readonly Entry[], isNeeded = false): void {
    const bytes = snapshotBytes(keyframe.snapshot);
    const room = this.budgetOn(branch) - bytes;
    if (room < 0 && !isNeeded) return;
    this.thin(room, entries, keyframe.generation);
    this.kept.add(keyframe);
    this.bytes += bytes;
  }

  /** Adds those keyframes of another run that lie on this branch too. */
  addFrom({ kept }: Keyframes, branch: Branch, entries: readonly Entry[]): void {
    for (const keyframe of kept)
      if (!this.kept.has(keyframe) && passesThrough(entries, keyframe)) this.add(keyframe, branch, entries);
  }

  /** Changes the budget, and drops what no longer fits. */
  limit(historyBytes: number, at: { branch: Branch; entries: readonly Entry[]; generation: number }): void {
    this.historyBytes = historyBytes;
    this.thin(this.budgetOn(at.branch), at.entries, at.generation);
  }

  /**
   * Adds a keyframe for the next generation if one is due. Taken a Step early it needs no evidence, which halves its
   * size.
   */
  beforeStep({ world, moment }: Cursor, branch: Branch, entries: readonly Entry[]): void {
    const generation = moment.generation + 1;
    if (
      this.historyBytes === 0 ||
      generation - this.latest < Math.min(MOST_STEPS_BETWEEN, affordableSteps(world))
    )
      return;
    const known = this.latestBefore(entries, generation)?.generation ?? 0;
    const knownIsRecent = known > this.latest;
    this.latest = knownIsRecent ? known : generation;
    if (knownIsRecent) return;
    this.add(
      { ...moment, generation, snapshot: takeSnapshot(world, { withEvidence: false }) },
      branch,
      entries,
    );
  }

  /** The latest keyframe on the way to `generation`. */
  latestBefore(entries: readonly Entry[], generation: number): Keyframe | null {
    let latest: Keyframe | null = null;
    for (const keyframe of this.kept) {
      if (keyframe.generation > generation || !passesThrough(entries, keyframe)) continue;
      if (!latest || distance(latest, keyframe) > 0) latest = keyframe;
    }
    return latest;
  }

  private budgetOn({ statistics }: Branch): number {
    return this.historyBytes * (1 - SET_ASIDE_STATISTICS_BYTES / HISTORY_BYTES) - statistics.bytes;
  }

  /** Drops keyframes until they fit, leaving them closest together around `generation`. */
  private thin(budget: number, entries: readonly Entry[], generation: number): void {
    while (this.bytes > Math.max(0, budget) || this.kept.size >= MOST_KEYFRAMES) {
      const all = [...this.kept];
      const onBranch = all
        .filter((keyframe) => passesThrough(entries, keyframe))
        .sort((a, b) => distance(b, a));
      const others = all.filter((keyframe) => !passesThrough(entries, keyframe));
      const otherBytes = others.reduce((sum, { snapshot }) => sum + snapshotBytes(snapshot), 0);
      const othersShare = Math.max(otherBytes / this.bytes, others.length / all.length);
      const dropped = othersShare > SHARE_FOR_OTHER_BRANCHES ? others[0] : leastMissed(onBranch, generation);
      this.kept.delete(dropped);
      this.bytes -= snapshotBytes(dropped.snapshot);
    }
  }
}

/**
 * The keyframe whose loss leaves the smallest gap for its distance from `generation`. The nearest are
 * spared, so that stepping back stays quick for a long way, and so is the last.
 */
function leastMissed(inOrder: readonly Keyframe[], generation: number): Keyframe {
  const distances = Int32Array.from(inOrder, (keyframe) => Math.abs(keyframe.generation - generation));
  const sparedWithin = distances.toSorted()[Math.floor(distances.length * SHARE_SPARED)];
  let least = inOrder[0];
  let leastLoss = Infinity;
  for (let at = 0; at < inOrder.length - 1; at++) {
    const gap = inOrder[at + 1].generation - (at === 0 ? 0 : inOrder[at - 1].generation);
    const loss = gap / (distances[at] + 1);
    if (distances[at] >= sparedWithin && loss < leastLoss) [least, leastLoss] = [inOrder[at], loss];
  }
  return least;
}
