/** What a replay keeps of one generation, which is enough to follow an organism forward or back without a world. */
import {
  firstSite,
  has,
  HEADINGS,
  neighborOf,
  NO_BODY,
  NOWHERE,
  numberAt,
  opposite,
  withoutFirst,
  type Digits,
  type Field,
  type Plane,
} from '../../systems/index.ts';

/** What the edits of one generation did, taken together. */
export interface Changes {
  /** By site before the edits, where each organism went that did not stay: NOWHERE if it was removed. */
  readonly destinations: ReadonlyMap<number, number>;
  /** By site after them, where each came from that was not there before: NOWHERE if it is new. */
  readonly origins: ReadonlyMap<number, number>;
  /** The sites after them of those whose fever clock they started or changed. */
  readonly infected: ReadonlySet<number>;
}

/** A generation once its edits are made, and the Step that follows it. */
export interface StepRecord {
  readonly field: Field;
  readonly generation: number;
  readonly changes: Changes | null;
  readonly alive: Plane;
  readonly infected: Plane;
  readonly recovering: Plane;
  readonly crowded: Plane;
  readonly members: Plane;
  readonly movers: Plane;
  readonly directions: Digits;
  readonly deaths: Plane;
  /** By body. */
  readonly outcomes: Uint8Array;
  /** The members, cut into pieces that each lie within one body and one word. */
  readonly pieces: { readonly word: Int32Array; readonly bits: Int32Array; readonly body: Int32Array };
}

/** Where the organism on a site stands in the next generation, or NOWHERE if the Step or an edit ends it. */
export function siteAfter(step: StepRecord, next: StepRecord, site: number): number {
  if (has(step.deaths, site)) return NOWHERE;
  const { field, movers, directions } = step;
  return editedSite(
    next,
    has(movers, site) ? neighborOf(field, 'torus', site, numberAt(directions, site)) : site,
  );
}

/** Where this generation's edits leave the organism that stood on a site before them. */
export function editedSite({ changes }: StepRecord, site: number): number {
  return changes?.destinations.get(site) ?? site;
}

/** Where the organism on a site stood a generation earlier, or NOWHERE if it is new. */
export function siteBefore(step: StepRecord, previous: StepRecord, site: number): number {
  const arrival = step.changes?.origins.get(site) ?? site;
  const { field, alive, movers, directions } = previous;
  if (arrival === NOWHERE || (has(alive, arrival) && !has(movers, arrival))) return arrival;
  for (let heading = 0; heading < HEADINGS; heading++) {
    const from = neighborOf(field, 'torus', arrival, opposite(heading));
    if (has(movers, from) && numberAt(directions, from) === heading) return from;
  }
  return NOWHERE;
}

/** What begins a fever on a site in this generation, if anything does. A `step` is the one that follows it. */
export type FeverCause = 'step' | 'edit' | 'opening';

export function feverCauseAt(step: StepRecord, site: number): FeverCause | null {
  if (!has(step.infected, site)) return has(step.members, site) ? 'step' : null;
  if (step.changes?.infected.has(site)) return 'edit';
  return step.generation === 0 ? 'opening' : null;
}

export function forEachMember({ pieces }: StepRecord, visit: (site: number, body: number) => void): void {
  const { word, bits, body } = pieces;
  for (let piece = 0; piece < word.length; piece++) {
    for (let rest = bits[piece]; rest !== 0; rest = withoutFirst(rest))
      visit(firstSite(word[piece], rest), body[piece]);
  }
}

/** NO_BODY if there is no member on the site. For many sites, `labelBodies` is quicker. */
export function bodyOn({ members, pieces }: StepRecord, site: number): number {
  if (site === NOWHERE || !has(members, site)) return NO_BODY;
  const { word, bits, body } = pieces;
  return body[word.findIndex((at, piece) => at === site >> 5 && ((bits[piece] >>> (site & 31)) & 1) === 1)];
}

let bodiesBySite = new Int32Array();

/** Each member's body, by site. Other sites hold anything, and the next call overwrites it all. */
export function labelBodies(step: StepRecord): Int32Array {
  if (bodiesBySite.length < step.field.slots) bodiesBySite = new Int32Array(step.field.slots);
  const labels = bodiesBySite;
  forEachMember(step, (site, body) => (labels[site] = body));
  return labels;
}
