import {
  applyEdit,
  createWorld,
  finishStep,
  isRestart,
  restartWorld,
  setupAfter,
  snapshotBytes,
  takeSnapshot,
  type Edit,
  type World,
} from '../../systems/index.ts';
import { LIMITS } from '../formats/limits.ts';
import type { Recording } from '../formats/recording.ts';
import {
  branchOfScenario,
  compareMoments,
  entriesOf,
  entryAfter,
  passesThrough,
  scenarioOfLog,
  startBranch,
  type Branch,
  type Entry,
  type Moment,
} from './branch.ts';
import { StatisticsTable } from './statistics-table.ts';
import { keyframeAhead, Keyframes, restoreKeyframe, stepsBetweenKeyframes } from './keyframes.ts';
import { measureStep } from './statistics.ts';
import { SET_ASIDE_STATISTICS_BYTES, UndoStack, type Action, type Bookmark } from './undo-stack.ts';

/** The most that keyframes and statistics hold together. */
export const HISTORY_BYTES = 240_000_000;

/**
 * One world and its history. Going anywhere takes two calls, so that a host can show progress and stay
 * responsive: `startSeek` names a generation, and `advance` takes one Step toward it. `settle` goes all the way.
 */
export class Run {
  readonly world: World;
  readonly undoStack = new UndoStack();
  readonly keyframes = new Keyframes();
  branch: Branch;
  /** The branch's log, oldest first. */
  entries: Entry[] = [];
  goal = 0;
  /** The last entry that the world has been through; `null` until it has been built. */
  private applied: Entry | null = null;
  private lastKeyframe = 0;

  /** Aims at the recording's generation. With `historyBytes` 0, a run that only goes forward keeps no keyframes. */
  constructor(
    recording: Recording,
    private readonly historyBytes = HISTORY_BYTES,
  ) {
    const { size, compassSeed, edges, rules } = recording.scenario;
    this.world = createWorld({ opening: { size, compassSeed }, edges, rules });
    this.branch = this.load(recording);
  }

  get generation(): number {
    return this.world.generation;
  }

  get isSeeking(): boolean {
    return this.generation < this.goal;
  }

  /** The generation of the latest edit so far. */
  get editedAt(): number {
    return this.applied?.generation ?? 0;
  }

  /**
   * Jumps to the nearest known state at or before `generation`, which may lie past the end of the branch.
   * A goal at most `walk` Steps ahead is reached by taking every one of them.
   */
  startSeek(generation: number, walk = 1): void {
    this.goal = Math.max(0, Math.min(generation, LIMITS.steps));
    const here = this.momentOnTheWay();
    if (here && this.goal - here.generation <= walk) return this.applyLoggedEdits();

    const keyframe = this.keyframes.latestBefore(this.entries, this.goal);
    if (keyframe && (!here || compareMoments(keyframe, here) > 0)) {
      restoreKeyframe(this.world, keyframe);
      this.applied = keyframe.entry;
      this.lastKeyframe = keyframe.generation;
    } else if (!here) this.rebuild();
    this.applyLoggedEdits();
  }

  /** Takes one Step, and makes the edits that the log holds for the new generation. */
  advance(onStep?: (world: World) => void): void {
    if (this.generation + 1 - this.lastKeyframe >= stepsBetweenKeyframes(this.world)) this.keepKeyframe();
    finishStep(this.world);
    this.branch.statistics.record(this.generation, measureStep(this.world));
    this.branch.end = Math.max(this.branch.end, this.generation);
    onStep?.(this.world);
    this.applyLoggedEdits();
  }

  settle(): void {
    while (this.isSeeking) this.advance();
  }

  seek(generation: number): void {
    this.startSeek(generation);
    this.settle();
  }

  /** Gives up a seek where it has got to. */
  stop(): void {
    this.goal = this.generation;
  }

  /** Edits the present moment, replacing its future. An edit that changes nothing leaves no trace. */
  edit(edit: Edit, action: Action): boolean {
    const before = this.bookmark();
    if (isRestart(edit)) {
      const titles = 'reset' in edit ? this.branch.origin : {};
      this.goTo({
        branch: startBranch({ ...titles, setup: setupAfter(this.world, edit) }, edit),
        generation: 0,
      });
    } else {
      if (!applyEdit(this.world, edit)) return false;
      const { generation } = this;
      const last = entryAfter(this.applied ?? this.entries[0], generation, edit);
      this.branch = {
        ...this.branch,
        last,
        end: generation,
        statistics: this.branch.statistics.forkAfter(generation),
      };
      this.entries.splice(last.position, Infinity, last);
      this.applied = last;
      this.stop();
    }
    this.undoStack.push(action, before);
    return true;
  }

  /** Replaces the run by another, as one action that can be undone. */
  open(recording: Recording, action: Action): void {
    const before = this.bookmark();
    this.load(recording);
    this.undoStack.push(action, before);
  }

  undo(): void {
    const bookmark = this.undoStack.undo(this.bookmark());
    if (bookmark) this.goTo(bookmark);
  }

  redo(): void {
    const bookmark = this.undoStack.redo(this.bookmark());
    if (bookmark) this.goTo(bookmark);
  }

  /** The whole branch, its future included, standing at the present moment. */
  record(): Required<Recording> {
    const { origin, end, statistics } = this.branch;
    return {
      scenario: scenarioOfLog(origin, this.entries, end),
      generation: this.generation,
      snapshot: takeSnapshot(this.world),
      statistics: statistics.toArray(end),
    };
  }

  private load({ scenario, generation, snapshot, statistics }: Recording): Branch {
    const branch = branchOfScenario(scenario);
    if (statistics) branch.statistics = StatisticsTable.fromArray(statistics);
    if (snapshot) {
      const entry = entriesOf(branch).findLast((logged) => logged.generation <= snapshot.generation);
      this.thinKeyframes(snapshotBytes(snapshot));
      this.keyframes.add({ entry: entry ?? branch.last, generation: snapshot.generation, snapshot });
    }
    this.goTo({ branch, generation: generation ?? branch.end });
    return branch;
  }

  private bookmark(): Bookmark {
    return { branch: this.branch, generation: this.generation };
  }

  private goTo({ branch, generation }: Bookmark): void {
    this.branch = branch;
    this.entries = entriesOf(branch);
    this.startSeek(generation);
  }

  /** The world's own state, if the way to the goal passes through it. */
  private momentOnTheWay(): Moment | null {
    const here = this.applied && { entry: this.applied, generation: this.generation };
    return here && here.generation <= this.goal && passesThrough(this.entries, here) ? here : null;
  }

  private rebuild(): void {
    [this.applied] = this.entries;
    restartWorld(this.world, this.branch.origin.setup, 'clear' in this.applied.edit);
    this.lastKeyframe = 0;
  }

  private applyLoggedEdits(): void {
    for (
      let at = (this.applied?.position ?? 0) + 1;
      this.entries.at(at)?.generation === this.generation;
      at++
    ) {
      this.applied = this.entries[at];
      applyEdit(this.world, this.applied.edit);
    }
  }

  /** For the generation that the next Step leads to, unless an earlier visit left one close enough. */
  private keepKeyframe(): void {
    const next = this.generation + 1;
    const known = this.keyframes.latestBefore(this.entries, next)?.generation ?? 0;
    const knownIsRecent = known > this.lastKeyframe;
    this.lastKeyframe = knownIsRecent ? known : next;
    if (knownIsRecent || this.historyBytes === 0 || !this.applied) return;
    this.keyframes.add(keyframeAhead(this.world, this.applied));
    this.thinKeyframes(this.branch.statistics.bytes);
  }

  /** Leaves room for `otherBytes`, and for the statistics of the branches that undo has set aside. */
  private thinKeyframes(otherBytes: number): void {
    const budget = this.historyBytes * (1 - SET_ASIDE_STATISTICS_BYTES / HISTORY_BYTES) - otherBytes;
    this.keyframes.thin(budget, this.entries, this.generation);
  }
}
