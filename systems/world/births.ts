import type { Sense } from './compass.ts';
import { COMPASS_SALT, draw } from './draw.ts';
import { xOf, yOf } from './field.ts';
import { spawn } from './organisms.ts';
import type { World } from './world.ts';

/** Gives an empty site a newborn, whose compass is the next draw of the site's own stream. */
export function giveBirth(world: World, site: number): number {
  const { field, draws, placement } = world;
  const drawn = draw(
    world.opening.compassSeed,
    COMPASS_SALT,
    placement.x[xOf(field, site)],
    placement.y[yOf(field, site)],
    draws[site]++,
  );
  return spawn(world.organisms, site, drawn & 7, senseOf(drawn));
}

/** +1 if bit 3 is set, else −1. */
function senseOf(drawn: number): Sense {
  return (((drawn >> 2) & 2) - 1) as Sense;
}
