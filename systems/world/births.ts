import type { World } from './world.ts';
import { COMPASS_SALT, draw } from '../openings/draw.ts';

/** Gives each entity its heading and sense, from the next draw of the stream of the site that it stands on. */
export function drawCompasses(world: World, sites: ArrayLike<number>, entities: ArrayLike<number>): void {
  const {
    draws,
    position: { x, y },
    placement: { x: streamX, y: streamY },
    opening: { compassSeed },
  } = world;
  const {
    Heading: { value: heading },
    Sense: { value: sense },
  } = world.components;
  for (let at = 0; at < sites.length; at++) {
    const entity = entities[at];
    const drawn = draw(compassSeed, COMPASS_SALT, streamX[x[entity]], streamY[y[entity]], draws[sites[at]]++);
    heading[entity] = drawn & 7;
    // +1 if bit 3 is set, else −1. A branch here could never be predicted.
    sense[entity] = ((drawn >> 2) & 2) - 1;
  }
}
