/**
 * The adding, reusing and removing of the organisms' entities. A number that is not in use always holds the initial
 * values, so that an organism made with bitecs's own `addEntity` starts as a listed one does.
 */
import {
  addComponents,
  addEntity,
  commitRemovals,
  getEntityComponents,
  getWorldComponents,
  hasComponent,
  removeEntity,
} from 'bitecs';
import { COMPONENTS, type Column } from '../components.ts';
import type { Field } from '../grid/field.ts';
import { add, firstSite, withoutFirst } from '../grid/planes.ts';
import { OTHER_ENTITIES } from './columns.ts';
import type { World } from './world.ts';

export interface EntityStore {
  /** 1 for each entity that Life bore in the last Step. */
  newborn: Uint8Array;
  /** Working space. */
  entityList: Int32Array;
  /** One bit for each entity, all clear except while `lowestFirst` sorts with them. */
  sortingBits: Int32Array;
  /** How many entities have been added or removed since the organisms' query was sorted. */
  disorder: number;
  /** No organism has ever had a higher number. */
  highestEntity: number;
  /** Above 0 while bitecs is still being told of births and deaths that the position index already holds. */
  unfinishedRecycling: number;
  /** The entities that a program has killed since the last `freeze`. A loop may still hold them, so no newborn gets one. */
  killed: Set<number>;
  /** Bare entities, made ahead for newborns to use while `killed` is not empty. */
  spares: number[];
}

/** Sorting a query of fewer entities than this saves no time. */
const FEWEST_WORTH_SORTING = 10_000;
const BUILT_IN = Object.keys(COMPONENTS) as (keyof typeof COMPONENTS)[];

/** The components that make an entity an organism. */
export function organismTerms({ components }: World): object[] {
  return BUILT_IN.map((name) => components[name]);
}

export function createEntityStore(field: Field, length: number): EntityStore {
  return {
    entityList: new Int32Array(field.size ** 2),
    newborn: new Uint8Array(length),
    sortingBits: new Int32Array(Math.ceil(length / 32)),
    disorder: 0,
    highestEntity: 0,
    unfinishedRecycling: 0,
    killed: new Set(),
    spares: [],
  };
}

/**
 * Turns the entities of the dead into `wanted` fresh ones for `fill`, then adds or removes only the difference:
 * reusing an entity costs a hundredth of making one. bitecs's observers run last, when the world is whole again.
 * `fill` must give each its Position, Heading and Sense.
 */
export function recycleEntities(
  world: World,
  dead: Int32Array,
  wanted: number,
  fill: (entities: Int32Array) => void,
): void {
  const components = Object.values(world.components);
  const isUnaltered = wanted > 0 && dead.length > 0 ? alterationCheck(world, components) : null;
  const entities = world.entityList.subarray(0, wanted);
  const [added, removed]: number[][] = [[], []];
  lowestFirst(dead, world.sortingBits);
  // The dead are at the start of the same list, so if none was altered they need not be moved.
  let count = isUnaltered ? 0 : Math.min(dead.length, wanted);
  for (let at = count; at < dead.length; at++) {
    const entity = dead[at];
    if (count < wanted && isUnaltered?.(entity)) entities[count++] = entity;
    else removed.push(entity);
  }
  while (count < wanted) added.push((entities[count++] = addBareEntity(world)));
  for (const { name, initial } of world.rulebook.columns)
    if (name !== 'heading' && name !== 'sense') fillFor(entities, world.columns[name], initial);
  fillFor(entities, world.newborn, 0);
  fill(entities);
  tellBitecs(world, added, removed);
}

/** Gives the `added` their components and removes the `removed`, once the position index has taken both in. */
export function tellBitecs(world: World, added: readonly number[], removed: readonly number[]): void {
  const components = Object.values(world.components);
  world.disorder += added.length + removed.length;
  world.unfinishedRecycling++;
  try {
    for (const entity of added) addComponents(world, entity, components);
    for (const entity of removed) {
      removeEntity(world, entity);
      // An observer may have given the number to a newborn already.
      if (!hasComponent(world, entity, world.components.Position)) forgetValues(world, entity);
    }
  } finally {
    world.unfinishedRecycling--;
  }
}

export function forgetValues({ rulebook, columns, newborn }: World, entity: number): void {
  for (const { name, initial } of rulebook.columns) columns[name][entity] = initial;
  newborn[entity] = 0;
}

export function noteNewborns({ newborn, highestEntity }: World, entities: Int32Array): void {
  fillFor(entities, newborn.fill(0, 0, highestEntity + 1), 1);
}

/** Lets the numbers of the killed be used again. Not for use while a system is looping. */
export function releaseKilled(world: World): void {
  if (world.killed.size > 0) world.killed.clear();
  while (world.spares.length > 0) removeEntity(world, world.spares.pop()!);
}

/**
 * Adding and removing entities shuffles a query, and a loop over a shuffled one takes twice as long. No result
 * depends on the order. Not for use while a system is looping over that query.
 */
export function sortQueryIfShuffled(world: World): void {
  if (world.disorder < Math.max(FEWEST_WORTH_SORTING, world.index.population / 32)) return;
  world.disorder = 0;
  commitRemovals(world);
  const { dense, sparse } = world.organismQuery;
  const sorted = new Int32Array(dense);
  lowestFirst(sorted, world.sortingBits);
  for (let at = 0; at < sorted.length; at++) sparse[(dense[at] = sorted[at])] = at;
}

/** Throws if the entity's number is past the end of the components' arrays. */
export function checkRoomFor(world: World, entity: number): void {
  if (entity >= world.newborn.length)
    throw new Error(`A world has room for ${OTHER_ENTITIES} entities besides its organisms.`);
  world.highestEntity = Math.max(world.highestEntity, entity);
}

function addBareEntity(world: World): number {
  if (world.killed.size > 0 && world.spares.length === 0) makeSpares(world);
  const entity = world.spares.pop() ?? addEntity(world);
  if (entity >= world.newborn.length) removeEntity(world, entity);
  checkRoomFor(world, entity);
  return entity;
}

/** bitecs hands out the latest freed number first, so those of the killed are taken, passed over and freed again. */
function makeSpares(world: World): void {
  const { killed, spares, field, index } = world;
  // As many spares are made as were killed, so that the cost of passing over the killed is spread over many spawns.
  const wanted = Math.min(killed.size, 2 * field.size ** 2 - index.population - killed.size);
  const passed: number[] = [];
  while (spares.length < wanted) {
    const entity = addEntity(world);
    (killed.has(entity) ? passed : spares).push(entity);
  }
  for (const entity of passed) removeEntity(world, entity);
}

/**
 * An entity that a program has altered with bitecs's own calls must not be reused for a newborn. Returns a test for
 * telling which can be, or `null` if none can have been altered.
 */
function alterationCheck(world: World, components: readonly object[]): ((entity: number) => boolean) | null {
  if (getWorldComponents(world).length > world.componentsEver.size) {
    return (entity) => {
      const held = getEntityComponents(world, entity);
      return held.length === components.length && components.every((component) => held.includes(component));
    };
  }
  const declared = components.slice(BUILT_IN.length);
  if (declared.length === 0) return null;
  return (entity) => {
    for (let at = 0; at < declared.length; at++) if (!hasComponent(world, entity, declared[at])) return false;
    return true;
  };
}

function fillFor(entities: Int32Array, values: Column, value: number): void {
  for (let at = 0; at < entities.length; at++) values[entities[at]] = value;
}

/** Births come by site, so handing out the lowest entity first keeps neighbors on the field close in memory. */
function lowestFirst(entities: Int32Array, bits: Int32Array): void {
  let lowest = bits.length * 32;
  for (let at = 0; at < entities.length; at++) {
    add(bits, entities[at]);
    if (entities[at] < lowest) lowest = entities[at];
  }
  for (let word = lowest >> 5, at = 0; at < entities.length; word++) {
    for (let rest = bits[word]; rest !== 0; rest = withoutFirst(rest)) entities[at++] = firstSite(word, rest);
    bits[word] = 0;
  }
}
