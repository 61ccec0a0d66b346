/** The edits that touch single sites. Each returns whether it changed anything. */
import type { Organism, Traits } from '../components.ts';
import { siteAt } from '../grid/field.ts';
import { drawCompasses } from '../openings/births.ts';
import { fitToRules } from '../openings/opening.ts';
import { replaceOrganisms, writeTraits } from './organisms.ts';
import { NOBODY } from './position-index.ts';
import type { World } from './world.ts';

/** A newborn from the site's next draw, with any `traits` laid over it. A living site is left alone. */
export function paintSite(world: World, site: number, traits: Partial<Traits> = {}): boolean {
  if (world.index.entities[site] !== NOBODY) return false;
  replaceOrganisms(world, [], [site], ([entity]) => {
    drawCompasses(world, [site], [entity]);
    setTraits(world, entity, traits);
  });
  return true;
}

export function eraseSite(world: World, site: number): boolean {
  if (world.index.entities[site] === NOBODY) return false;
  replaceOrganisms(world, [site], []);
  return true;
}

export function setSite(world: World, site: number, traits: Partial<Traits> = {}): boolean {
  const entity = world.index.entities[site];
  return entity !== NOBODY && setTraits(world, entity, traits);
}

/** Starting one clock stops the other, since no organism has both running. */
function setTraits(world: World, entity: number, traits: Partial<Traits>): boolean {
  const stopped = traits.infection ? { break: 0 } : traits.break ? { infection: 0 } : {};
  return writeTraits(world, entity, { ...traits, ...stopped });
}

/** Puts an organism down exactly as given, in place of any there. It draws nothing. */
export function placeSite(world: World, organism: Organism): boolean {
  const site = siteAt(world.field, organism.x, organism.y);
  const wasEmpty = world.index.entities[site] === NOBODY;
  const traits = fitToRules(organism, world.rules);
  if (!wasEmpty && !writeTraits(world, world.index.entities[site], traits)) return false;
  // It is another organism, so nothing that a program attached to the old one stays.
  replaceOrganisms(world, wasEmpty ? [] : [site], [site], ([entity]) => writeTraits(world, entity, traits));
  return true;
}
