import {
  createWorld,
  isRestart,
  setupAfter,
  takeSnapshot,
  type Edit,
  type World,
} from '../../systems/index.ts';
import { LIMITS } from '../formats/limits.ts';
import type { Recording } from '../formats/recording.ts';
import {
  branchOfScenario,
  entriesOf,
  entryAfter,
  renamed,
  scenarioOfLog,
  startBranch,
  type Branch,
  type Titles,
} from './branch.ts';
import { HISTORY_BYTES, Keyframes, type Keyframe } from './keyframes.ts';
import { canMerge, mergeEdits } from './merge-edits.ts';
import { distance, momentAt, passesThrough, type Entry, type Moment } from './moment.ts';
import { otherAfterEdit } from './other-future.ts';
import { Playhead } from './playhead.ts';
import { StatisticsTable } from './statistics-table.ts';
import { measureGeneration } from './statistics.ts';
import { UndoStack, type Action } from './undo-stack.ts';

/** A generation with this many edits gets a keyframe after them. */
const EDITS_WORTH_A_KEYFRAME = 256;

/**
 * One world and its history. Going anywhere takes two calls, so that a host can show progress and stay
 * responsive: `startSeek` names a generation, and `advance` goes a little way toward it. `settle` goes all the way.
 */
export class Run {
  readonly world: World;
  readonly undoStack = new UndoStack();
  readonly keyframes: Keyframes;
  readonly playhead: Playhead;
  branch!: Branch;
  /** The branch's log, oldest first. */
  entries: Entry[] = [];
  private target!: Moment;
  private editsSinceStep = 0;
  private measured: Moment | null = null;
  /** The last edit and what it started from, for as long as its gesture may replace it. */
  private replaceable: { gesture?: number; edit: Edit; branch: Branch; start: Keyframe } | null = null;

  /** Begins to seek the recording's generation. */
  constructor(recording: Recording, historyBytes = HISTORY_BYTES) {
    const { size, compassSeed, edges, rules } = recording.scenario;
    this.world = createWorld({ opening: { size, compassSeed }, edges, rules });
    this.keyframes = new Keyframes(historyBytes);
    // A moment on no branch, so that the first seek builds the opening.
    const nowhere = { entry: startBranch({ setup: this.world }).last, generation: 0 };
    this.playhead = new Playhead(this.world, nowhere);
    this.load(recording, 0);
  }

  get moment(): Moment {
    return this.playhead.moment;
  }

  get generation(): number {
    return this.moment.generation;
  }

  get goal(): number {
    return this.target.generation;
  }

  /** The Steps and logged edits between here and the goal. */
  get workLeft(): number {
    return distance(this.moment, this.target);
  }

  get isSeeking(): boolean {
    return this.workLeft > 0;
  }

  /** This generation's logged edits that are yet to be made: none, unless a replay is under way or was stopped. */
  get editsLeft(): number {
    return this.dueEntry() ? distance(this.moment, momentAt(this.entries, this.generation)) : 0;
  }

  /** The generation of the latest edit so far. */
  get editedAt(): number {
    return this.moment.entry.generation;
  }

  /** The branch's statistics, the present generation's included. */
  get statistics(): StatisticsTable {
    this.measure();
    return this.branch.statistics;
  }

  /**
   * Jumps to the nearest known state at or before `generation`, which may lie past the end of the branch.
   * It does not jump forward to spare `walk` Steps or fewer.
   */
  startSeek(generation: number, walk = 1): void {
    const { entries, moment } = this;
    this.replaceable = null;
    this.target = momentAt(entries, Math.max(0, Math.min(generation, LIMITS.steps)));
    const isOnTheWay = moment.generation <= this.goal && passesThrough(entries, moment);
    if (isOnTheWay && this.workLeft <= walk) return;
    const keyframe = this.keyframes.latestBefore(entries, this.goal);
    if (!isOnTheWay || (keyframe && distance(moment, keyframe) > walk)) this.jumpTo(keyframe);
  }

  /** Takes a Step, unless logged edits are due first. Then makes those that are due, for as long as there is time. */
  advance(onStep?: (world: World) => void, hasTime = (): boolean => true): void {
    if (!this.dueEntry()) {
      this.keyframes.beforeStep(this.playhead, this.branch, this.entries);
      this.measure();
      this.playhead.step();
      this.editsSinceStep = 0;
      this.branch.end = Math.max(this.branch.end, this.generation);
      onStep?.(this.world);
    }
    for (let entry = this.dueEntry(); entry; entry = hasTime() ? this.dueEntry() : null) {
      this.playhead.apply(entry);
      if (++this.editsSinceStep >= EDITS_WORTH_A_KEYFRAME && !this.dueEntry()) this.keepPresent();
    }
    if (!this.isSeeking) this.measure();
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
    this.target = this.moment;
  }

  /**
   * Edits the present moment, replacing its future. An edit that changes nothing leaves no trace, and neither
   * does a gesture that ends where it began. Without an `action` it cannot be undone. Returns whether the run changed.
   */
  edit(asked: Edit, action?: Action): boolean {
    const gesture = action?.gesture;
    const last = this.replaceable;
    const merged = last && last.gesture === gesture ? mergeEdits(last.edit, asked) : null;
    if (last && merged) {
      this.undoStack.unpush();
      this.enter(last.branch);
      this.jumpTo(last.start);
      this.stop();
    }
    const { branch, generation } = this;
    const edit = merged ?? asked;
    const start = merged ? last?.start : gesture !== undefined && canMerge(edit) && this.keepPresent();
    const changed = this.log(edit, gesture);
    if (changed && action && !isRestart(edit)) this.branch.other = otherAfterEdit(branch, this.branch.last);
    const isNewAction = changed && action && this.undoStack.push(action, branch, generation);
    this.replaceable = isNewAction && start ? { gesture, edit, branch, start } : null;
    return changed || merged !== null;
  }

  /** An action that can be undone, but no edit: the log, the future and the world stay as they are. */
  rename(titles: Titles, action: Action): void {
    const origin = renamed(this.branch.origin, titles);
    if (origin === this.branch.origin) return;
    this.undoStack.push(action, this.branch, this.generation);
    this.branch = { ...this.branch, origin };
    this.replaceable = null;
  }

  /** Replaces the run by another, as one action that can be undone. `run` is the new branch's number. */
  open(recording: Recording, action: Action, run = 0): void {
    this.undoStack.push(action, this.branch, this.generation);
    this.load(recording, run);
  }

  /** Begins to seek a generation of another branch, with the help of any `keyframes` that another run has for it. */
  switchTo(branch: Branch, generation: number, keyframes?: Keyframes): void {
    this.enter(branch);
    if (keyframes) this.keyframes.addFrom(keyframes, branch, this.entries);
    this.startSeek(generation);
  }

  undo(): void {
    this.exchange('undo');
  }

  redo(): void {
    this.exchange('redo');
  }

  /** The whole branch, its future included, standing at the present generation. */
  record(): Recording & { generation: number } {
    return {
      scenario: scenarioOfLog(this.branch.origin, this.entries, this.branch.end),
      generation: this.generation,
      ...(!this.dueEntry() && { snapshot: takeSnapshot(this.world) }),
      statistics: this.statistics.toArray(),
    };
  }

  private exchange(way: 'undo' | 'redo'): void {
    const change = this.undoStack.exchange(way, this.branch, this.generation);
    if (change) this.switchTo(change.branch, change.generation);
  }

  private load({ scenario, generation, snapshot, statistics }: Recording, run: number): void {
    this.enter({ ...branchOfScenario(scenario), run, statistics: StatisticsTable.fromArray(statistics) });
    const saved = snapshot && { ...momentAt(this.entries, snapshot.generation), snapshot };
    if (saved) this.keyframes.add(saved, this.branch, this.entries, true);
    this.startSeek(generation ?? this.branch.end);
  }

  private enter(branch: Branch): void {
    this.branch = branch;
    this.entries = entriesOf(branch);
    this.measured = null;
  }

  /** `null` is the opening. */
  private jumpTo(keyframe: Keyframe | null): void {
    if (keyframe) this.playhead.restore(keyframe);
    else this.playhead.restart(this.branch.origin, this.entries[0]);
    this.keyframes.latest = this.generation;
    this.editsSinceStep = 0;
  }

  /** Makes a new edit, on a new branch. */
  private log(edit: Edit, gesture?: number): boolean {
    const { branch, generation, world } = this;
    if (isRestart(edit)) {
      const isSameOpening = (): boolean =>
        'open' in edit && JSON.stringify(edit.open) === JSON.stringify(world.opening);
      if (gesture !== undefined && isSameOpening()) return false;
      const titles = 'reset' in edit ? branch.origin : {};
      this.enter(startBranch({ ...titles, setup: setupAfter(world, edit) }, edit, branch.run));
      this.startSeek(0);
      return true;
    }
    const last = entryAfter(this.moment.entry, { generation, edit, gesture });
    if (!this.playhead.apply(last, true)) return false;
    this.branch = { ...branch, last, end: generation, statistics: branch.statistics.before(generation) };
    this.entries.splice(last.position, Infinity, last);
    this.stop();
    return true;
  }

  private dueEntry(): Entry | null {
    return this.playhead.dueIn(this.entries);
  }

  private measure(): void {
    if (this.measured === this.moment || this.dueEntry()) return;
    this.branch.statistics.record(this.generation, measureGeneration(this.world));
    this.measured = this.moment;
  }

  private keepPresent(): Keyframe {
    const keyframe = { ...this.moment, snapshot: takeSnapshot(this.world) };
    this.keyframes.add(keyframe, this.branch, this.entries);
    return keyframe;
  }
}
