/** The edits that touch single sites. Each returns whether it changed anything. */
import { initialValues, type Organism, type Traits } from '../components.ts';
import { siteAt } from '../grid/field.ts';
import { drawCompasses } from './births.ts';
import { fitToRules } from './opening.ts';
import { noteChange } from './journal.ts';
import { replaceOrganisms, writeTraits } from './organisms.ts';
import { NOBODY } from './position-index.ts';
import type { World } from './world.ts';

/** A newborn from the site's next draw, with any `traits` laid over it. A living site is left alone. */
export function paintSite(
  world: World,
  site: number,
  traits: Partial<Traits> = {},
  reason?: string,
): boolean {
  if (world.index.entities[site] !== NOBODY) return false;
  noteChange(world, 'spawn', site, reason);
  replaceOrganisms(world, [], [site], ([entity]) => {
    drawCompasses(world, [site], [entity]);
    setTraits(world, entity, traits);
  });
  return true;
}

export function eraseSite(world: World, site: number, reason?: string): boolean {
  if (world.index.entities[site] === NOBODY) return false;
  noteChange(world, 'kill', site, reason);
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
  const traits = { ...initialValues(world.rulebook.traits), ...fitToRules(organism, world.rules) };
  if (!wasEmpty && !writeTraits(world, world.index.entities[site], traits)) return false;
  if (!wasEmpty) noteChange(world, 'kill', site);
  noteChange(world, 'spawn', site);
  // It is another organism, so nothing that a program attached to the old one stays.
  replaceOrganisms(world, wasEmpty ? [] : [site], [site], ([entity]) => writeTraits(world, entity, traits));
  return true;
}
