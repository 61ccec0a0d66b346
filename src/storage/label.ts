import * as v from 'valibot';
import { usableView } from '../formats/view-schema.ts';

/** Of what the browser stores. Anything with a higher number is listed, and otherwise left alone. */
export const STORAGE_VERSION = 2;
export const MOST_WATCHED = 20;

const labelSchema = v.object({
  version: v.picklist([1, STORAGE_VERSION]),
  id: v.string(),
  /** Higher for what was written later. Version 1 has none, and goes by `savedAt`. */
  order: v.optional(v.pipe(v.number(), v.safeInteger()), 0),
  savedAt: v.pipe(v.number(), v.minValue(-8e15), v.maxValue(8e15)),
  /** A `named` save never changes. An `edited` run stays until it is deleted. A `watched` one makes way in time. */
  kind: v.picklist(['named', 'edited', 'watched']),
  name: v.string(),
  /** Whether it holds the two futures of a comparison. */
  isPair: v.optional(v.boolean()),
  generation: v.number(),
  end: v.number(),
  view: v.pipe(
    v.unknown(),
    v.transform((data) => usableView(data).view),
  ),
  /** Equal for equal logs. */
  fingerprint: v.string(),
  /** The `contentOf` the run that this one was opened as, while it still holds all of that run's edits. */
  continues: v.optional(v.string()),
  thumbnail: v.pipe(v.string(), v.startsWith('data:image/png;')),
});

/** The small part of a stored run: enough to list it, and all that play alone changes. */
export type Label = v.InferOutput<typeof labelSchema>;

export interface StoredRun {
  readonly label: Label;
  readonly save: string;
}

export interface Unreadable extends Pick<Label, 'id' | 'order' | 'savedAt'> {
  readonly kind: 'newer' | 'damaged';
}

export type Listed = Label | Unreadable;

export function readLabel(id: string, stored: unknown): Listed {
  const label = v.safeParse(labelSchema, stored);
  if (label.success) return { ...label.output, id, version: STORAGE_VERSION };
  const { version, order } = Object(stored) as Record<string, unknown>;
  const kind = typeof version === 'number' && version > STORAGE_VERSION ? 'newer' : 'damaged';
  return { kind, id, order: Number.isSafeInteger(order) ? (order as number) : 0, savedAt: 0 };
}

export function isReadable(listed: Listed): listed is Label {
  return listed.kind !== 'newer' && listed.kind !== 'damaged';
}

export function latestFirst(a: Listed, b: Listed): number {
  return b.order - a.order || b.savedAt - a.savedAt;
}

export function contentOf({ fingerprint, end }: Pick<Label, 'fingerprint' | 'end'>): string {
  return `${fingerprint} ${end}`;
}

/** Given all runs, latest first: those that a later one equals or continues, and the oldest that were only watched. */
export function dispensable(runs: readonly Listed[]): Listed[] {
  const coveredBy = { edited: new Set<string | undefined>(), watched: new Set<string | undefined>() };
  let watched = 0;
  return runs.filter((run) => {
    if (run.kind !== 'edited' && run.kind !== 'watched') return false;
    const content = contentOf(run);
    // A watched run makes way in time, so it cannot stand in for an edited one.
    if (coveredBy.edited.has(content) || coveredBy[run.kind].has(content)) return true;
    coveredBy[run.kind].add(content).add(run.continues);
    return run.kind === 'watched' && ++watched > MOST_WATCHED;
  });
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}
