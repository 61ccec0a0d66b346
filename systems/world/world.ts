import { createWorld as createEntityWorld, resetWorld, type Query } from 'bitecs';
import type { Column, Declarations } from '../components.ts';
import { compositionOf, type Composition } from '../composition.ts';
import { createField, xOf, yOf, type Edges, type Field } from '../grid/field.ts';
import { listSites } from '../grid/planes.ts';
import { populate, type Opening } from './opening.ts';
import { rulebookOf, type ListedSystem, type Rulebook } from '../rulebook.ts';
import type { RuleDeclarations, Rules, ValuesOf } from '../rules.ts';
import { createColumns, declareComponents, type Columns } from './columns.ts';
import { watchOrganisms } from './direct-changes.ts';
import { createEntityStore, releaseKilled, type EntityStore } from './entities.ts';
import { clearEvidence } from './evidence.ts';
import { endEdit, type Act, type Journal, type StepJournal } from './journal.ts';
import { createMarks, type Marks } from './marks.ts';
import { replaceOrganisms } from './organisms.ts';
import { createPlan, dropPlan, type Plan } from './plan.ts';
import { createIndex, type PositionIndex } from './position-index.ts';
import type { BodyLookup } from './rulings.ts';

/** All that generation 0 depends on. */
export interface Setup extends Composition {
  readonly opening: Opening;
  readonly edges: Edges;
}

/** Everything whose length depends on the field's size. */
interface Buffers<Own extends Declarations = {}> extends Columns<Own>, EntityStore {
  field: Field;
  index: PositionIndex;
  /** The state of each site's birth stream: how many draws it has given. */
  draws: Uint32Array;
  /** The x and y that each column and row draw with. They are its own, unless Identify has shifted them. */
  placement: { readonly x: Int32Array; readonly y: Int32Array };
  /** The marks of the last Step; blank if there is no `lastStep`. */
  evidence: Marks;
  plan: Plan;
  /** Organisms that a program has taken a component from since the index was last refreshed. */
  stripped: number[];
  /** `bodyLookup` and `backups` stay empty in a world without mods. */
  bodyLookup: BodyLookup | null;
  backups: Column[];
}

/** A bitecs world that holds one game's complete state. Worlds share nothing, so any number can exist at once. */
export interface World<Own extends Declarations = {}, OwnRules extends RuleDeclarations = {}>
  extends Buffers<Own>, Setup {
  opening: Opening;
  edges: Edges;
  rules: Rules & ValuesOf<OwnRules>;
  rulebook: Rulebook;
  generation: number;
  /** Of the last Step or edit. */
  journal: Journal;
  /** The evidence: the journal of the last Step, until an edit changes a site. */
  lastStep: StepJournal | null;
  /** The part of a journal in which births, moves and deaths are being written now. */
  changes: Act[];
  /** The system that `step` is in. */
  running: ListedSystem | null;
  organismQuery: Query;
}

export function createWorld(setup: Setup): World {
  // Every key is there from the start: an object that gains many later is slow to read.
  const later = {
    rulebook: rulebookOf(setup),
    journal: null,
    lastStep: null,
    changes: [],
    organismQuery: null,
  };
  const state = { ownMods: undefined, ...setupOf(setup), generation: 0, running: null, ...later };
  const world = createEntityWorld({ ...state, ...createBuffers(setup.opening.size) }) as unknown as World;
  declareComponents(world, world.rulebook);
  watchOrganisms(world);
  restartWorld(world, setup);
  return world;
}

export function setupOf(setup: Setup): Setup {
  return { opening: setup.opening, edges: setup.edges, ...compositionOf(setup) };
}

/** With nobody in it, for a world that is about to be restored or restarted. */
export function emptySetup(setup: Setup): Setup {
  return { ...setupOf(setup), opening: { size: setup.opening.size, compassSeed: 0 } };
}

/** Makes a world what `createWorld(setup)` would give, or else that with nobody on it. It reuses the entities. */
export function restartWorld(world: World, setup: Setup, empty = false): void {
  resetAllButOrganisms(world, setup);
  if (empty) replaceOrganisms(world, listSites(world.index.occupied), []);
  else populate(world);
}

/** The caller replaces the organisms next. A new size has none, and has new components. */
export function resetAllButOrganisms(world: World, setup: Setup): void {
  if (setup.opening.size !== world.field.size) {
    Object.assign(resetWorld(world), createBuffers(setup.opening.size));
    declareComponents(world, world.rulebook);
    watchOrganisms(world);
  }
  adoptSetup(world, setup);
  releaseKilled(world);
  clearEvidence(world);
  dropPlan(world.plan);
  world.changes = [];
  endEdit(world);
  world.draws.fill(0);
  world.generation = 0;
}

/** Takes up a setup's edges, rules and rulebook. The field stays as it is. */
export function adoptSetup(world: World, setup: Setup): void {
  const rulebook = rulebookOf(setup);
  if (rulebook !== world.rulebook) declareComponents(world, rulebook);
  // The rules are frozen, since a change that a system made to them would be in no log, and would not replay.
  Object.assign(world, { ownMods: undefined }, setupOf(setup), {
    rulebook,
    rules: Object.freeze(setup.rules),
  });
}

/** The sites that have been drawn from, by y, then x. */
export function listDraws({ draws, field }: World): [x: number, y: number, count: number][] {
  const list: [number, number, number][] = [];
  draws.forEach((count, site) => {
    if (count > 0) list.push([xOf(field, site), yOf(field, site), count]);
  });
  return list;
}

function createBuffers(size: number): Buffers {
  const field = createField(size);
  const lines = Int32Array.from({ length: size }, (_, line) => line);
  const columns = createColumns(field);
  return {
    ...columns,
    ...createEntityStore(field, columns.position.x.length),
    field,
    index: createIndex(field),
    draws: new Uint32Array(field.slots),
    placement: { x: lines, y: lines.slice() },
    evidence: createMarks(field),
    plan: createPlan(field),
    stripped: [],
    bodyLookup: null,
    backups: [],
  };
}
