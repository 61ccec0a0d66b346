import type { Column } from '../components.ts';
import { listSites, type Plane } from '../grid/planes.ts';
import { refreshIndex } from './direct-changes.ts';
import { stepJournal, type StepJournal } from './journal.ts';
import { replaceOrganisms } from './organisms.ts';
import { createWorld, emptySetup, resetAllButOrganisms, setupOf, type Setup, type World } from './world.ts';

/** The part of a Step's journal that the plain rules leave empty. */
export type Interventions = Pick<StepJournal, 'before' | 'rulings' | 'after' | 'off'>;

/** A world's complete state, free of entity numbers: equal states give equal snapshots. */
export interface Snapshot {
  readonly setup: Setup;
  readonly generation: number;
  readonly occupied: Plane;
  /** Each of the rulebook's columns by name, with one value for each organism, by y, then x. */
  readonly traits: Readonly<Record<string, Column>>;
  /** By site, in the narrowest array that holds them. */
  readonly draws: Uint8Array | Uint16Array | Uint32Array;
  /** The `all` of the last Step's marks. */
  readonly evidence: Int32Array | null;
  /** The rest of the evidence, if there is any. */
  readonly interventions?: Interventions;
}

export function takeSnapshot(world: World, { withEvidence = true } = {}): Snapshot {
  const { entities, occupied } = world.index;
  const living = listSites(occupied);
  for (let at = 0; at < living.length; at++) living[at] = entities[living[at]];
  const traits = world.rulebook.columns.map(({ name, type }) => [
    name,
    gather(world.columns[name], living, new type(living.length)),
  ]);
  const lastStep = withEvidence ? world.lastStep : null;
  const { before = [], rulings = [], after = [], off = [] } = lastStep ?? {};
  const intervened = [before, rulings, after, off].some(({ length }) => length > 0);
  return {
    setup: setupOf(world),
    generation: world.generation,
    occupied: occupied.slice(),
    traits: Object.fromEntries(traits) as Snapshot['traits'],
    draws: narrowed(world.draws),
    evidence: lastStep && lastStep.marks.all.slice(),
    ...(intervened && { interventions: { before, rulings, after, off } }),
  };
}

export function restoreSnapshot(world: World, snapshot: Snapshot): void {
  resetAllButOrganisms(world, snapshot.setup);
  world.generation = snapshot.generation;
  world.draws.set(snapshot.draws);
  if (snapshot.evidence) {
    world.evidence.all.set(snapshot.evidence);
    world.journal = world.lastStep = {
      ...stepJournal(world.field, world.evidence, []),
      ...snapshot.interventions,
    };
  }
  replaceOrganisms(world, listSites(world.index.occupied), listSites(snapshot.occupied), (living) => {
    for (const [name, values] of Object.entries(snapshot.traits))
      scatter(values, living, world.columns[name]);
  });
}

/** A world of its own with the same future: the organisms, birth streams, rulebook and evidence. Call it between Steps. */
export function copyWorld<Of extends World>(world: Of): Of {
  if (world.plan.called) throw new Error('copyWorld belongs between Steps.');
  refreshIndex(world);
  const copy = createWorld(emptySetup(world));
  restoreSnapshot(copy, takeSnapshot(world));
  return copy as Of;
}

export function snapshotBytes({ occupied, traits, draws, evidence, interventions }: Snapshot): number {
  const acts = interventions
    ? [...interventions.before, ...interventions.rulings, ...interventions.after]
    : [];
  const ofActs = acts.reduce((sum, { sites }) => sum + sites.length * Float64Array.BYTES_PER_ELEMENT, 0);
  const parts = [occupied, draws, evidence, ...Object.values(traits)];
  return parts.reduce((sum, part) => sum + (part?.byteLength ?? 0), ofActs);
}

export function narrowed(draws: Uint32Array): Snapshot['draws'] {
  let digits = 0;
  for (let site = 0; site < draws.length; site++) digits |= draws[site];
  if (digits >>> 8 === 0) return new Uint8Array(draws);
  return digits >>> 16 === 0 ? new Uint16Array(draws) : draws.slice();
}

function gather(column: Column, entities: Int32Array, values: Column): Column {
  for (let at = 0; at < entities.length; at++) values[at] = column[entities[at]];
  return values;
}

function scatter(values: Column, entities: Int32Array, column: Column): void {
  for (let at = 0; at < entities.length; at++) column[entities[at]] = values[at];
}
