import { draw, WORLD_SALT } from './draw.ts';
import type { Point } from './field.ts';

/** Small shapes set far apart, so that each fever can be watched by itself. */
export interface Fleet {
  readonly worldSeed: number;
  /** Sites from one berth to the next. */
  readonly spacing: number;
}

export const DEFAULT_SPACING = 30;
export const MIN_SPACING = 8;

const SHIPS = ['OO/OO', 'OO./O.O/.O.', 'OO./O.O/.OO', 'OO/O.', '.OO./O..O/.OO.'];

export function fleetCells(size: number, { worldSeed, spacing }: Fleet): Point[] {
  const berths = Math.max(1, Math.floor(size / spacing));
  const cells: Point[] = [];
  for (let row = 0; row < berths; row++) {
    for (let column = 0; column < berths; column++) {
      const ship = SHIPS[draw(worldSeed, WORLD_SALT, column, row, 1) % SHIPS.length];
      const left = Math.floor(((column + 0.5) * size) / berths);
      const top = Math.floor(((row + 0.5) * size) / berths);
      ship.split('/').forEach((line, y) => {
        for (let x = 0; x < line.length; x++)
          if (line[x] === 'O') cells.push([(left + x) % size, (top + y) % size]);
      });
    }
  }
  return cells;
}
