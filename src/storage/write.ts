/**
 * One change to a document, and the rule for conflicts. A revision is `LINE.NUMBER`: a line is one tab's unbroken
 * series of changes to one document. So a write can be repeated, by any tab and at any time, and lands once.
 */
import { standsIn, type Doc } from './document.ts';
import { readingOf } from './kinds/index.ts';

export interface Write {
  /** With no `order`, it comes before all others. */
  readonly doc: Omit<Doc, 'order'> & { readonly order?: number };
  /** The revision that it started from, and if that was itself unwritten, those that it had started from. */
  readonly from: readonly string[];
  readonly body?: unknown;
  readonly isDeletion?: boolean;
}

export type Landing =
  /** It is there already, or there is nothing to delete. */
  | { readonly outcome: 'done' }
  /** The document has changed since it was chosen for deletion. */
  | { readonly outcome: 'refused' }
  | { readonly outcome: 'delete'; readonly id: string }
  /** A `copy` goes beside a version that it did not start from. */
  | { readonly outcome: 'put' | 'copy'; readonly id: string; readonly value: unknown };

export function lineOf(revision: string): string {
  return revision.slice(0, revision.lastIndexOf('.'));
}

export function numberOf(revision: string): number {
  return Number(revision.slice(revision.lastIndexOf('.') + 1));
}

/** Whether the write was made in full knowledge of that revision. */
export function follows({ from }: Write, revision: string): boolean {
  return from.some((base) => isAtOrAfter(base, revision));
}

/** Whether there is no need for `other` once `write` is stored. */
export function includes(write: Write, other: Write): boolean {
  return isAtOrAfter(write.doc.revision, other.doc.revision) || follows(write, other.doc.revision);
}

/**
 * The ids that a write may land on, in order: the document's own, one that only its line uses, and one that only this
 * write uses.
 */
export function idsOf({ doc: { id, revision } }: Write): string[] {
  return [id, lineOf(revision), revision];
}

/** `stored` holds the documents that now have the ids of `idsOf`. */
export function place(write: Write, stored: readonly (Doc | undefined)[]): Landing {
  const { id, revision, value } = write.doc;
  if (stored.some((doc) => doc && isAtOrAfter(doc.revision, revision))) return { outcome: 'done' };
  const base = stored.find((doc) => doc && follows(write, doc.revision));
  const [rival] = stored;
  if (write.isDeletion)
    return base ? { outcome: 'delete', id: base.id } : { outcome: rival ? 'refused' : 'done' };
  if (base) return { outcome: 'put', id: base.id, value: joined(base, write) ?? value };
  const both = rival ? joined(rival, write) : value;
  if (!rival || both !== undefined) return { outcome: 'put', id, value: both };
  return { outcome: 'copy', id: idsOf(write)[stored[1] ? 2 : 1], value };
}

function isAtOrAfter(revision: string, other: string): boolean {
  return lineOf(revision) === lineOf(other) && numberOf(revision) >= numberOf(other);
}

/** A value that loses nothing of either, if there is one. */
function joined(stored: Doc, { doc }: Write): unknown {
  const [theirs, ours] = [readingOf(stored), readingOf(doc)];
  if (typeof theirs === 'string' || typeof ours === 'string') return undefined;
  const { kind } = ours;
  return standsIn(kind, ours.value, theirs.value) ? doc.value : kind.merge?.(theirs.value, ours.value);
}
