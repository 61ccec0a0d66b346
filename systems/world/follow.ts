/** Follows organisms through a journal, forward or back. Whatever keeps track of one does it with these. */
import { HEADINGS, opposite } from '../grid/compass.ts';
import { createPlane, neighborOf, NOWHERE, type Field } from '../grid/field.ts';
import { add, countSites, has, numberAt, remove, sitesWhere, type Plane } from '../grid/planes.ts';
import type { Act, Cause, Journal, Movements, StepJournal } from './journal.ts';
import { MOVES } from './outcomes.ts';

/** A cause, and the site on which it met an organism. */
export interface CauseAt {
  readonly cause: Cause;
  readonly site: number;
}

/** Where the organism that stood on `site` stands afterwards, or NOWHERE if it died. */
export function siteAfter(journal: Journal, site: number): number {
  return carried(journal.after, 'destinations', committedSite(journal, frozenSite(journal, site)));
}

/** Where the organism that stands on `site` stood before, or NOWHERE if it is new. */
export function siteBefore(journal: Journal, site: number): number {
  return startSite(journal, uncommittedSite(journal, carried(journal.after, 'origins', site)));
}

/** Where `freeze` found the organism that stood on `site` as the Step began. The marks go by such sites. */
export function frozenSite({ before }: Journal, site: number): number {
  return carried(before, 'destinations', site);
}

/** The reverse of `frozenSite`. */
export function startSite({ before }: Journal, frozen: number): number {
  return carried(before, 'origins', frozen);
}

/** A plane of the frozen picture, with each organism put back where it stood as the Step began. It may be the same plane. */
export function atStart({ before }: Journal, plane: Plane): Plane {
  return carriedPlane(before, 'origins', plane);
}

/** The reverse of `atStart`. For an edit, it is the plane afterwards. */
export function atFreeze({ before }: Journal, plane: Plane): Plane {
  return carriedPlane(before, 'destinations', plane);
}

/** A plane of the field as `commit` left it, with each organism taken on to where it ended the Step. */
export function atEnd({ after }: Journal, plane: Plane): Plane {
  return carriedPlane(after, 'destinations', plane);
}

/** Where those who were born now stand. */
export function newcomersOf(journal: Journal): Plane {
  const { field, before, marks, after } = journal;
  const newcomers = marks ? atEnd(journal, marks.births).slice() : createPlane(field);
  for (const [site, origin] of netOf(before).origins) {
    const end = origin === NOWHERE ? siteAfter({ ...journal, before: NO_ACTS }, site) : NOWHERE;
    if (end !== NOWHERE) add(newcomers, end);
  }
  for (const [site, origin] of netOf(after).origins) if (origin === NOWHERE) add(newcomers, site);
  return newcomers;
}

/** Of those `alive` as a Step began, the ones that it ended, or that it left on another site. */
export function thoseWho(fate: 'die' | 'move', journal: Journal, alive: Plane): Plane {
  const { before, marks, after } = journal;
  if (marks && before.length + after.length === 0)
    return fate === 'die' ? marks.deaths : marks.outcomes[MOVES];
  return sitesWhere(alive, (site) => {
    const end = siteAfter(journal, site);
    return end === NOWHERE ? fate === 'die' : end !== site && fate === 'move';
  });
}

/** An organism that was both born and killed within the journal counts in both. */
export function countBirthsAndDeaths({ before, marks, after }: StepJournal): {
  births: number;
  deaths: number;
} {
  const count = (wanted: Cause['kind']): number =>
    [...before, ...after].reduce((sum, { kind, sites }) => sum + (kind === wanted ? sites.length : 0), 0);
  return {
    births: countSites(marks.births) + count('spawn'),
    deaths: countSites(marks.deaths) + count('kill'),
  };
}

/** Each call that moved or killed the organism that stood on `site`, in order. */
export function changesTo(journal: Journal, site: number): CauseAt[] {
  const causes: CauseAt[] = [];
  const follow = (acts: readonly Act[], from: number): number =>
    acts.reduce((here, { sites, targets, ...cause }) => {
      const at = cause.kind === 'spawn' ? -1 : sites.indexOf(here);
      if (at >= 0) causes.push({ cause, site: here });
      return at < 0 ? here : (targets?.[at] ?? NOWHERE);
    }, from);
  follow(journal.after, committedSite(journal, follow(journal.before, site)));
  return causes;
}

/** The call that made the newcomer on `site`; `null` if Life bore it. */
export function spawnOf(journal: Journal, site: number): Cause | null {
  let here = site;
  const search = (acts: readonly Act[]): Cause | null => {
    for (const { sites, targets, ...cause } of acts.toReversed()) {
      if (cause.kind === 'spawn' && sites.includes(here)) return cause;
      if (targets?.includes(here)) here = sites[targets.indexOf(here)];
    }
    return null;
  };
  return search(journal.after) ?? ((here = uncommittedSite(journal, here)), search(journal.before));
}

/** Where the member that `commit` brought to `site` came from; `site` itself if none came. */
export function moverTo(field: Field, marks: Movements, site: number): number {
  for (let heading = 0; heading < HEADINGS; heading++) {
    // Always by way of the torus: the edges may have been closed since, and no mover ever faced a closed edge.
    const from = neighborOf(field, 'torus', site, opposite(heading));
    if (has(marks.outcomes[MOVES], from) && numberAt(marks.directions, from) === heading) return from;
  }
  return site;
}

function committedSite({ field, marks }: Journal, site: number): number {
  if (!marks || site === NOWHERE) return site;
  if (!has(marks.alive, site) || has(marks.deaths, site)) return NOWHERE;
  if (!has(marks.outcomes[MOVES], site)) return site;
  return neighborOf(field, 'torus', site, numberAt(marks.directions, site));
}

function uncommittedSite({ field, marks }: Journal, site: number): number {
  if (!marks || site === NOWHERE) return site;
  if (has(marks.alive, site) && !has(marks.outcomes[MOVES], site)) return site;
  const from = has(marks.births, site) ? site : moverTo(field, marks, site);
  return from === site ? NOWHERE : from;
}

/** What some acts come to. Organisms that they leave alone are in neither map. */
interface Net {
  /** By site before them: where its organism went, or NOWHERE. */
  readonly destinations: Map<number, number>;
  /** By site after them: where its organism came from, or NOWHERE. */
  readonly origins: Map<number, number>;
  /** A list that is still being written changes its length, or that of its last act. */
  readonly lengths: readonly [acts: number, lastSites: number];
}

type Way = 'destinations' | 'origins';

const NO_ACTS: readonly Act[] = [];
const nets = new WeakMap<readonly Act[], Net>();

function carried(acts: readonly Act[], way: Way, site: number): number {
  return acts.length === 0 ? site : (netOf(acts)[way].get(site) ?? site);
}

function carriedPlane(acts: readonly Act[], way: Way, plane: Plane): Plane {
  if (acts.length === 0) return plane;
  const [result, moves] = [plane.slice(), netOf(acts)[way]];
  for (const site of moves.keys()) remove(result, site);
  for (const [from, to] of moves) if (to !== NOWHERE && has(plane, from)) add(result, to);
  return result;
}

function netOf(acts: readonly Act[]): Net {
  const key = acts.length === 0 ? NO_ACTS : acts;
  const [known, lastSites] = [nets.get(key), acts[acts.length - 1]?.sites.length ?? 0];
  if (known?.lengths[0] === acts.length && known.lengths[1] === lastSites) return known;

  const [destinations, origins] = [new Map<number, number>(), new Map<number, number>()];
  for (const { kind, sites, targets } of acts) {
    const starts = sites.map((site) => (kind === 'spawn' ? NOWHERE : (origins.get(site) ?? site)));
    for (const site of sites) origins.delete(site);
    starts.forEach((start, at) => {
      const end = kind === 'kill' ? NOWHERE : (targets ?? sites)[at];
      if (start !== NOWHERE) destinations.set(start, end);
      if (end !== NOWHERE) origins.set(end, start);
    });
  }
  const net = { destinations, origins, lengths: [acts.length, lastSites] } as const;
  nets.set(key, net);
  return net;
}
