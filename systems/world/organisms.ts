/** Organisms by site: making, removing, reading and writing them. These keep the entities and the index in step. */
import { observe, onRemove, registerQuery } from 'bitecs';
import { TRAIT_NAMES, type Column, type Organism, type TraitName, type Traits } from '../components.ts';
import { siteAt, xOf, yOf, type Rectangle } from '../grid/field.ts';
import { collectBetween, remove } from '../grid/planes.ts';
import { organismTerms, recycleEntities } from './entities.ts';
import { dropPlan } from './plan.ts';
import { NOBODY, occupy, siteOf, vacate } from './position-index.ts';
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

export function watchOrganisms(world: World): void {
  world.organismQuery = registerQuery(world, organismTerms(world));
  // So that bitecs's own `removeEntity` kills an organism too.
  observe(world, onRemove(...organismTerms(world)), (entity) => {
    const site = siteOf(world, entity);
    if (world.index.entities[site] !== entity) return;
    remove(world.index.occupied, site);
    world.index.entities[site] = NOBODY;
    world.index.population--;
    dropPlan(world.plan);
  });
}

export function readTraits({ traits }: World, entity: number): Traits {
  return copyTraits(traits, entity, {}) as Traits;
}

/** Returns whether it changed anything. A trait that is left out stays. */
export function writeTraits({ traits }: World, entity: number, values: Partial<Traits>): boolean {
  let changed = false;
  for (const name of TRAIT_NAMES) {
    const value = values[name] ?? traits[name][entity];
    changed ||= value !== traits[name][entity];
    traits[name][entity] = value;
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
export function listOrganisms(world: World, area: Rectangle = [0, 0, Infinity, Infinity]): Organism[] {
  const { field, index, traits } = world;
  return sitesIn(world, area).map(
    (site) =>
      copyTraits(traits, index.entities[site], { x: xOf(field, site), y: yOf(field, site) }) as Organism,
  );
}

function copyTraits(
  traits: World['traits'],
  entity: number,
  into: Partial<Record<TraitName | 'x' | 'y', number>>,
): object {
  for (const name of TRAIT_NAMES) into[name] = traits[name][entity];
  return into;
}
