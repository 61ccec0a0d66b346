/** A journal as plain data, for mods and programs. */
import { neighborOf, pointOf, type Point } from '../grid/field.ts';
import { forEachSite, numberAt, type Plane } from '../grid/planes.ts';
import type { Act, Journal } from './journal.ts';
import { MOVES } from './outcomes.ts';
import type { World } from './world.ts';

/** One birth, move or death. */
export interface JournalEntry {
  readonly event: 'born' | 'moved' | 'died';
  /** Where the organism stood at that moment, and for a move where it went. */
  readonly site: Point;
  readonly to?: Point;
  /** Both are `null` for what an edit or the game's own systems did. */
  readonly mod: string | null;
  readonly reason: string | null;
}

/** Who was born, moved and died in the last Step or edit, or by calls made since. */
export function journalOf(world: World): JournalEntry[] {
  const { field, journal, changes, plan, running } = world;
  // A save keeps no journal of an edit, so a mod that read one would not replay.
  if (running?.mod && plan.ran.at(-1) !== 'commit')
    throw new Error("A mod's journalOf belongs after commit.");
  const areSince = changes.length > 0 && changes !== journal.after;
  return listJournal(areSince ? { field, before: changes, marks: null, after: [] } : journal);
}

/** In the order in which they happened. Those of `commit` happen at once, and are listed as deaths, moves and births. */
export function listJournal({ field, before, marks, after }: Journal): JournalEntry[] {
  const entries: JournalEntry[] = [];
  const list = (acts: readonly Act[]): void => {
    for (const { kind, mod, reason, sites, targets } of acts) {
      const event = kind === 'kill' ? 'died' : kind === 'spawn' ? 'born' : 'moved';
      sites.forEach((site, at) => {
        const to = targets && { to: pointOf(field, targets[at]) };
        entries.push({ event, site: pointOf(field, site), ...to, mod, reason });
      });
    }
  };
  const listMarked = (event: JournalEntry['event'], plane: Plane): void =>
    forEachSite(plane, (site) => {
      const target = event === 'moved' && neighborOf(field, 'torus', site, numberAt(marks!.directions, site));
      const to = target !== false && { to: pointOf(field, target) };
      entries.push({ event, site: pointOf(field, site), ...to, mod: null, reason: null });
    });

  list(before);
  if (marks) {
    listMarked('died', marks.deaths);
    listMarked('moved', marks.outcomes[MOVES]);
    listMarked('born', marks.births);
  }
  list(after);
  return entries;
}
