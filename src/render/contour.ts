import { has, type Plane } from '../../systems/world/planes.ts';
import type { Ink } from './palette.ts';
import type { Pen } from './pen.ts';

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
  const holds = (dx: number, dy: number): boolean => {
    const site = pen.neighbor(dx, dy);
    return site >= 0 && has(plane, site);
  };
  /** How far a side runs past its end: short of an inner corner, not at all along a wall, round an outer one. */
  const overrun = (beside: boolean, diagonal: boolean): number => (diagonal ? -distance : beside ? 0 : outer);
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
    const north = holds(0, -1);
    const south = holds(0, 1);
    const west = holds(-1, 0);
    const east = holds(1, 0);
    const northWest = holds(-1, -1);
    const northEast = holds(1, -1);
    const southWest = holds(-1, 1);
    const southEast = holds(1, 1);
    if (offset) pen.shift(offset[0], offset[1]);
    const { left, top, right, bottom } = pen;
    if (!north) across(left - overrun(west, northWest), right + overrun(east, northEast), top - outer);
    if (!south) across(left - overrun(west, southWest), right + overrun(east, southEast), bottom + distance);
    if (!west) down(top - overrun(north, northWest), bottom + overrun(south, southWest), left - outer);
    if (!east) down(top - overrun(north, northEast), bottom + overrun(south, southEast), right + distance);
  });
}
