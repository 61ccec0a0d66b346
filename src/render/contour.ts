import type { Plane } from '../../systems/index.ts';
import type { Ink } from './palette.ts';
import type { Pen } from './pen.ts';

/** The bits of `Pen.rowAround`. */
const WEST = 1;
const MIDDLE = 2;
const EAST = 4;

/** In pixels. */
export interface Line {
  readonly ink: Ink;
  readonly width: number;
  /** The space between the sites and the line, which runs outside them. */
  readonly distance?: number;
  /** The length of a dash and of the gap after it. Solid if left out. */
  readonly dash?: number;
  /** Draws the contour this many sites away. */
  readonly offset?: readonly [dx: number, dy: number];
}

/** Draws the sides of a plane's sites that face out of it, so that whatever touches reads as one thing. */
export function strokeContour(
  pen: Pen,
  plane: Plane,
  { ink, width, distance = 0, dash, offset }: Line,
): void {
  const { raster } = pen;
  const outer = distance + width;
  /** How far a side runs past its end: short of an inner corner, not at all along a wall, round an outer one. */
  const overrun = (beside: number, diagonal: number): number => (diagonal ? -distance : beside ? 0 : outer);
  const across = (from: number, to: number, y: number): void => {
    if (!dash) return raster.fill(from, y, to, y + width, ink);
    for (let x = from; x < to; x++)
      if (Math.floor(x / dash) % 2 === 0) raster.fill(x, y, x + 1, y + width, ink);
  };
  const down = (from: number, to: number, x: number): void => {
    if (!dash) return raster.fill(x, from, x + width, to, ink);
    for (let y = from; y < to; y++)
      if (Math.floor(y / dash) % 2 === 0) raster.fill(x, y, x + width, y + 1, ink);
  };

  pen.walk(plane, () => {
    const above = pen.rowAround(plane, -1);
    const level = pen.rowAround(plane, 0);
    const below = pen.rowAround(plane, 1);
    if (offset) pen.shift(offset[0], offset[1]);
    const { left, top, right, bottom } = pen;
    if (!(above & MIDDLE)) {
      across(
        left - overrun(level & WEST, above & WEST),
        right + overrun(level & EAST, above & EAST),
        top - outer,
      );
    }
    if (!(below & MIDDLE)) {
      across(
        left - overrun(level & WEST, below & WEST),
        right + overrun(level & EAST, below & EAST),
        bottom + distance,
      );
    }
    if (!(level & WEST)) {
      down(
        top - overrun(above & MIDDLE, above & WEST),
        bottom + overrun(below & MIDDLE, below & WEST),
        left - outer,
      );
    }
    if (!(level & EAST)) {
      down(
        top - overrun(above & MIDDLE, above & EAST),
        bottom + overrun(below & MIDDLE, below & EAST),
        right + distance,
      );
    }
  });
}
