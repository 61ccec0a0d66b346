import { giveBirth } from './births.ts';
import { draw, WORLD_SALT } from './draw.ts';
import { siteAt, type Point } from './field.ts';
import { fleetCells, type Fleet } from './fleet.ts';
import { NOBODY, place, type Organism } from './organisms.ts';
import type { World } from './world.ts';

export interface Soup {
  readonly worldSeed: number;
  readonly density: number;
}

/** All that a Reset rebuilds the field from. Soup, fleet and cells are painted; organisms are then placed. */
export interface Opening {
  readonly size: number;
  readonly compassSeed: number;
  readonly soup?: Soup;
  readonly fleet?: Fleet;
  readonly cells?: readonly Point[];
  readonly organisms?: readonly Organism[];
}

/** Fills an empty world with its opening. */
export function populate(world: World): void {
  const { size, soup, fleet, cells = [], organisms = [] } = world.opening;
  if (soup) pourSoup(world, soup);
  for (const [x, y] of fleet ? fleetCells(size, fleet) : []) paintIfEmpty(world, x, y);
  for (const [x, y] of cells) paintIfEmpty(world, x, y);
  for (const organism of organisms) placeOrganism(world, organism);
}

/** A turn clock written under a longer interval starts again, as it would have when the interval changed. */
export function placeOrganism({ organisms, field, rules }: World, organism: Organism): void {
  const turn = organism.turn < rules.interval ? organism.turn : 0;
  place(organisms, siteAt(field, organism.x, organism.y), { ...organism, turn });
}

function pourSoup(world: World, { worldSeed, density }: Soup): void {
  const limit = density * 2 ** 32;
  for (let y = 0; y < world.field.size; y++) {
    for (let x = 0; x < world.field.size; x++) {
      if (draw(worldSeed, WORLD_SALT, x, y, 0) < limit) paintIfEmpty(world, x, y);
    }
  }
}

function paintIfEmpty(world: World, x: number, y: number): void {
  const site = siteAt(world.field, x, y);
  if (world.organisms.index[site] === NOBODY) giveBirth(world, site);
}
