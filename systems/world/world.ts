import { clearEvidence } from './evidence.ts';
import { createField, xOf, yOf, type Edges, type Field } from './field.ts';
import { createMarks, type Marks } from './marks.ts';
import { populate, type Opening } from './opening.ts';
import { createOrganisms, killAll, readOrganism, type Organism, type Organisms } from './organisms.ts';
import { createPlan, type Plan } from './plan.ts';
import { forEachSite } from './planes.ts';
import type { Rules } from './rules.ts';

/** All that generation 0 depends on. */
export interface Setup {
  readonly opening: Opening;
  readonly edges: Edges;
  readonly rules: Rules;
}

/** Everything whose length depends on the field's size. */
interface Storage {
  field: Field;
  organisms: Organisms;
  /** The state of each site's birth stream: how many draws it has given. */
  draws: Uint32Array;
  /** The x of each column's streams and the y of each row's: its own, unless the field is a window on a plane. */
  placement: { readonly x: Int32Array; readonly y: Int32Array };
  /** The marks of the last Step; blank unless `hasEvidence`. */
  evidence: Marks;
  plan: Plan;
}

/** One game's complete state. Worlds share nothing, so any number can exist at once. */
export interface World extends Storage {
  opening: Opening;
  edges: Edges;
  rules: Rules;
  generation: number;
  hasEvidence: boolean;
}

export function createWorld({ opening, edges, rules }: Setup): World {
  const world = { opening, edges, rules, generation: 0, hasEvidence: false, ...createStorage(opening.size) };
  populate(world);
  return world;
}

export function setupOf({ opening, edges, rules }: Setup): Setup {
  return { opening, edges, rules };
}

/** Leaves an empty field at generation 0 under `setup`, keeping the buffers and entities if the size allows. */
export function emptyWorld(world: World, setup: Setup): void {
  const { size } = setup.opening;
  Object.assign(world, setupOf(setup), size === world.field.size ? {} : createStorage(size));
  killAll(world.organisms);
  clearEvidence(world);
  world.draws.fill(0);
  world.generation = 0;
  world.plan.current = false;
}

/** Makes an existing world what `createWorld(setup)` would give, at a fraction of the cost. */
export function restartWorld(world: World, setup: Setup): void {
  emptyWorld(world, setup);
  populate(world);
}

/** By y, then x. */
export function listOrganisms({ organisms, field }: World): Organism[] {
  const list: Organism[] = [];
  forEachSite(organisms.occupied, (site) => list.push(readOrganism(organisms, field, site)));
  return list;
}

/** The sites that have been drawn from, by y, then x. */
export function listDraws({ draws, field }: World): [x: number, y: number, count: number][] {
  const list: [number, number, number][] = [];
  draws.forEach((count, site) => {
    if (count > 0) list.push([xOf(field, site), yOf(field, site), count]);
  });
  return list;
}

function createStorage(size: number): Storage {
  const field = createField(size);
  const lines = Int32Array.from({ length: size }, (_, line) => line);
  return {
    field,
    organisms: createOrganisms(field),
    draws: new Uint32Array(field.slots),
    placement: { x: lines, y: lines.slice() },
    evidence: createMarks(field),
    plan: createPlan(field),
  };
}
