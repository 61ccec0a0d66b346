/** Organisms by site: making, removing, reading and writing them. These keep the entities and the index in step. */
import { observe, onRemove } from 'bitecs';
import { TRAIT_NAMES, type Organism, type TraitName, type Traits } from '../components.ts';
import { siteAt, xOf, yOf, type Rectangle } from '../grid/field.ts';
import { collectBetween } from '../grid/planes.ts';
import { recycleEntities } from './entities.ts';
import { dropPlan } from './plan.ts';
import { occupy, organismTerms, siteOf, vacate } from './position-index.ts';
import type { World } from './world.ts';

/**
 * Removes the organisms on the sites `dead`, then puts one with initial values on each of the sites `born`.
 * Returns their entities.
 */
export function replaceOrganisms(world: World, dead: ArrayLike<number>, born: ArrayLike<number>): Int32Array {
  const { index } = world;
  const freed = new Int32Array(dead.length);
  for (let at = 0; at < dead.length; at++) freed[at] = vacate(index, dead[at]);
  const entities = recycleEntities(world, freed, born.length);
  for (let at = 0; at < born.length; at++) setPosition(world, entities[at], born[at]);
  return entities;
}

/** The site must be empty, and the entity on no other. */
export function setPosition(
  { field, index, components: { Position } }: World,
  entity: number,
  site: number,
): void {
  Position.x[entity] = xOf(field, site);
  Position.y[entity] = yOf(field, site);
  occupy(index, site, entity);
}

/** So that bitecs's own `removeEntity` kills an organism too. */
export function watchRemovals(world: World): void {
  observe(world, onRemove(...organismTerms(world)), (entity) => {
    const site = siteOf(world, entity);
    if (world.index.entities[site] !== entity) return;
    vacate(world.index, site);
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
