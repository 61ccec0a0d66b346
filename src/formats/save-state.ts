/** A snapshot as one number a site, by y, then x, so that a save knows nothing of how the engine lays out memory. */
import {
  add,
  byTrait,
  createField,
  createMarks,
  createPlane,
  forEachSite,
  listSites,
  MOVES,
  narrowed,
  TRAIT_NAMES,
  xOf,
  yOf,
  type Field,
  type MarkName,
  type Marks,
  type Plane,
  type Setup,
  type Snapshot,
  type TraitName,
} from '../../systems/index.ts';
import { InputError } from './input-error.ts';
import { readColumn, writeColumn } from './save-column.ts';

export interface StoredState {
  readonly organisms: string;
  readonly draws: string;
  readonly evidence: string | null;
  /** A column for each trait that `organisms` has no room for. */
  readonly traits?: Readonly<Record<string, string>>;
}

/** A site of `organisms` is four bytes: heading, plus CLOCKWISE and LIVING; turn; infection; break. */
const PACKED: readonly TraitName[] = ['heading', 'sense', 'turn', 'infection', 'break'];
const FURTHER = TRAIT_NAMES.filter((name) => !PACKED.includes(name));
const CLOCKWISE = 8;
const LIVING = 16;

/** The bits of a site's evidence, lowest first. This order is part of the format. */
function evidencePlanes(marks: Marks): Plane[] {
  const { alive, infected, recovering, members, arrivals, disputed, deaths, births, ...rest } = marks;
  const flags = { alive, infected, recovering, members, arrivals, disputed, deaths, births };
  const stored = {
    ...flags,
    outcomes: rest.outcomes,
    neighbors: rest.neighbors,
    directions: rest.directions,
  };
  return Object.values(stored satisfies Record<MarkName, unknown>).flat();
}

export function writeState({ setup, occupied, traits, draws, evidence }: Snapshot): StoredState {
  const field = createField(setup.opening.size);
  const [sites, living] = [listSites(field.inside), listSites(occupied)];
  const column = (bySite: ArrayLike<number>): string => writeColumn(sites.map((site) => bySite[site]));
  const ofOrganisms = (valueOf: (organism: number) => number): string => {
    const bySite = new Int32Array(field.slots);
    living.forEach((site, organism) => (bySite[site] = valueOf(organism)));
    return column(bySite);
  };
  const { heading, sense, turn, infection, break: rest } = traits;
  const further = FURTHER.map((name) => [name, ofOrganisms((at) => traits[name][at])]);
  return {
    organisms: ofOrganisms(
      (at) =>
        LIVING |
        heading[at] |
        (sense[at] > 0 ? CLOCKWISE : 0) |
        (turn[at] << 8) |
        (infection[at] << 16) |
        (rest[at] << 24),
    ),
    draws: column(draws),
    evidence: evidence && column(evidenceBySite(field, evidence)),
    ...(further.length > 0 && { traits: Object.fromEntries(further) }),
  };
}

/** Refuses any state that the rules could not have led to at a single site. */
export function readState(state: StoredState, setup: Setup, generation: number): Snapshot {
  const field = createField(setup.opening.size);
  const sites = listSites(field.inside);
  const column = (name: string, text = ''): Int32Array => readColumn(text, sites.length, name);

  const packed = column('organisms', state.organisms);
  const living = packed.map((_, at) => at).filter((at) => packed[at] !== 0);
  const occupied = createPlane(field);
  const traits = byTrait(({ type }) => new type(living.length));
  const { heading, sense, turn, infection, break: rest } = traits;
  living.forEach((place, at) => {
    const value = packed[place];
    heading[at] = value & 7;
    sense[at] = value & CLOCKWISE ? 1 : -1;
    [turn[at], infection[at], rest[at]] = [(value >> 8) & 255, (value >> 16) & 255, value >>> 24];
    const clocksFit =
      (infection[at] === 0 || rest[at] === 0) && (turn[at] === 0 || turn[at] < setup.rules.interval);
    if ((value & 0xf0) !== LIVING || !clocksFit) refuseSite('organism', field, sites[place]);
    add(occupied, sites[place]);
  });
  for (const name of FURTHER) {
    const values = column(name, state.traits?.[name]);
    traits[name].set(living.map((place) => values[place]));
  }

  const draws = new Uint32Array(field.slots);
  column('draws', state.draws).forEach((count, at) => (draws[sites[at]] = count));
  const evidence =
    state.evidence === null ? null : readEvidence(column('evidence', state.evidence), field, occupied);
  return { setup, generation, occupied, traits, draws: narrowed(draws), evidence };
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
  listSites(field.inside).forEach((site, at) => {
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

function refuseSite(what: string, field: Field, site: number): never {
  throw new InputError(`the ${what} at (${xOf(field, site)}, ${yOf(field, site)}) is impossible`);
}
