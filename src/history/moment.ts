/** Places in history. The entries of all branches form a tree, and a moment is a point on it. */
import type { LoggedEdit } from '../formats/script.ts';

/** One link in the log. The first is the Reset or Clear that built generation 0. */
export interface Entry extends LoggedEdit {
  readonly previous: Entry | null;
  /** How many entries come before it. */
  readonly position: number;
}

/** A state of the world: after `entry`, and the Steps from there to `generation`. */
export interface Moment {
  readonly entry: Entry;
  readonly generation: number;
}

export function sameMoment(a: Moment, b: Moment): boolean {
  return a.entry === b.entry && a.generation === b.generation;
}

/** The Steps and edits from one moment to another on its branch; negative if `to` is the earlier. */
export function distance(from: Moment, to: Moment): number {
  return to.generation - from.generation + to.entry.position - from.entry.position;
}

/** A generation once all its edits are made. */
export function momentAt(entries: readonly Entry[], generation: number): Moment {
  return { entry: entries.findLast((entry) => entry.generation <= generation) ?? entries[0], generation };
}

/** Whether no edit of its generation has been made yet. */
export function isBeforeEdits({ entry, generation }: Moment): boolean {
  return entry.generation < generation || entry.position === 0;
}

/** Whether replaying `entries` passes through a moment. */
export function passesThrough(entries: readonly Entry[], { entry, generation }: Moment): boolean {
  return (
    entries[entry.position] === entry &&
    generation <= (entries.at(entry.position + 1)?.generation ?? Infinity)
  );
}

/** The latest moment in the past of both; `null` if a restart lies between them. */
export function lastShared(a: Moment, b: Moment): Moment | null {
  while (a.entry !== b.entry) {
    if (a.entry.position < b.entry.position) [a, b] = [b, a];
    if (!a.entry.previous) return null;
    a = { entry: a.entry.previous, generation: a.entry.generation };
  }
  return { entry: a.entry, generation: Math.min(a.generation, b.generation) };
}

/** Whether `later` is that moment or follows from it. */
export function leadsTo(moment: Moment, later: Moment): boolean {
  const shared = lastShared(moment, later);
  return shared !== null && sameMoment(shared, moment);
}
