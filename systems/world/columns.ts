import type { World } from './world.ts';

/**
 * A number for each entity, which is set to 0 whenever the entity becomes another organism. bitecs does not know of
 * it, so it costs far less than a declared component. A new size drops it.
 */
export function addColumn(world: World): Float64Array {
  const values = new Float64Array(world.newborn.length);
  world.columns = [...world.columns, { values, initial: 0 }];
  return values;
}
