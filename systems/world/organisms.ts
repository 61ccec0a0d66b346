/** Organisms by site: making, removing, reading and writing them. These keep the entities and the index in step. */
import type { Column, DeclaredColumn, Organism, Traits } from '../components.ts';
import { siteAt, xOf, yOf, type Rectangle } from '../grid/field.ts';
import { collectBetween } from '../grid/planes.ts';
import { recycleEntities } from './entities.ts';
import { occupy, vacate } from './position-index.ts';
import type { World } from './world.ts';

/**
 * Removes the organisms on the sites `dead`, and puts one with initial values on each of the sites `born`.
 * `equip` then gives their entities a compass, and whatever else, before any observer sees them.
 */
export function replaceOrganisms(
  world: World,
  dead: ArrayLike<number>,
  born: ArrayLike<number>,
  equip?: (entities: Int32Array) => void,
): void {
  recycleEntities(world, vacate(world, dead), born.length, (entities) => {
    occupy(world, born, entities);
    equip?.(entities);
  });
}

export function writeOnSites(
  { index: { entities } }: World,
  sites: Int32Array,
  column: Column,
  value: number,
): void {
  for (let at = 0; at < sites.length; at++) column[entities[sites[at]]] = value;
}

export function readTraits({ rulebook, columns }: World, entity: number): Traits {
  return Object.fromEntries(rulebook.traits.map(({ name }) => [name, columns[name][entity]])) as Traits;
}

/** Returns whether it changed anything. A trait that is left out stays, and one that the rulebook lacks is passed over. */
export function writeTraits({ rulebook, columns }: World, entity: number, values: Partial<Traits>): boolean {
  let changed = false;
  for (const { name } of rulebook.columns) {
    const before = columns[name][entity];
    columns[name][entity] = values[name] ?? before;
    changed ||= !Object.is(columns[name][entity], before);
  }
  return changed;
}

/** The occupied sites of an area, by y, then x. */
export function sitesIn({ field, index }: World, [left, top, width, height]: Rectangle): number[] {
  const sites: number[] = [];
  const right = Math.min(left + width, field.size) - 1;
  for (let y = top; y < Math.min(top + height, field.size); y++)
    collectBetween(index.occupied, siteAt(field, left, y), siteAt(field, right, y), sites);
  return sites;
}

/** As plain data, by y, then x. */
export function listOrganisms(
  world: World,
  area: Rectangle = [0, 0, Infinity, Infinity],
  listed: readonly DeclaredColumn[] = world.rulebook.traits,
): Organism[] {
  const { field, index, columns } = world;
  return sitesIn(world, area).map((site) => {
    const organism: Record<string, number> = { x: xOf(field, site), y: yOf(field, site) };
    for (const { name } of listed) organism[name] = columns[name][index.entities[site]];
    return organism as Organism;
  });
}
