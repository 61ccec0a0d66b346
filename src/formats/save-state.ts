/** A snapshot as one number a site, by y, then x, so that a save knows nothing of how the engine lays out memory. */
import * as v from 'valibot';
import {
  add,
  atEnd,
  createField,
  createMarks,
  createPlane,
  forEachSite,
  listSites,
  MOVES,
  narrowed,
  newcomersOf,
  rulebookOf,
  stepJournal,
  TRAITS,
  union,
  unmetRange,
  without,
  xOf,
  yOf,
  type Column,
  type Field,
  type MarkName,
  type Marks,
  type Plane,
  type Setup,
  type Snapshot,
  type StepJournal,
} from '../../systems/index.ts';
import { InputError } from './input-error.ts';
import { columnSchema, readColumn, readValues, writeColumn, writeValues } from './save-column.ts';
import { interventionsSchema, readInterventions, writeInterventions } from './save-interventions.ts';
import { record } from './schema.ts';

export const stateSchema = record({
  organisms: columnSchema,
  /** How many compasses each site's birth stream has given. */
  draws: columnSchema,
  /** `null` after an edit. */
  evidence: v.nullable(columnSchema),
  /** By name, the columns that `organisms` has no room for, with a value for each organism. */
  traits: v.exactOptional(v.record(v.string(), record({ type: v.string(), values: columnSchema }))),
  interventions: v.exactOptional(interventionsSchema),
});
export type StoredState = v.InferOutput<typeof stateSchema>;

/** A site of `organisms` is four bytes: heading, plus CLOCKWISE and LIVING; turn; infection; break. */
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

export function writeState({
  setup,
  occupied,
  traits,
  draws,
  evidence,
  interventions,
}: Snapshot): StoredState {
  const field = createField(setup.opening.size);
  const [sites, living] = [listSites(field.inside), listSites(occupied)];
  const column = (bySite: ArrayLike<number>): string => writeColumn(sites.map((site) => bySite[site]));
  const ofOrganisms = (valueOf: (organism: number) => number): string => {
    const bySite = new Int32Array(field.slots);
    living.forEach((site, organism) => (bySite[site] = valueOf(organism)));
    return column(bySite);
  };
  const { heading, sense, turn, infection, break: rest } = traits;
  // A mod may have written a heading or a sense that is none.
  const isPacked = (name: string, values: Column): boolean =>
    TRAITS.some((trait) => trait.name === name && values.every((value) => unmetRange(trait, value) === null));
  const further = Object.entries(traits).flatMap(([name, values]) =>
    isPacked(name, values)
      ? []
      : [[name, { type: values.constructor.name, values: writeValues(values) }] as const],
  );
  return {
    organisms: ofOrganisms(
      (at) =>
        LIVING |
        (heading[at] & 7) |
        (sense[at] > 0 ? CLOCKWISE : 0) |
        (turn[at] << 8) |
        (infection[at] << 16) |
        (rest[at] << 24),
    ),
    draws: column(draws),
    evidence: evidence && column(evidenceBySite(field, evidence)),
    ...(further.length > 0 && { traits: Object.fromEntries(further) }),
    ...(interventions && { interventions: writeInterventions(field, interventions) }),
  };
}

/** Refuses any state that the rules could not have led to at a single site. A mod may have written any clocks. */
export function readState(state: StoredState, setup: Setup, generation: number, isPlain = true): Snapshot {
  const field = createField(setup.opening.size);
  const sites = listSites(field.inside);
  const column = (name: string, text = ''): Int32Array => readColumn(text, sites.length, name);

  const packed = column('organisms', state.organisms);
  const living = packed.map((_, at) => at).filter((at) => packed[at] !== 0);
  const occupied = createPlane(field);
  const { columns } = rulebookOf(setup);
  const traits = Object.fromEntries(columns.map(({ name, type }) => [name, new type(living.length)]));
  const { heading, sense, turn, infection, break: rest } = traits;
  living.forEach((place, at) => {
    const value = packed[place];
    heading[at] = value & 7;
    sense[at] = value & CLOCKWISE ? 1 : -1;
    [turn[at], infection[at], rest[at]] = [(value >> 8) & 255, (value >> 16) & 255, value >>> 24];
    const clocksFit =
      (infection[at] === 0 || rest[at] === 0) && (turn[at] === 0 || turn[at] < setup.rules.interval);
    if ((value & 0xf0) !== LIVING || (isPlain && !clocksFit)) refuseSite('organism', field, sites[place]);
    add(occupied, sites[place]);
  });
  for (const [at, { name, type }] of columns.entries()) {
    const stored = isPlain ? undefined : state.traits?.[name];
    if (!stored && at < TRAITS.length) continue;
    if (stored?.type !== type.name) throw new InputError(`${name} was not stored as its mod now declares it`);
    readValues(stored.values, traits[name], name);
  }

  const draws = new Uint32Array(field.slots);
  column('draws', state.draws).forEach((count, at) => (draws[sites[at]] = count));
  const snapshot = { setup, generation, occupied, traits, draws: narrowed(draws), evidence: null };
  if (state.evidence === null) return snapshot;

  const marks = readMarks(column('evidence', state.evidence), field);
  const interventions = state.interventions && readInterventions(field, state.interventions);
  checkEvidence({ ...stepJournal(field, marks, []), ...interventions }, occupied);
  return { ...snapshot, evidence: marks.all, ...(interventions && { interventions }) };
}

function evidenceBySite(field: Field, evidence: Int32Array): Int32Array {
  const marks = createMarks(field);
  marks.all.set(evidence);
  const values = new Int32Array(field.slots);
  evidencePlanes(marks).forEach((plane, bit) => forEachSite(plane, (site) => (values[site] |= 1 << bit)));
  return values;
}

function readMarks(values: Int32Array, field: Field): Marks {
  const marks = createMarks(field);
  const planes = evidencePlanes(marks);
  listSites(field.inside).forEach((site, at) => {
    if (values[at] >>> planes.length !== 0) refuseSite('evidence', field, site);
    for (let bit = 0; values[at] >>> bit !== 0; bit++) if ((values[at] >>> bit) & 1) add(planes[bit], site);
  });
  return marks;
}

/** Refuses evidence that disagrees with itself, or with who is `living` now. */
function checkEvidence(journal: StepJournal, living: Plane): void {
  const { field, marks, rulings, off } = journal;
  const stayed = without(marks.alive, union(marks.deaths, marks.outcomes[MOVES]));
  const expected = union(atEnd(journal, union(stayed, marks.arrivals)), newcomersOf(journal));
  const allIllAreMembers = rulings.length + off.length === 0;
  const faults = living.map(
    (sites, word) => (sites ^ expected[word]) | contradictions(marks, word, allIllAreMembers),
  );
  forEachSite(faults, (site) => refuseSite('evidence', field, site));
}

function contradictions(marks: Marks, word: number, allIllAreMembers: boolean): number {
  const { alive, infected, recovering, members, arrivals, deaths, births, outcomes, neighbors } = marks;
  let [someOutcome, twoOutcomes] = [0, 0];
  for (const outcome of outcomes) {
    twoOutcomes |= someOutcome & outcome[word];
    someOutcome |= outcome[word];
  }
  const overEight = neighbors[3][word] & (neighbors[0][word] | neighbors[1][word] | neighbors[2][word]);
  return (
    (~alive[word] & (members[word] | recovering[word] | deaths[word])) |
    (members[word] & (recovering[word] | deaths[word])) |
    (births[word] & (alive[word] | arrivals[word])) |
    (infected[word] & ~(allIllAreMembers ? members : alive)[word]) |
    (someOutcome ^ members[word]) |
    twoOutcomes |
    overEight
  );
}

function refuseSite(what: string, field: Field, site: number): never {
  throw new InputError(`the ${what} at (${xOf(field, site)}, ${yOf(field, site)}) is impossible`);
}
