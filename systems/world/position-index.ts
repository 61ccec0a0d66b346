/** Who stands where. It is only an index: the Position components are the truth, and it is rebuilt when they differ. */
import { query } from 'bitecs';
import { COMPONENTS } from '../components.ts';
import { createPlane, isOnField, siteAt, type Field } from '../grid/field.ts';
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

const COMPONENT_NAMES = Object.keys(COMPONENTS) as (keyof typeof COMPONENTS)[];

export function createIndex(field: Field): PositionIndex {
  return { entities: new Int32Array(field.slots), occupied: createPlane(field), population: 0 };
}

/** The components that make an entity an organism. */
export function organismTerms({ components }: World): object[] {
  return COMPONENT_NAMES.map((name) => components[name]);
}

export function siteOf({ field, components: { Position } }: World, entity: number): number {
  return siteAt(field, Position.x[entity], Position.y[entity]);
}

export function occupy(index: PositionIndex, site: number, entity: number): void {
  index.entities[site] = entity;
  add(index.occupied, site);
  index.population++;
}

/** Returns the entity that stood there. */
export function vacate(index: PositionIndex, site: number): number {
  const entity = index.entities[site];
  index.entities[site] = NOBODY;
  remove(index.occupied, site);
  index.population--;
  return entity;
}

/** A clock of every entity, and the plane on which to mark the organisms in whom it is above 0. */
type ClockMark = readonly [clock: Uint8Array, running: Plane];

/** Marks where the organisms stand, and where each of two clocks is running. */
export function markOrganisms(world: World, alive: Plane, first: ClockMark, second: ClockMark): void {
  const { length } = query(world, organismTerms(world));
  if (length !== world.index.population || !markClocks(world, first, second)) {
    rebuildIndex(world);
    for (const [, running] of [first, second]) running.fill(0);
    markClocks(world, first, second);
  }
  alive.set(world.index.occupied);
}

/** Returns whether every Position agreed with the index. One visit does all three jobs, since visits are the cost. */
function markClocks(
  { field, components, index }: World,
  [first, firstRunning]: ClockMark,
  [second, secondRunning]: ClockMark,
): boolean {
  const { entities, occupied } = index;
  const { x, y } = components.Position;
  let disagreement = 0;
  for (let row = 0; row < field.size; row++) {
    const rowStart = siteAt(field, 0, row);
    for (let word = rowStart >> 5, end = word + field.rowWords; word < end; word++) {
      if (occupied[word] === 0) continue;
      let inFirst = 0;
      let inSecond = 0;
      for (let rest = occupied[word]; rest !== 0; rest = withoutFirst(rest)) {
        const site = firstSite(word, rest);
        const entity = entities[site];
        inFirst |= firstBit(rest) & spreadRunning(first[entity]);
        inSecond |= firstBit(rest) & spreadRunning(second[entity]);
        disagreement |= (x[entity] ^ (site - rowStart)) | (y[entity] ^ row);
      }
      firstRunning[word] = inFirst;
      secondRunning[word] = inSecond;
    }
  }
  return disagreement === 0;
}

/** Throws, and leaves the index as it was, if the Positions cannot all hold. */
export function rebuildIndex(world: World): void {
  const { Position } = world.components;
  const rebuilt = createIndex(world.field);
  for (const entity of query(world, organismTerms(world))) {
    const [x, y, site] = [Position.x[entity], Position.y[entity], siteOf(world, entity)];
    if (!isOnField(world.field, x, y))
      throw new Error(`Entity ${entity} has the Position (${x}, ${y}), which is off the field.`);
    if (rebuilt.entities[site] !== NOBODY)
      throw new Error(
        `Entities ${rebuilt.entities[site]} and ${entity} both have the Position (${x}, ${y}).`,
      );
    occupy(rebuilt, site, entity);
  }
  world.index.entities.set(rebuilt.entities);
  world.index.occupied.set(rebuilt.occupied);
  world.index.population = rebuilt.population;
}
