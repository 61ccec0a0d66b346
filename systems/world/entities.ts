/** The organisms as bitecs sees them: their components, and the adding, reusing and removing of their entities. */
import { addEntity, getEntityComponents, getWorldComponents, removeEntity } from 'bitecs';
import {
  byTrait,
  COMPONENTS,
  type Column,
  type ComponentsOf,
  type Declarations,
  type TraitName,
} from '../components.ts';
import { add, firstSite, withoutFirst } from '../grid/planes.ts';
import type { World } from './world.ts';

export interface EntityStore<Own extends Declarations = {}> {
  components: ComponentsOf<typeof COMPONENTS> & ComponentsOf<Own>;
  /** The components' own columns, by their keys in plain data. */
  traits: Readonly<Record<TraitName, Column>>;
  /** Every column, with what it holds at birth. */
  columns: readonly { readonly values: Column; readonly initial: number }[];
  /** 1 for each entity that Life bore in the last Step. */
  newborn: Uint8Array;
  /** One bit for each entity, all clear except while `lowestFirst` sorts with them. */
  sortingBits: Int32Array;
}

/** Room for a program's own entities, which are numbered along with the organisms. */
const OTHER_ENTITIES = 1024;
const BUILT_IN = Object.keys(COMPONENTS).length;

export function createEntityStore(sites: number, own: Declarations): EntityStore {
  const length = 1 + sites + OTHER_ENTITIES;
  const components: Record<string, Record<string, Column>> = {};
  const columns: { values: Column; initial: number }[] = [];
  for (const [name, fields] of Object.entries<Declarations[string]>({ ...COMPONENTS, ...own })) {
    components[name] = {};
    for (const [key, { type, initial = 0 }] of Object.entries(fields))
      columns.push({ values: (components[name][key] = new type(length)), initial });
  }
  return {
    components: components as EntityStore['components'],
    traits: byTrait(({ component, key }) => components[component][key]),
    columns,
    newborn: new Uint8Array(length),
    sortingBits: new Int32Array(Math.ceil(length / 32)),
  };
}

/**
 * Turns the entities of the dead into `wanted` fresh ones, and adds or removes only the difference: reusing an
 * entity costs a hundredth of making one.
 */
export function recycleEntities(world: World, dead: Int32Array, wanted: number): Int32Array {
  const components = Object.values(world.components);
  const mayBeAltered = dead.length > 0 && getWorldComponents(world).length > BUILT_IN;
  const entities = new Int32Array(wanted);
  let count = 0;
  for (const entity of lowestFirst(dead, world.sortingBits)) {
    // One that a program has altered with bitecs's own calls must not pass that on to a newborn.
    if (count < wanted && (!mayBeAltered || hasExactly(world, entity, components)))
      entities[count++] = entity;
    else removeEntity(world, entity);
  }
  while (count < wanted) entities[count++] = addOrganismEntity(world, components);
  for (const { values, initial } of world.columns) fillFor(entities, values, initial);
  fillFor(entities, world.newborn, 0);
  return entities;
}

function addOrganismEntity(world: World, components: readonly object[]): number {
  const entity = addEntity(world, ...components);
  if (entity < world.newborn.length) return entity;
  removeEntity(world, entity);
  throw new Error(`A world has room for ${OTHER_ENTITIES} entities besides one for each site.`);
}

function hasExactly(world: World, entity: number, components: readonly object[]): boolean {
  const held = getEntityComponents(world, entity);
  return held.length === components.length && components.every((component) => held.includes(component));
}

function fillFor(entities: Int32Array, values: Column, value: number): void {
  for (let at = 0; at < entities.length; at++) values[entities[at]] = value;
}

/** Births come by site, so handing out the lowest entity first keeps neighbors on the field close in memory. */
function lowestFirst(entities: Int32Array, bits: Int32Array): Int32Array {
  let lowest = bits.length * 32;
  for (let at = 0; at < entities.length; at++) {
    add(bits, entities[at]);
    if (entities[at] < lowest) lowest = entities[at];
  }
  for (let word = lowest >> 5, at = 0; at < entities.length; word++) {
    for (let rest = bits[word]; rest !== 0; rest = withoutFirst(rest)) entities[at++] = firstSite(word, rest);
    bits[word] = 0;
  }
  return entities;
}
