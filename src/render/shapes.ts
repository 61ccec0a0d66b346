/** The shapes drawn inside one site, made to measure so that they are crisp at any zoom. */
import { DX, DY, HEADINGS, turned, type Heading } from '../../systems/index.ts';
import { COUNTER_CLOCKWISE } from '../session/picture.ts';
import type { Mask } from './raster.ts';

/** The distance in pixels from a point, given from the site's middle, to a shape: negative inside it. */
type Distance = (x: number, y: number) => number;
type Outline = (width: number, height: number, side: number) => Distance;
type Segment = readonly [fromX: number, fromY: number, toX: number, toY: number];

/** Below this many pixels a curve is only a blur. */
const SMALLEST_CURVED = 8;
const SMALLEST_WITH_SENSE = 22;

/** A shape that remembers its masks. Sites differ in width by a pixel, so one zoom needs up to four. */
export class Shape {
  private masks: (Mask | undefined)[] = [];
  private side = 0;

  constructor(private readonly outline: Outline) {}

  /** `side` is the narrower of the two widths that sites have at this zoom. */
  mask(width: number, height: number, side: number): Mask {
    if (side !== this.side) [this.side, this.masks] = [side, []];
    return (this.masks[2 * (width - side) + height - side] ??= this.draw(width, height));
  }

  private draw(width: number, height: number): Mask {
    const distance = this.outline(width, height, this.side);
    const coverage = new Uint8ClampedArray(width * height);
    for (let at = 0; at < coverage.length; at++) {
      const [x, y] = [(at % width) + 0.5 - width / 2, Math.floor(at / width) + 0.5 - height / 2];
      coverage[at] = 255 * (0.5 - distance(x, y));
    }
    return { width, height, coverage, solid: coverage.every((cover) => cover === 255) };
  }
}

/** The pixels left free between neighbors. */
function gapFor(side: number): number {
  return side < SMALLEST_CURVED ? 0 : Math.round(side / 14);
}

export const TILE = new Shape((width, height, side) => box(width, height, side, 0, 0.16));
export const DISC = new Shape((width, height, side) => box(width, height, side, 0, 0.5));
/** The middle of a tile, which leaves a ring. */
export const CORE = new Shape((width, height, side) =>
  box(width, height, side, Math.max(1, Math.round(side * (side < 2 * SMALLEST_CURVED ? 0.23 : 0.17))), 0.08),
);

export const CROSS = crossOf(0.07);
export const CROSS_SHADOW = crossOf(0.14);

/** By a picture's compass: an arrow along the heading, and a dot on the side that it will turn to. */
export const COMPASSES = Array.from({ length: 3 * HEADINGS }, (_, compass) => {
  const heading = compass % HEADINGS;
  const [dotX, dotY] = unitAlong(turned(heading, compass & COUNTER_CLOCKWISE ? -2 : 2));
  const arrow: Segment[] = [[-0.22, 0, 0.22, 0], ...barbs(0.24, 0.17, 0.16)];
  return new Shape((_width, _height, side) => {
    const needle = strokes(arrow, heading, side, 0.045);
    if (side < SMALLEST_WITH_SENSE || compass === heading) return needle;
    const [x0, y0] = [dotX * 0.29 * side, dotY * 0.29 * side];
    return (x, y) => Math.min(needle(x, y), Math.hypot(x - x0, y - y0) - 0.045 * side);
  });
});

/** By direction. It stands on the site ahead of a body. */
export const CHEVRONS = Array.from(
  { length: HEADINGS },
  (_, direction) =>
    new Shape((_width, _height, side) => strokes(barbs(0.08, 0.26, 0.13), direction, side, 0.04)),
);

/** The gap is on the north and west, where the grid line runs. */
function box(width: number, height: number, side: number, inset: number, rounding: number): Distance {
  const gap = gapFor(side);
  const [halfWidth, halfHeight] = [(width - gap) / 2 - inset, (height - gap) / 2 - inset];
  const radius = side < SMALLEST_CURVED ? 0 : Math.min(rounding * side, halfWidth, halfHeight);
  const shift = (gap % 2) / 2;
  return (x, y) => {
    const [dx, dy] = [Math.abs(x - shift) - halfWidth + radius, Math.abs(y - shift) - halfHeight + radius];
    return Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(Math.max(dx, dy), 0) - radius;
  };
}

function crossOf(thickness: number): Shape {
  const arms: Segment[] = [
    [-0.34, 0, 0.34, 0],
    [0, -0.34, 0, 0.34],
  ];
  return new Shape((_width, _height, side) => strokes(arms, 0, side, thickness));
}

function barbs(tip: number, length: number, spread: number): Segment[] {
  return [-spread, spread].map((across) => [tip, 0, tip - length, across]);
}

/** Lines given in sites, with x along `heading`. */
function strokes(segments: readonly Segment[], heading: Heading, side: number, thickness: number): Distance {
  const [alongX, alongY] = unitAlong(heading);
  const radius = Math.max(0.6, thickness * side);
  return (x, y) => {
    const [along, across] = [(x * alongX + y * alongY) / side, (y * alongX - x * alongY) / side];
    let nearest = Infinity;
    for (const segment of segments) nearest = Math.min(nearest, distanceTo(segment, along, across));
    return nearest * side - radius;
  };
}

function distanceTo([fromX, fromY, toX, toY]: Segment, x: number, y: number): number {
  const [dx, dy] = [toX - fromX, toY - fromY];
  const share = Math.max(0, Math.min(1, ((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy)));
  return Math.sqrt((x - fromX - share * dx) ** 2 + (y - fromY - share * dy) ** 2);
}

export function unitAlong(heading: Heading): readonly [x: number, y: number] {
  const length = Math.hypot(DX[heading], DY[heading]);
  return [DX[heading] / length, DY[heading] / length];
}
