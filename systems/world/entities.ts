/** The organisms as bitecs sees them: their components, and the adding, reusing and removing of their entities. */
import {
  addComponents,
  addEntity,
  commitRemovals,
  getEntityComponents,
  getWorldComponents,
  removeEntity,
} from 'bitecs';
import {
  byTrait,
  COMPONENTS,
  type Column,
  type ComponentsOf,
  type Declarations,
  type TraitName,
} from '../components.ts';
import type { Field } from '../grid/field.ts';
import { add, firstSite, withoutFirst } from '../grid/planes.ts';
import type { World } from './world.ts';

export interface EntityStore<Own extends Declarations = {}> {
  components: ComponentsOf<typeof COMPONENTS> & ComponentsOf<Own>;
  /** The components' own columns, by their keys in plain data. */
  traits: Readonly<Record<TraitName, Column>>;
  /** Position's own columns, and whether anything but the engine has ever asked for them. */
  position: { readonly x: Uint16Array; readonly y: Uint16Array; isShared: boolean };
  /** The columns that start out alike in every organism, which is all but those of its site and its compass. */
  columns: readonly { readonly values: Column; readonly initial: number }[];
  /** 1 for each entity that Life bore in the last Step. */
  newborn: Uint8Array;
  /** Working space. */
  entityList: Int32Array;
  /** One bit for each entity, all clear except while `lowestFirst` sorts with them. */
  sortingBits: Int32Array;
  /** How many entities have been added or removed since the organisms' query was sorted. */
  disorder: number;
  highestEntity: number;
  /** Above 0 while bitecs is still being told of births and deaths that the position index already holds. */
  unfinishedRecycling: number;
}

/** Room for a program's own entities, which are numbered along with the organisms. */
const OTHER_ENTITIES = 1024;
/** So few are quick in any order. */
const FEW_ENTITIES = 10_000;
const BUILT_IN = Object.keys(COMPONENTS) as (keyof typeof COMPONENTS)[];

/** The components that make an entity an organism. */
export function organismTerms({ components }: World): object[] {
  return BUILT_IN.map((name) => components[name]);
}

export function createEntityStore(field: Field, own: Declarations): EntityStore {
  // Every site may have both a newborn and a dead organism that has yet to be removed.
  const length = 1 + 2 * field.size ** 2 + OTHER_ENTITIES;
  const position = {
    x: new COMPONENTS.Position.x.type(length),
    y: new COMPONENTS.Position.y.type(length),
    isShared: false,
  };
  // Checking every Position against the index costs a tenth of a Step, so it waits until someone could have written one.
  const share = (axis: 'x' | 'y'): Uint16Array => ((position.isShared = true), position[axis]);
  const Position = {
    get x() {
      return share('x');
    },
    get y() {
      return share('y');
    },
  };
  const components: Record<string, Record<string, Column>> = { Position };
  const columns: { values: Column; initial: number }[] = [];
  for (const [name, fields] of Object.entries<Declarations[string]>({ ...COMPONENTS, ...own })) {
    if (name === 'Position') continue;
    components[name] = {};
    for (const [key, { type, initial = 0 }] of Object.entries(fields))
      columns.push({ values: (components[name][key] = createColumn(type, length, columns.length)), initial });
  }
  return {
    components: components as EntityStore['components'],
    traits: byTrait(({ component, key }) => components[component][key]),
    position,
    columns: columns.filter(
      ({ values }) => values !== components.Heading.value && values !== components.Sense.value,
    ),
    entityList: new Int32Array(field.size ** 2),
    newborn: new Uint8Array(length),
    sortingBits: new Int32Array(Math.ceil(length / 32)),
    disorder: 0,
    highestEntity: 0,
    unfinishedRecycling: 0,
  };
}

/** Each starts a little further into its buffer, or a loop over several would find them all in one set of the cache. */
function createColumn(type: Declarations[string][string]['type'], length: number, number: number): Column {
  const offset = 320 * (number + 1);
  return new type(offset + length).subarray(offset);
}

/**
 * Turns the entities of the dead into `wanted` fresh ones for `fill`, then adds or removes only the difference:
 * reusing an entity costs a hundredth of making one. bitecs's observers run last, when the world is whole again.
 */
export function recycleEntities(
  world: World,
  dead: Int32Array,
  wanted: number,
  fill: (entities: Int32Array) => void,
): void {
  const components = Object.values(world.components);
  const mayBeAltered = dead.length > 0 && getWorldComponents(world).length > BUILT_IN.length;
  const entities = world.entityList.subarray(0, wanted);
  const [added, removed]: number[][] = [[], []];
  lowestFirst(dead, world.sortingBits);
  // The dead are at the start of the same list, so the unaltered are in place already.
  let count = mayBeAltered ? 0 : Math.min(dead.length, wanted);
  for (let at = count; at < dead.length; at++) {
    const entity = dead[at];
    // One that a program has altered with bitecs's own calls must not pass that on to a newborn.
    if (count < wanted && (!mayBeAltered || hasExactly(world, entity, components)))
      entities[count++] = entity;
    else removed.push(entity);
  }
  while (count < wanted) added.push((entities[count++] = addBareEntity(world)));
  for (const { values, initial } of world.columns) fillFor(entities, values, initial);
  fillFor(entities, world.newborn, 0);
  fill(entities);

  world.disorder += added.length + removed.length;
  world.unfinishedRecycling++;
  try {
    for (const entity of added) addComponents(world, entity, components);
    for (const entity of removed) removeEntity(world, entity);
  } finally {
    world.unfinishedRecycling--;
  }
}

export function noteNewborns({ newborn, highestEntity }: World, entities: Int32Array): void {
  fillFor(entities, newborn.fill(0, 0, highestEntity + 1), 1);
}

/**
 * Adding and removing entities shuffles a query, and a loop over a shuffled one takes twice as long. No result
 * depends on the order. Not for use while a system is looping over that query.
 */
export function sortQueryIfShuffled(world: World): void {
  if (world.disorder < Math.max(FEW_ENTITIES, world.index.population / 32)) return;
  world.disorder = 0;
  commitRemovals(world);
  const { dense, sparse } = world.organismQuery;
  const sorted = new Int32Array(dense);
  lowestFirst(sorted, world.sortingBits);
  for (let at = 0; at < sorted.length; at++) sparse[(dense[at] = sorted[at])] = at;
}

function addBareEntity(world: World): number {
  const entity = addEntity(world);
  world.highestEntity = Math.max(world.highestEntity, entity);
  if (entity < world.newborn.length) return entity;
  removeEntity(world, entity);
  throw new Error(`A world has room for ${OTHER_ENTITIES} entities besides its organisms.`);
}

function hasExactly(world: World, entity: number, components: readonly object[]): boolean {
  const held = getEntityComponents(world, entity);
  return held.length === components.length && components.every((component) => held.includes(component));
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
