/** Who stands where. It is only an index: the Position components are the truth, and it is rebuilt when they differ. */
import { createPlane, isOnField, siteAt, yOf, type Field } from '../grid/field.ts';
import { add, firstBit, firstSite, remove, spreadRunning, withoutFirst, type Plane } from '../grid/planes.ts';
import { dropPlan } from './plan.ts';
import type { World } from './world.ts';

export interface PositionIndex {
  /** The entity on each site. */
  readonly entities: Int32Array;
  readonly occupied: Plane;
  population: number;
}

/** What the index holds for an empty site. bitecs numbers entities from 1. */
export const NOBODY = 0;

export function createIndex(field: Field): PositionIndex {
  return { entities: new Int32Array(field.slots), occupied: createPlane(field), population: 0 };
}

export function siteOf({ field, position }: World, entity: number): number {
  return siteAt(field, position.x[entity], position.y[entity]);
}

/** Puts each entity, which must be on no site, on its empty site. */
export function occupy(
  { field, index, position: { x, y } }: World,
  sites: ArrayLike<number>,
  newcomers: Int32Array,
): void {
  const { entities, occupied } = index;
  for (let at = 0; at < sites.length; at++) {
    const site = sites[at];
    const entity = (entities[site] = newcomers[at]);
    const row = (y[entity] = yOf(field, site));
    x[entity] = site - siteAt(field, 0, row);
    add(occupied, site);
  }
  index.population += sites.length;
}

/** Returns the entities that stood on the sites, at the start of the world's `entityList`. */
export function vacate({ index, entityList }: World, sites: ArrayLike<number>): Int32Array {
  const { entities, occupied } = index;
  for (let at = 0; at < sites.length; at++) {
    const site = sites[at];
    entityList[at] = entities[site];
    entities[site] = NOBODY;
    remove(occupied, site);
  }
  index.population -= sites.length;
  return entityList.subarray(0, sites.length);
}

/** A clock of every entity, and the plane on which to mark the organisms in whom it is above 0. */
type ClockMark = readonly [clock: Uint8Array, running: Plane];

/** Marks each organism for the first of the two clocks that is running in it. One visit serves both. */
export function markRunning(
  { entities, occupied }: PositionIndex,
  [first, firstRunning]: ClockMark,
  [second, secondRunning]: ClockMark,
): void {
  for (let word = 0; word < occupied.length; word++) {
    if (occupied[word] === 0) continue;
    let inFirst = 0;
    let inSecond = 0;
    for (let rest = occupied[word]; rest !== 0; rest = withoutFirst(rest)) {
      const entity = entities[firstSite(word, rest)];
      inFirst |= firstBit(rest) & spreadRunning(first[entity]);
      inSecond |= firstBit(rest) & spreadRunning(second[entity]);
    }
    firstRunning[word] = inFirst;
    secondRunning[word] = inSecond & ~inFirst;
  }
}

/** Takes in any Position that a system has written, and any organism that it has added with bitecs's own calls. */
export function refreshIndex(world: World): void {
  if (world.unfinishedRecycling > 0) return;
  // Not through `query`, which would reorder the list under a system that is looping over it.
  const { dense, toRemove } = world.organismQuery;
  const isMisplaced = (entity: number): boolean =>
    world.index.entities[siteOf(world, entity)] !== entity && !toRemove.has(entity);
  const isTrue =
    dense.length - toRemove.dense.length === world.index.population &&
    !(world.position.isShared && dense.some(isMisplaced));
  if (!isTrue)
    rebuildIndex(
      world,
      [...dense].filter((entity) => !toRemove.has(entity)),
    );
}

/** Throws, and leaves the index as it was, if the Positions cannot all hold. */
function rebuildIndex(world: World, organisms: readonly number[]): void {
  const { field, position } = world;
  const rebuilt = createIndex(field);
  dropPlan(world.plan);
  for (const entity of organisms) {
    const [x, y, site] = [position.x[entity], position.y[entity], siteOf(world, entity)];
    if (!isOnField(field, x, y))
      throw new Error(`Entity ${entity} has the Position (${x}, ${y}), which is off the field.`);
    if (rebuilt.entities[site] !== NOBODY)
      throw new Error(
        `Entities ${rebuilt.entities[site]} and ${entity} both have the Position (${x}, ${y}).`,
      );
    rebuilt.entities[site] = entity;
    add(rebuilt.occupied, site);
    rebuilt.population++;
  }
  Object.assign(world.index, rebuilt);
}
