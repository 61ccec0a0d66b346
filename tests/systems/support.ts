import { query } from 'bitecs';
import { board, type World } from '../../src/library/engine.ts';

export const SOUP = { size: 40, soup: { density: 0.3 } };
export const blinker = (components = {}) => board('. o .\n. o .\n. o .', { life: 'B3/S23', components });
/** As bitecs sees them, and not the engine's own list. */
export const living = (world: World) => Array.from(query(world, [world.components.Position]));
