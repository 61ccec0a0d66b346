import type { Level } from '../../../puzzles/course.ts';
import type { Puzzle, PuzzleEdit } from '../../../puzzles/puzzle.ts';
import type { App, Page } from '../../panels/app.ts';

/** What the views of Learn may ask of the page, which shows one of them at a time. */
export interface Learn {
  readonly app: App;
  showMap(): void;
  /** Fills the page with a view that is neither the map nor a board. */
  show(view: Page): void;
  /** Plays a puzzle that is being made. Nothing is earned. */
  playDraft(puzzle: Puzzle, draft: DraftTrial): void;
}

/** The author's attempt at a draft, and the way back to its editor. */
export interface DraftTrial {
  readonly id: string;
  /** To start from, until the author has made edits on its board. */
  readonly edits?: readonly PuzzleEdit[];
  onWin(edits: readonly PuzzleEdit[]): void;
  back(): void;
}

export interface PlayedLevel extends Level {
  readonly draft?: DraftTrial;
  /** The id of the course's level that is the same game in other words. A win counts there too. */
  readonly twin?: string;
  /** An opened puzzle's key as it came. Links pass it on unchanged, since the id is made from it. */
  readonly written?: object;
}
