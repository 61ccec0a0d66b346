/** All that `import … from 'shared-fever/engine'` offers. docs/engine.md describes it. */
export { arbitrate, commit, freeze, infect, life, step, SYSTEMS, tick, vote } from '../../systems/index.ts';
export { decisionsOf, entityAt, kill, move, neighborsOf, spawn } from '../../systems/index.ts';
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
  Decisions,
  Declarations,
  Edit,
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
