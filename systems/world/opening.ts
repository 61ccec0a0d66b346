import type { Organism } from '../components.ts';
import { createPlane, siteAt, type Field, type Point } from '../grid/field.ts';
import { add, listSites, type Plane } from '../grid/planes.ts';
import type { Rules } from '../rules.ts';
import { replaceOrganisms, writeTraits } from './organisms.ts';
import type { World } from './world.ts';
import { drawCompasses } from './births.ts';
import { draw, WORLD_SALT } from '../openings/draw.ts';
import { fleetCells, type Fleet } from '../openings/fleet.ts';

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

/** Puts the opening's organisms in the place of those that are there. */
export function populate(world: World): void {
  const { field, index, rules } = world;
  const { size, soup, fleet, cells = [], organisms = [] } = world.opening;
  const sites = createPlane(field);
  if (soup) addSoup(field, soup, sites);
  for (const [x, y] of fleet ? fleetCells(size, fleet) : []) add(sites, siteAt(field, x, y));
  for (const [x, y] of cells) add(sites, siteAt(field, x, y));
  const painted = listSites(sites);
  for (const { x, y } of organisms) add(sites, siteAt(field, x, y));

  replaceOrganisms(world, listSites(index.occupied), listSites(sites), () => {
    drawCompasses(
      world,
      painted,
      painted.map((site) => index.entities[site]),
    );
    for (const one of organisms)
      writeTraits(world, index.entities[siteAt(field, one.x, one.y)], fitToRules(one, rules));
  });
}

/** A turn clock written under a longer interval starts again, as it would have when the interval changed. */
export function fitToRules(organism: Organism, { interval }: Pick<Rules, 'interval'>): Organism {
  return organism.turn < interval ? organism : { ...organism, turn: 0 };
}

function addSoup(field: Field, { worldSeed, density }: Soup, sites: Plane): void {
  const limit = density * 2 ** 32;
  for (let y = 0; y < field.size; y++) {
    for (let x = 0; x < field.size; x++) {
      if (draw(worldSeed, WORLD_SALT, x, y, 0) < limit) add(sites, siteAt(field, x, y));
    }
  }
}
