import { isRestart, setupAfter, takeSnapshot, type Edit } from '../../systems/index.ts';
import type { Recording } from '../formats/recording.ts';
import {
  branchOfScenario,
  entryAfter,
  renamed,
  scenarioOfLog,
  startBranch,
  type Branch,
  type Titles,
} from './branch.ts';
import { HISTORY_BYTES, type Keyframe } from './keyframes.ts';
import { canMerge, mergeEdits } from './merge-edits.ts';
import { momentAt } from './moment.ts';
import { otherAfterEdit } from './other-future.ts';
import { Seeker } from './seeker.ts';
import { StatisticsTable } from './statistics-table.ts';
import { UndoStack, type Action } from './undo-stack.ts';

/** One world and its history: the edits, renamings and openings that make new branches, and Undo and Redo among those. */
export class Run extends Seeker {
  readonly undoStack = new UndoStack();
  /** The last edit and what it started from, for as long as its gesture may replace it. */
  private replaceable: { gesture?: number; edit: Edit; branch: Branch; start: Keyframe } | null = null;

  /** Begins to seek the recording's generation. */
  constructor(recording: Recording, historyBytes = HISTORY_BYTES) {
    super(recording.scenario, historyBytes);
    this.load(recording, 0);
  }

  override startSeek(generation: number, walk?: number): void {
    this.replaceable = null;
    super.startSeek(generation, walk);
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
    if (!this.cursor.tryEdit(last)) return false;
    this.branch = { ...branch, last, end: generation, statistics: branch.statistics.before(generation) };
    this.entries.splice(last.position, Infinity, last);
    this.stop();
    return true;
  }
}
