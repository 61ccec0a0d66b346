import { createWorld as createEntityWorld, resetWorld, type Query } from 'bitecs';
import type { Declarations } from '../components.ts';
import { createField, xOf, yOf, type Edges, type Field } from '../grid/field.ts';
import { listSites } from '../grid/planes.ts';
import { populate, type Opening } from '../openings/opening.ts';
import type { Rules } from '../rules.ts';
import { createEntityStore, type EntityStore } from './entities.ts';
import { clearEvidence } from './evidence.ts';
import { createMarks, type Marks } from './marks.ts';
import { replaceOrganisms, watchOrganisms } from './organisms.ts';
import { createPlan, dropPlan, type Plan } from './plan.ts';
import { createIndex, type PositionIndex } from './position-index.ts';

/** All that generation 0 depends on. */
export interface Setup {
  readonly opening: Opening;
  readonly edges: Edges;
  readonly rules: Rules;
}

/** Everything whose length depends on the field's size. */
interface Buffers<Own extends Declarations = {}> extends EntityStore<Own> {
  field: Field;
  index: PositionIndex;
  /** The state of each site's birth stream: how many draws it has given. */
  draws: Uint32Array;
  /** The x and y that each column and row draw with. They are its own, unless Identify has shifted them. */
  placement: { readonly x: Int32Array; readonly y: Int32Array };
  /** The marks of the last Step; blank unless `hasEvidence`. */
  evidence: Marks;
  plan: Plan;
}

/** A bitecs world that holds one game's complete state. Worlds share nothing, so any number can exist at once. */
export interface World<Own extends Declarations = {}> extends Buffers<Own> {
  opening: Opening;
  edges: Edges;
  rules: Rules;
  generation: number;
  hasEvidence: boolean;
  organismQuery: Query;
  /** The components that its maker declared besides the game's own. */
  readonly declared: Declarations;
}

export function createWorld<Own extends Declarations = {}>(setup: Setup, declared = {} as Own): World<Own> {
  const buffers = createBuffers(setup.opening.size, declared);
  const world = createEntityWorld({
    ...setupOf(setup),
    generation: 0,
    hasEvidence: false,
    declared,
    ...buffers,
  }) as unknown as World;
  watchOrganisms(world);
  populate(world);
  return world as World<Own>;
}

export function setupOf({ opening, edges, rules }: Setup): Setup {
  return { opening, edges, rules };
}

/** Makes a world what `createWorld(setup)` would give, or else that with nobody on it. It reuses the entities. */
export function restartWorld(world: World, setup: Setup, empty = false): void {
  resetAllButOrganisms(world, setup);
  if (empty) replaceOrganisms(world, listSites(world.index.occupied), []);
  else populate(world);
}

/** The caller replaces the organisms next. A new size has none, and has new components. */
export function resetAllButOrganisms(world: World, setup: Setup): void {
  Object.assign(world, setupOf(setup));
  if (setup.opening.size !== world.field.size) {
    Object.assign(resetWorld(world), createBuffers(setup.opening.size, world.declared));
    watchOrganisms(world);
  }
  clearEvidence(world);
  dropPlan(world.plan);
  world.draws.fill(0);
  world.generation = 0;
}

/** The sites that have been drawn from, by y, then x. */
export function listDraws({ draws, field }: World): [x: number, y: number, count: number][] {
  const list: [number, number, number][] = [];
  draws.forEach((count, site) => {
    if (count > 0) list.push([xOf(field, site), yOf(field, site), count]);
  });
  return list;
}

function createBuffers(size: number, declared: Declarations): Buffers {
  const field = createField(size);
  const lines = Int32Array.from({ length: size }, (_, line) => line);
  return {
    ...createEntityStore(field, declared),
    field,
    index: createIndex(field),
    draws: new Uint32Array(field.slots),
    placement: { x: lines, y: lines.slice() },
    evidence: createMarks(field),
    plan: createPlan(field),
  };
}
