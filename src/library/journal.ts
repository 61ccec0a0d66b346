import {
  forEachSite,
  MOVES,
  neighborOf,
  numberAt,
  pointOf,
  type Act,
  type Journal,
  type Plane,
  type Point,
} from '../../systems/index.ts';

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
