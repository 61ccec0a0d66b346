import { xOf, yOf } from '../grid/field.ts';
import type { World } from '../world/world.ts';
import { COMPASS_SALT, draw } from './draw.ts';

/** Gives the organism on a site its heading and sense, from the next draw of the site's own stream. */
export function drawCompass(
  { field, opening, components, index, draws, placement }: World,
  site: number,
): void {
  const [x, y] = [placement.x[xOf(field, site)], placement.y[yOf(field, site)]];
  const drawn = draw(opening.compassSeed, COMPASS_SALT, x, y, draws[site]++);
  const entity = index.entities[site];
  components.Heading.value[entity] = drawn & 7;
  // +1 if bit 3 is set, else −1. A branch here could never be predicted.
  components.Sense.value[entity] = ((drawn >> 2) & 2) - 1;
}
