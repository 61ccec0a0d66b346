/** Who stands where. It is only an index: the Position components are the truth, and it is rebuilt when they differ. */
import { createPlane, siteAt, yOf, type Field } from '../grid/field.ts';
import { add, firstBit, firstSite, remove, spreadRunning, withoutFirst, type Plane } from '../grid/planes.ts';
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

/** The entity's site, or −1. One whose Position has been written since is found only by a `search`. */
export function findInIndex(world: World, entity: number, search: boolean): number {
  const { entities } = world.index;
  const site = siteOf(world, entity);
  return entities[site] === entity ? site : search ? entities.indexOf(entity) : -1;
}

/** Puts each entity, which must be on no site, on its empty site. */
export function occupy(
  { field, index, position: { x, y, agreed } }: World,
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
  agreed.holds = false;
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

/** The entities by y, then x. */
export function listEntities({ entities, occupied, population }: PositionIndex): number[] {
  const list = Array<number>(population);
  for (let word = 0, filled = 0; filled < population; word++) {
    for (let rest = occupied[word]; rest !== 0; rest = withoutFirst(rest))
      list[filled++] = entities[firstSite(word, rest)];
  }
  return list;
}
