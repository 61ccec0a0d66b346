/** All that `import … from 'shared-fever/engine'` offers. docs/engine.md and docs/mods.md describe it. */
export { arbitrate, commit, freeze, infect, life, tick, vote } from '../../systems/index.ts';
export { copyWorld, decisionsOf, ModError, runSystems, step, SYSTEMS } from '../../systems/index.ts';
export {
  bodyOf,
  comingBirths,
  countAt,
  defineMod,
  entityAt,
  exempt,
  isAlive,
  journalOf,
  kill,
  living,
  move,
  neighborAt,
  neighborsOf,
  preventBirth,
  random,
  spare,
  spawn,
  steer,
} from '../../systems/index.ts';
export {
  EAST,
  NORTH,
  NORTH_EAST,
  NORTH_WEST,
  SOUTH,
  SOUTH_EAST,
  SOUTH_WEST,
  WEST,
} from '../../systems/index.ts';
export { DX, DY, turned } from '../../systems/index.ts';
export type {
  Body,
  BodySoFar,
  Decisions,
  Declarations,
  Edit,
  Heading,
  JournalEntry,
  Mod,
  Organism,
  Point,
  Rules,
  System,
  Traits,
  World,
} from '../../systems/index.ts';
export { InputError } from '../formats/input-error.ts';
export type { WrittenScenario } from '../formats/scenario.ts';
export { board, drawBoard, drawSites, tidy, type BoardOptions } from './board.ts';
export { applyEdit, createWorld, listOrganisms } from './world.ts';
