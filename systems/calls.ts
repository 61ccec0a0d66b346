/** All that a mod may use. `shared-fever/engine` exports the same, so a copy of a stock mod imports from there. */
export { defineMod, type Mod } from './mod.ts';
export {
  entityAt,
  isAlive,
  kill,
  living,
  move,
  neighborAt,
  neighborsOf,
  random,
  spawn,
} from './world/access.ts';
export { journalOf, type JournalEntry } from './world/journal-entries.ts';
export {
  bodyOf,
  comingBirths,
  countAt,
  exempt,
  preventBirth,
  spare,
  steer,
  type BodySoFar,
} from './world/rulings.ts';
export {
  DX,
  DY,
  EAST,
  NORTH,
  NORTH_EAST,
  NORTH_WEST,
  SOUTH,
  SOUTH_EAST,
  SOUTH_WEST,
  turned,
  WEST,
} from './grid/compass.ts';
export type { World } from './world/world.ts';
