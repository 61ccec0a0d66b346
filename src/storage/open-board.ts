import type { PuzzleEdit } from '../puzzles/puzzle.ts';
import type { Doc } from './document.ts';
import type { Documents } from './documents.ts';
import { BOARD, type BoardEdits } from './kinds/learn.ts';

/** The stored edits of one level, as a board on screen knows them. */
export class OpenBoard {
  private doc: Doc<BoardEdits> | undefined;

  constructor(
    private readonly documents: Documents,
    private readonly level: string,
  ) {
    this.doc = this.versions.at(0);
  }

  /** `undefined` if the board has never been edited. */
  get edits(): readonly PuzzleEdit[] | undefined {
    return this.doc?.value.edits;
  }

  /** The other versions of this board, which a conflict or an import has put beside it. */
  get others(): Doc<BoardEdits>[] {
    return this.versions.slice(1).filter(({ value }) => value.edits.length > 0);
  }

  save(edits: readonly PuzzleEdit[]): void {
    const { level, doc: base } = this;
    this.doc = this.documents.save(BOARD, { level, edits }, { base, id: level });
  }

  /** Takes in what another tab, an import or My runs has done. Returns whether there was anything. */
  catchUp(): boolean {
    const before = this.doc;
    this.doc = this.versions.at(0);
    return this.doc?.revision !== before?.revision;
  }

  private get versions(): Doc<BoardEdits>[] {
    return this.documents.list(BOARD).filter(({ value }) => value.level === this.level);
  }
}

/** Makes it the version that its level's board shows. */
export function bringForward(documents: Documents, version: Doc<BoardEdits>): void {
  documents.save(BOARD, version.value, { base: version });
}
