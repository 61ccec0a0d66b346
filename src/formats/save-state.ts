/** A snapshot as one number a site, by y, then x, so that a save knows nothing of how the engine lays out memory. */
import { createField, createPlane, siteAt, xOf, yOf, type Field } from '../../systems/world/field.ts';
import { createMarks, type Marks } from '../../systems/world/marks.ts';
import { CONTESTED, EDGE, MOVES, OCCUPIED, TIE, ZERO } from '../../systems/world/outcomes.ts';
import { add, forEachSite, type Plane } from '../../systems/world/planes.ts';
import { narrowed, TRAIT_BYTES, type Snapshot } from '../../systems/world/snapshot.ts';
import type { Setup } from '../../systems/world/world.ts';
import { InputError } from './input-error.ts';
import { readColumn, writeColumn } from './save-column.ts';

export interface StoredState {
  readonly organisms: string;
  readonly draws: string;
  readonly evidence: string | null;
}

/** In an organism's first byte, above its compass. */
const LIVING = 16;

/** The bits of a site's evidence, lowest first. This order is part of the format. */
function evidencePlanes(marks: Marks): Plane[] {
  const { alive, infected, recovering, members, arrivals, disputed, deaths, births } = marks;
  const outcomes = [MOVES, ZERO, TIE, EDGE, OCCUPIED, CONTESTED].map((code) => marks.outcomes[code]);
  const facts = [alive, infected, recovering, members, arrivals, disputed, deaths, births];
  return [...facts, ...outcomes, ...marks.neighbors, ...marks.directions];
}

export function writeState({ setup, occupied, traits, draws, evidence }: Snapshot): StoredState {
  const field = createField(setup.opening.size);
  const sites = sitesOf(field);
  const organisms = new Int32Array(field.slots);
  let at = 0;
  forEachSite(occupied, (site) => {
    organisms[site] =
      LIVING | traits[at++] | (traits[at++] << 8) | (traits[at++] << 16) | (traits[at++] << 24);
  });
  const column = (bySite: ArrayLike<number>): string => writeColumn(sites.map((site) => bySite[site]));
  return {
    organisms: column(organisms),
    draws: column(draws),
    evidence: evidence && column(evidenceBySite(field, evidence)),
  };
}

/** Refuses any state that the rules could not have led to at a single site. */
export function readState(state: StoredState, setup: Setup, generation: number): Snapshot {
  const field = createField(setup.opening.size);
  const sites = sitesOf(field);
  const column = (name: keyof StoredState): Int32Array => readColumn(state[name] ?? '', sites.length, name);

  const occupied = createPlane(field);
  const traits = new Uint8Array(sites.length * TRAIT_BYTES);
  let length = 0;
  column('organisms').forEach((value, at) => {
    if (value === 0) return;
    const [compass, turn, infection, rest] = [
      value & 255,
      (value >> 8) & 255,
      (value >> 16) & 255,
      value >>> 24,
    ];
    if (compass >> 4 !== 1 || (infection > 0 && rest > 0) || (turn > 0 && turn >= setup.rules.interval))
      refuseSite('organism', field, sites[at]);
    add(occupied, sites[at]);
    traits[length++] = compass - LIVING;
    traits[length++] = turn;
    traits[length++] = infection;
    traits[length++] = rest;
  });

  const draws = new Uint32Array(field.slots);
  column('draws').forEach((count, at) => (draws[sites[at]] = count));
  const evidence = state.evidence === null ? null : readEvidence(column('evidence'), field, occupied);
  return { setup, generation, occupied, traits: traits.slice(0, length), draws: narrowed(draws), evidence };
}

function evidenceBySite(field: Field, evidence: Int32Array): Int32Array {
  const marks = createMarks(field);
  marks.all.set(evidence);
  const values = new Int32Array(field.slots);
  evidencePlanes(marks).forEach((plane, bit) => forEachSite(plane, (site) => (values[site] |= 1 << bit)));
  return values;
}

function readEvidence(values: Int32Array, field: Field, occupied: Plane): Int32Array {
  const marks = createMarks(field);
  const planes = evidencePlanes(marks);
  sitesOf(field).forEach((site, at) => {
    if (values[at] >>> planes.length !== 0) refuseSite('evidence', field, site);
    for (let bit = 0; values[at] >>> bit !== 0; bit++) if ((values[at] >>> bit) & 1) add(planes[bit], site);
  });
  const faults = occupied.map((living, word) => contradictions(marks, word, living));
  forEachSite(faults, (site) => refuseSite('evidence', field, site));
  return marks.all;
}

/** The sites of a word whose evidence disagrees with itself, or with who is `living` there now. */
function contradictions(marks: Marks, word: number, living: number): number {
  const { alive, infected, recovering, members, arrivals, deaths, births, outcomes, neighbors } = marks;
  let [someOutcome, twoOutcomes] = [0, 0];
  for (const outcome of outcomes) {
    twoOutcomes |= someOutcome & outcome[word];
    someOutcome |= outcome[word];
  }
  const stayed = alive[word] & ~deaths[word] & ~outcomes[MOVES][word];
  const overEight = neighbors[3][word] & (neighbors[0][word] | neighbors[1][word] | neighbors[2][word]);
  return (
    (living ^ (stayed | arrivals[word] | births[word])) |
    (~alive[word] & (members[word] | recovering[word] | deaths[word])) |
    (members[word] & (recovering[word] | deaths[word])) |
    (births[word] & (alive[word] | arrivals[word])) |
    (infected[word] & ~members[word]) |
    (someOutcome ^ members[word]) |
    twoOutcomes |
    overEight
  );
}

function sitesOf(field: Field): Int32Array {
  const { size } = field;
  return new Int32Array(size * size).map((_, at) => siteAt(field, at % size, Math.floor(at / size)));
}

function refuseSite(what: string, field: Field, site: number): never {
  throw new InputError(`the ${what} at (${xOf(field, site)}, ${yOf(field, site)}) is impossible`);
}
