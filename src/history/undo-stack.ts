import type { Branch } from './branch.ts';
import { StatisticsTable } from './statistics-table.ts';

/** What the player did, for the Undo button's words. Edits that share a `gesture` are undone as one. */
export interface Action {
  readonly label: string;
  readonly gesture?: number;
}

/** A branch that an action set aside, and the generation at which it was left. */
interface SetAside extends Action {
  readonly branch: Branch;
  readonly generation: number;
}

/** Past this, the oldest branches lose their statistics, which a replay brings back. The branches themselves stay. */
export const SET_ASIDE_STATISTICS_BYTES = 32_000_000;

/** How many gestures a frame lists, so that the page can predict Undos. It seldom has more than this on their way. */
const GESTURES_TOLD = 32;

export class UndoStack {
  private readonly undoable: SetAside[] = [];
  private redoable: SetAside[] = [];
  private redoableBeforePush: SetAside[] = [];
  private gesture: number | undefined;

  get labels(): { undo: string | null; redo: string | null } {
    return { undo: this.undoable.at(-1)?.label ?? null, redo: this.redoable.at(-1)?.label ?? null };
  }

  /** The gestures of the latest actions that can be undone, oldest first. */
  get gestures(): (number | undefined)[] {
    return this.undoable.slice(-GESTURES_TOLD).map(({ gesture }) => gesture);
  }

  /** Notes where the player stood before an action. Returns false if it only continues a gesture. */
  push({ label, gesture }: Action, branch: Branch, generation: number): boolean {
    if (gesture !== undefined && gesture === this.gesture) return false;
    this.gesture = gesture;
    this.undoable.push({ label, gesture, branch, generation });
    [this.redoableBeforePush, this.redoable] = [this.redoable, []];
    this.forgetOldStatistics();
    return true;
  }

  /** Makes it as if the last `push` had not happened. */
  unpush(): void {
    this.undoable.pop();
    this.redoable = this.redoableBeforePush;
    this.gesture = undefined;
  }

  /** Exchanges the present branch and generation for those to go to; `null` if there are none. */
  exchange(way: 'undo' | 'redo', branch: Branch, generation: number): SetAside | null {
    const [from, to] = way === 'undo' ? [this.undoable, this.redoable] : [this.redoable, this.undoable];
    const change = from.pop();
    if (!change) return null;
    this.gesture = undefined;
    to.push({ ...change, branch, generation });
    return change;
  }

  private forgetOldStatistics(): void {
    const counted = new Set<Int32Array>();
    let bytes = 0;
    for (const { branch } of this.undoable.toReversed()) {
      if (bytes > SET_ASIDE_STATISTICS_BYTES) branch.statistics = new StatisticsTable();
      const { chunks } = branch.statistics;
      for (let at = chunks.length - 1; at >= 0; at--) {
        const chunk = chunks[at];
        if (!chunk) continue;
        // Shared chunks are always the earliest, so counting can stop at the first one.
        if (counted.has(chunk)) break;
        counted.add(chunk);
        bytes += chunk.byteLength;
      }
    }
  }
}
