/** Which sites a stroke covers. */
import { contains, type Edges, type Point } from '../../systems/index.ts';

export interface FieldShape {
  readonly size: number;
  readonly edges: Edges;
  /** Whether copies of a torus are shown round it, so that a pointer is never off the field. */
  readonly repeats?: boolean;
}

/** Diameters, in sites. */
export const BRUSH_SIZES: readonly number[] = [1, 2, 3, 5, 9, 17];

/** Both ends included, each site touching the one before. */
export function lineBetween([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  const along = (from: number, to: number, step: number): number =>
    from + Math.round(((to - from) * step) / Math.max(1, steps));
  return Array.from({ length: steps + 1 }, (_, step) => [along(fromX, toX, step), along(fromY, toY, step)]);
}

/** Every site, once, under a round brush at any of `centers`. A center off the field paints nothing. */
export function brushOver(centers: readonly Point[], diameter: number, shape: FieldShape): Point[] {
  const footprint = footprintOf(diameter);
  const covered = new Map<number, Point>();
  let last: Point = [Infinity, Infinity];
  for (const center of centers) {
    const [x, y] = center;
    if (!siteUnder(center, shape)) continue;
    // Along a line, most of the brush lies where it has just been.
    const [movedX, movedY] = [x - last[0], y - last[1]];
    const fresh = footprint.filter(
      (offset) => !isUnderBrush(offset[0] + movedX, offset[1] + movedY, diameter),
    );
    const sites = fresh.map(([dx, dy]): Point => [x + dx, y + dy]);
    for (const site of ontoField(sites, shape)) covered.set(keyOf(site), site);
    last = center;
  }
  return [...covered.values()];
}

/** Wraps sites round a torus, and drops those past a bounded edge. */
export function ontoField(sites: readonly Point[], { size, edges }: FieldShape): Point[] {
  if (edges === 'bounded') return sites.filter(([x, y]) => contains(size, x, y));
  return sites.map(([x, y]) => [wrapped(x, size), wrapped(y, size)]);
}

/** The site that a pointer means, on the field or on any copy of it. */
export function siteUnder([x, y]: Point, { size, repeats }: Omit<FieldShape, 'edges'>): Point | null {
  return repeats || contains(size, x, y) ? [wrapped(x, size), wrapped(y, size)] : null;
}

/** From 0 up to `size`. */
export function wrapped(along: number, size: number): number {
  return along - size * Math.floor(along / size);
}

/** A number for a site on the field, in order of y, then x. */
export function keyOf([x, y]: Point): number {
  return (y << 16) | x;
}

function footprintOf(diameter: number): Point[] {
  const offsets: Point[] = [];
  for (let y = -diameter; y < diameter; y++) {
    for (let x = -diameter; x < diameter; x++) if (isUnderBrush(x, y, diameter)) offsets.push([x, y]);
  }
  return offsets;
}

/** The middle of an even brush is the south-east corner of the site that it is over. */
function isUnderBrush(dx: number, dy: number, diameter: number): boolean {
  const middle = diameter % 2 === 0 ? 0.5 : 0;
  return (dx - middle) ** 2 + (dy - middle) ** 2 <= (diameter / 2) ** 2;
}
