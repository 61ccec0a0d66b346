/** The edits on one board: Undo and Redo, and which of them are the player's own. */
import { allowedAmong, organismAt } from '../../../puzzles/budget.ts';
import type { Puzzle, PuzzleEdit } from '../../../puzzles/puzzle.ts';
import type { LearnStore } from '../../../storage/learn-store.ts';

export type Edits = readonly PuzzleEdit[];

/** A solution that the player was given: by Show the solution, or by a link. */
export type Gift = 'shown' | 'linked';

export interface Version {
  readonly edits: Edits;
  /** What they are, if not the player's own line of work. A `variation` is any of the others, changed. */
  readonly source?: Gift | 'best' | 'variation';
}

type Storage = Pick<LearnStore, 'editsOn' | 'setEditsOn'>;

/** A variation is stored beside the player's own edits, so that neither takes the other's place. */
const VARIATION = '.variation';

export class EditHistory {
  private readonly versions: Version[];
  private at: number;
  private readonly gifts: { edits: Edits; source: Gift }[] = [];
  private stroke: number | undefined;
  /** The latest of each, for going from one to the other. */
  own: Edits;
  variation: Edits;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly id: string,
    private readonly storage: Storage,
  ) {
    // The puzzle may have changed since they were stored.
    const own = (this.own = allowedAmong(puzzle, storage.editsOn(id)));
    this.variation = allowedAmong(puzzle, storage.editsOn(id + VARIATION));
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

  /** Changes that share a `stroke` are undone as one. */
  change(edits: Edits, stroke?: number): void {
    if (this.same(edits, this.present.edits)) return;
    // With no edits of the player's own to protect, these become them.
    const source = this.present.source && this.own.length > 0 ? 'variation' : undefined;
    if (stroke !== undefined && stroke === this.stroke) this.at--;
    this.add({ edits, source });
    this.stroke = stroke;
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

  private add(version: Version): void {
    this.versions.splice(++this.at, Infinity, version);
    this.store();
  }

  private store(): void {
    const { edits, source } = this.present;
    this.stroke = undefined;
    // Only a change is written, since another tab may have newer work.
    if (!source && !this.same(edits, this.own)) this.storage.setEditsOn(this.id, (this.own = edits));
    else if (source === 'variation' && !this.gift)
      this.storage.setEditsOn(this.id + VARIATION, (this.variation = edits));
  }

  /** In any order, and whether or not a placed organism's usual compass is spelled out. */
  private same(a: Edits, b: Edits): boolean {
    const spell = (edit: PuzzleEdit): string =>
      JSON.stringify(edit.tool === 'place' ? organismAt(this.puzzle, [edit], edit.site) : edit);
    return String(a.map(spell).sort()) === String(b.map(spell).sort());
  }
}
