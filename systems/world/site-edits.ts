/** The edits that touch single sites. Each returns whether it changed anything. */
import { giveBirth } from './births.ts';
import { siteAt } from './field.ts';
import { placeOrganism } from './opening.ts';
import { kill, NOBODY, readTraits, writeTraits, type Organism, type Traits } from './organisms.ts';
import type { World } from './world.ts';

/** A newborn from the site's next draw, with any `traits` laid over it. A living site is left alone. */
export function paintSite(world: World, site: number, traits?: Partial<Traits>): boolean {
  if (world.organisms.index[site] !== NOBODY) return false;
  giveBirth(world, site);
  if (traits) setSite(world, site, traits);
  return true;
}

export function eraseSite({ organisms }: World, site: number): boolean {
  if (organisms.index[site] === NOBODY) return false;
  kill(organisms, site);
  return true;
}

/** Starting one clock stops the other, since no organism has both running. */
export function setSite({ organisms }: World, site: number, traits: Partial<Traits> = {}): boolean {
  const entity = organisms.index[site];
  if (entity === NOBODY) return false;
  const before = readTraits(organisms, entity);
  const after: Traits = {
    heading: traits.heading ?? before.heading,
    sense: traits.sense ?? before.sense,
    turn: traits.turn ?? before.turn,
    infection: traits.infection ?? (traits.break ? 0 : before.infection),
    break: traits.break ?? (traits.infection ? 0 : before.break),
  };
  writeTraits(organisms, entity, after);
  return !sameTraits(before, after);
}

export function placeSite(world: World, organism: Organism): boolean {
  const { organisms, field } = world;
  const entity = organisms.index[siteAt(field, organism.x, organism.y)];
  const before = entity === NOBODY ? null : readTraits(organisms, entity);
  placeOrganism(world, organism);
  return before === null || !sameTraits(before, readTraits(organisms, entity));
}

function sameTraits(a: Traits, b: Traits): boolean {
  return (Object.keys(a) as (keyof Traits)[]).every((trait) => a[trait] === b[trait]);
}
