/** Lays out a fleet. This is a stored format: the same size, seed and spacing must always give the same cells. */
import { draw, WORLD_SALT } from './draw.ts';
import type { Point } from '../grid/field.ts';
import { BUOYS, PRECURSORS, SHIPS } from './fleet-shapes.ts';

/** Shapes set apart, one to a berth, so that each fever can be watched by itself. */
export interface Fleet {
  readonly worldSeed: number;
  /** The least distance from one berth to the next. */
  readonly spacing: number;
}

export const DEFAULT_SPACING = 20;
export const MIN_SPACING = 8;

/** Empty sites on each side within a berth, so that no two shapes feel each other before one sails. */
const MARGIN = 2;
/** For a berth too small for anything else. */
const BLOCK = ['OO', 'OO'];
/** Half of the berths hold ships, and a quarter each precursors and buoys. */
const KINDS = [SHIPS, SHIPS, PRECURSORS, BUOYS].map((shapes) => shapes.map((shape) => shape.split('/')));
/** A shape's place in its berth is counted in eighths of the room that it leaves. */
const EIGHTHS = 8;

/** Which of a berth's draws decides what. Draw 0 is the soup's. */
const DRAWS = { kind: 1, shape: 2, mirrorX: 3, mirrorY: 4, transpose: 5, x: 6, y: 7 };

/** A whole number from 0 to below `options`. */
type Choose = (what: keyof typeof DRAWS, options: number) => number;

export function fleetCells(size: number, { worldSeed, spacing }: Fleet): Point[] {
  const berths = Math.max(1, Math.floor(size / spacing));
  const side = Math.floor(size / berths);
  const cells: Point[] = [];
  for (let row = 0; row < berths; row++) {
    for (let column = 0; column < berths; column++) {
      const choose: Choose = (what, options) =>
        draw(worldSeed, WORLD_SALT, column, row, DRAWS[what]) % options;
      const [left, top] = [column, row].map((berth) => Math.floor((berth * size) / berths));
      for (const [x, y] of berthCells(side, row, choose)) cells.push([left + x, top + y]);
    }
  }
  return cells;
}

function berthCells(side: number, row: number, choose: Choose): Point[] {
  const room = side - 2 * MARGIN;
  const fitting = KINDS[choose('kind', KINDS.length)].filter((shape) => extentOf(shape) <= room);
  const shape = fitting.length > 0 ? fitting[choose('shape', fitting.length)] : BLOCK;
  const slack = room - extentOf(shape);
  const offset = (eighths: number): number =>
    slack < 0 ? Math.floor((side - extentOf(shape)) / 2) : MARGIN + Math.floor((slack * eighths) / EIGHTHS);
  // Rows lean west and east by turns, like bricks, which leaves more sea room than a square grid.
  const left = offset((row % 2) * (EIGHTHS - 1) + choose('x', 2));
  const top = offset(EIGHTHS / 2 - 1 + choose('y', 3));
  return turnedCells(shape, choose).map(([x, y]) => [left + x, top + y]);
}

/** The shape in one of its eight orientations, within the square that holds it. */
function turnedCells(shape: readonly string[], choose: Choose): Point[] {
  const last = extentOf(shape) - 1;
  const [mirrorX, mirrorY, transpose] = [choose('mirrorX', 2), choose('mirrorY', 2), choose('transpose', 2)];
  const cells: Point[] = [];
  shape.forEach((line, row) => {
    for (let column = 0; column < line.length; column++) {
      const [x, y] = [mirrorX ? last - column : column, mirrorY ? last - row : row];
      if (line[column] === 'O') cells.push(transpose ? [y, x] : [x, y]);
    }
  });
  return cells;
}

function extentOf(shape: readonly string[]): number {
  return Math.max(shape.length, shape[0].length);
}
