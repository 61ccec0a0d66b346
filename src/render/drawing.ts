/**
 * The form in which the look is described: a list of sprites, each a motif at a place. Lengths are in pixels.
 * layer.ts hands them to Pixi, and raster.ts turns them into the pixels of a texture or an export.
 */
import type { Heading, Rectangle } from '../../systems/index.ts';
import type { Position } from './camera.ts';
import type { Raster } from './raster.ts';

/** Everything within `radius` of a point, of a line through the points, or of their polygon if it is `filled`. */
export interface Shape {
  readonly points: readonly Position[];
  readonly radius: number;
  readonly color: string;
  readonly filled?: boolean;
  /** Its opacity in the middle, if it fades to nothing from there, by `glowAt`. */
  readonly glows?: number;
}

/** Something that is painted once and shown many times: its sprites, then its shapes. */
export interface Motif {
  readonly sprites?: readonly Sprite[];
  readonly shapes?: readonly Shape[];
  /** Its pixels, if they are cut to fewer than its sprites cover. */
  readonly bounds?: Rectangle;
  /** Made when they are first needed. Dots have nothing else. */
  raster?: Raster;
}

/** The last Step's move of a body, or its attempt at one. */
export interface Move {
  readonly outcome: 'arrived' | 'blocked';
  readonly direction: Heading;
}

export interface Sprite {
  readonly motif: Motif;
  /** Whole pixels from the field's north-west corner to the motif's origin. */
  readonly x: number;
  readonly y: number;
  /** Stretches the motif to this width and height. Then `x` and `y` place its corner. */
  readonly stretch?: Position;
  readonly alpha?: number;
  /** The move that it glides along with. */
  readonly move?: Move;
}

/** What is left of a glow at a share of its radius. */
export function glowAt(share: number): number {
  return Math.max(0, 1 - share) ** 1.6;
}

export function line(points: readonly Position[], width: number, color: string): Shape {
  return { points, radius: width / 2, color };
}

/** A square or rectangle with rounded corners. */
export function box(
  left: number,
  top: number,
  right: number,
  bottom: number,
  radius: number,
  color: string,
): Shape {
  const [x0, y0, x1, y1] = [left + radius, top + radius, right - radius, bottom - radius];
  const points: Position[] = [
    [x0, y0],
    [x1, y0],
    [x1, y1],
    [x0, y1],
  ];
  return { points, radius, color, filled: true };
}

/** Points on a circle, between two angles in turns. */
export function arc([x, y]: Position, radius: number, from: number, to: number, pieces: number): Position[] {
  return Array.from({ length: pieces + 1 }, (_, piece) => {
    const angle = 2 * Math.PI * (from + ((to - from) * piece) / pieces);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}
