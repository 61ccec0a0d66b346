import type { Branch } from './branch.ts';
import { StatisticsTable } from './statistics-table.ts';

/** A branch, and where on it the player stood. */
export interface Bookmark {
  readonly branch: Branch;
  readonly generation: number;
}

/** What the player did, for the Undo button's words. Edits that share a `gesture` are undone as one. */
export interface Action {
  readonly label: string;
  readonly gesture?: number;
}

interface Change {
  readonly label: string;
  readonly bookmark: Bookmark;
}

/** Statistics come back with a replay, so those of the oldest branches may go. The branches themselves stay. */
export const SET_ASIDE_STATISTICS_BYTES = 32_000_000;

export class UndoStack {
  private readonly undoable: Change[] = [];
  private readonly redoable: Change[] = [];
  private gesture: number | undefined;

  get labels(): { undo: string | null; redo: string | null } {
    return { undo: this.undoable.at(-1)?.label ?? null, redo: this.redoable.at(-1)?.label ?? null };
  }

  /** Notes where the player stood before an action. */
  push({ label, gesture }: Action, bookmark: Bookmark): void {
    if (gesture !== undefined && gesture === this.gesture) return;
    this.gesture = gesture;
    this.undoable.push({ label, bookmark });
    this.redoable.length = 0;
    this.forgetOldStatistics();
  }

  undo(here: Bookmark): Bookmark | null {
    return this.exchange(this.undoable, this.redoable, here);
  }

  redo(here: Bookmark): Bookmark | null {
    return this.exchange(this.redoable, this.undoable, here);
  }

  private exchange(from: Change[], to: Change[], here: Bookmark): Bookmark | null {
    const change = from.pop();
    if (!change) return null;
    this.gesture = undefined;
    to.push({ label: change.label, bookmark: here });
    return change.bookmark;
  }

  private forgetOldStatistics(): void {
    const counted = new Set<Int32Array>();
    let bytes = 0;
    for (const { bookmark } of this.undoable.toReversed()) {
      if (bytes > SET_ASIDE_STATISTICS_BYTES) bookmark.branch.statistics = new StatisticsTable();
      // Shared chunks are always the earliest, so counting can stop at the first one.
      const { chunks } = bookmark.branch.statistics;
      for (let at = chunks.length - 1; at >= 0 && !counted.has(chunks[at]); at--) {
        counted.add(chunks[at]);
        bytes += chunks[at].byteLength;
      }
    }
  }
}
