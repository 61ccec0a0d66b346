/** The edits on one board: Undo and Redo, and which of them are the player's own. */
import { allowedAmong, organismAt } from '../../../puzzles/budget.ts';
import type { Puzzle, PuzzleEdit } from '../../../puzzles/puzzle.ts';
import type { Doc } from '../../../storage/document.ts';
import type { Documents } from '../../../storage/documents.ts';
import { VARIATION, type BoardEdits } from '../../../storage/kinds/learn.ts';
import { OpenBoard } from '../../../storage/open-board.ts';

export type Edits = readonly PuzzleEdit[];

/** A solution that the player was given: by Show the solution, or by a link. */
export type Gift = 'shown' | 'linked';

export interface Version {
  readonly edits: Edits;
  /** What they are, if not the player's own line of work. A `variation` is any of the others, changed. */
  readonly source?: Gift | 'best' | 'variation';
}

export class EditHistory {
  private readonly versions: Version[];
  private readonly stored: Record<'own' | 'variation', OpenBoard>;
  private at: number;
  private readonly gifts: { edits: Edits; source: Gift }[] = [];
  private gesture: number | undefined;
  /** The latest of each, for going from one to the other. */
  own: Edits;
  variation: Edits;

  /** A board that has never been edited begins with the `first` edits. */
  constructor(
    private readonly puzzle: Puzzle,
    level: string,
    documents: Documents,
    first: Edits = [],
  ) {
    this.stored = {
      own: new OpenBoard(documents, level),
      variation: new OpenBoard(documents, level + VARIATION),
    };
    const own = (this.own = this.read('own', first));
    this.variation = this.read('variation');
    // Edits from an earlier visit are undone one by one.
    this.versions = Array.from({ length: own.length + 1 }, (_, count) => ({ edits: own.slice(0, count) }));
    this.at = own.length;
  }

  get present(): Version {
    return this.versions[this.at];
  }

  /** Where the present edits were given, even if the player has since made them again. */
  get gift(): Gift | undefined {
    return this.gifts.find(({ edits }) => this.same(edits, this.present.edits))?.source;
  }

  /** Versions of the player's own edits that a conflict or an import has put beside them. */
  get others(): Doc<BoardEdits>[] {
    return this.stored.own.others;
  }

  /** Takes over a change made elsewhere, as one that can be undone here. Returns whether the present edits changed. */
  catchUp(): boolean {
    const before = this.present;
    for (const name of ['own', 'variation'] as const) {
      if (!this.stored[name].catchUp()) continue;
      const edits = (this[name] = this.read(name));
      const source = name === 'own' ? undefined : name;
      if (before.source === source && !this.same(edits, before.edits)) this.append({ edits, source });
    }
    return this.present !== before;
  }

  /** Changes that share a `gesture` are undone as one. */
  change(edits: Edits, gesture?: number): void {
    if (this.same(edits, this.present.edits)) return;
    // With no edits of the player's own to protect, these become them.
    const source = this.present.source && this.own.length > 0 ? 'variation' : undefined;
    if (gesture !== undefined && gesture === this.gesture) this.at--;
    this.add({ edits, source });
    this.gesture = gesture;
  }

  /** A solution that the player had already found is no gift. */
  load({ edits, source }: Version): void {
    if (this.same(edits, this.own) && (edits.length > 0 || !source)) return this.add({ edits: this.own });
    if (source === 'shown' || source === 'linked') this.gifts.push({ edits, source });
    this.add({ edits, source });
  }

  /** -1 is Undo and 1 is Redo. */
  canMove(by: -1 | 1): boolean {
    return this.at + by in this.versions;
  }

  /** Returns whether there was anything to undo or redo. */
  move(by: -1 | 1): boolean {
    if (!this.canMove(by)) return false;
    this.at += by;
    this.store();
    return true;
  }

  /** The puzzle may have changed since they were stored. */
  private read(name: 'own' | 'variation', otherwise: Edits = []): Edits {
    return allowedAmong(this.puzzle, this.stored[name].edits ?? otherwise);
  }

  private add(version: Version): void {
    this.append(version);
    this.store();
  }

  private append(version: Version): void {
    this.versions.splice(++this.at, Infinity, version);
    this.gesture = undefined;
  }

  private store(): void {
    const { edits, source } = this.present;
    this.gesture = undefined;
    if (!source && !this.same(edits, this.own)) this.stored.own.save((this.own = edits));
    else if (source === 'variation' && !this.gift) this.stored.variation.save((this.variation = edits));
  }

  /** In any order, and whether or not a placed organism's usual compass is spelled out. */
  private same(a: Edits, b: Edits): boolean {
    const spell = (edit: PuzzleEdit): string =>
      JSON.stringify(edit.tool === 'place' ? organismAt(this.puzzle, [edit], edit.site) : edit);
    return String(a.map(spell).sort()) === String(b.map(spell).sort());
  }
}
