/** What a replay keeps of one generation, which is enough to follow an organism forward or back without a world. */
import {
  forEachInGroups,
  frozenSite,
  has,
  NO_BODY,
  NOWHERE,
  siteAfter,
  siteBefore,
  startSite,
  type Field,
  type Journal,
  type Pieces,
  type Plane,
  type Standing,
} from '../../systems/index.ts';

/** A generation once its edits are made, and the Step that follows it. Sites are as the Step finds them. */
export interface StepRecord extends Standing {
  readonly field: Field;
  readonly generation: number;
  /** Of all this generation's edits together. */
  readonly edits: Journal;
  /** Those whose fever clock the edits started or changed. */
  readonly givenFever: Plane | null;
  readonly journal: Journal;
  readonly crowded: Plane;
  readonly members: Plane;
  /** By body. */
  readonly outcomes: Uint8Array;
  /** `pieces` and `frozenInfected` name sites as `freeze` found them, after any moves that mods made before it. */
  readonly pieces: Omit<Pieces, 'nearWord'>;
  readonly frozenInfected: Plane;
  readonly bytes: number;
}

/** Where the organism on a site stands in the next generation, or NOWHERE if the Step or an edit ends it. */
export function siteInNext(step: StepRecord, next: StepRecord, site: number): number {
  return siteAfter(next.edits, siteAfter(step.journal, site));
}

/** Where the organism on a site stood a generation earlier, or NOWHERE if it is new. */
export function siteInPrevious(step: StepRecord, previous: StepRecord, site: number): number {
  return siteBefore(previous.journal, siteBefore(step.edits, site));
}

/** What began a fever. A `step` gives it to the members of a body, and a `mod` writes the clock itself. */
export type FeverCause = 'step' | 'edit' | 'opening' | 'mod';

/** What begins a fever on a site in this generation or its Step. Only the generation before can show that it was a mod. */
export function feverCauseAt(step: StepRecord, site: number): FeverCause | null {
  if (!has(step.infected, site))
    return has(step.members, site) && !has(step.frozenInfected, frozenSite(step.journal, site))
      ? 'step'
      : null;
  if (step.givenFever && has(step.givenFever, site)) return 'edit';
  return step.generation === 0 ? 'opening' : null;
}

/** Visits every member of every body, except those that a mod spawned in this very Step. */
export function forEachMember(
  { pieces, journal }: StepRecord,
  visit: (site: number, body: number) => void,
): void {
  if (journal.before.length === 0) return forEachInGroups(pieces, visit);
  forEachInGroups(
    pieces,
    (site, body) => startSite(journal, site) !== NOWHERE && visit(startSite(journal, site), body),
  );
}

/** NO_BODY if there is no member on the site. For many sites, `labelBodies` is quicker. */
export function bodyOn(
  { members, journal, pieces: { word, bits, group } }: StepRecord,
  start: number,
): number {
  if (start === NOWHERE || !has(members, start)) return NO_BODY;
  const site = frozenSite(journal, start);
  return group[word.findIndex((at, piece) => at === site >> 5 && ((bits[piece] >>> (site & 31)) & 1) === 1)];
}

/** The sites of the whole body that has a member on `start`. */
export function membersWith(step: StepRecord, start: number): number[] {
  const own = bodyOn(step, start);
  const members: number[] = [];
  forEachMember(step, (site, body) => body === own && members.push(site));
  return members;
}

let bodiesBySite = new Int32Array();

/** Each member's body, by site. Other sites hold anything, and the next call overwrites it all. */
export function labelBodies(step: StepRecord): Int32Array {
  if (bodiesBySite.length < step.field.slots) bodiesBySite = new Int32Array(step.field.slots);
  const labels = bodiesBySite;
  forEachMember(step, (site, body) => (labels[site] = body));
  return labels;
}
