/** The contour of a set of sites, by marching squares: one motif for each corner where four sites meet. */
import type { Position } from './camera.ts';
import { boundsOfCells, type Cell } from './clusters.ts';
import { arc, line, type Motif, type Sprite } from './drawing.ts';
import { TILE_ROUNDING } from './motifs.ts';
import type { Zoom } from './zoom.ts';

/** Lengths are in pixels. */
export interface Outline {
  readonly color: string;
  readonly width: number;
  /** The space between the sites and the line, which runs outside them. */
  readonly distance?: number;
  readonly dashed?: boolean;
  /** The color inside the line. */
  readonly fill?: string;
}

/** Bit n of a corner's number is set if the site in quadrant n, clockwise from south-east, is inside. */
const ALL_INSIDE = 15;

/** Sites that touch at a corner are joined by a neck, so that a body reads as one thing. */
export function outline(zoom: Zoom, cells: readonly Omit<Cell, 'site'>[], style: Outline): Sprite[] {
  const [left, top, width, height] = boundsOfCells(cells);
  const stride = width + 1;
  const corners = new Uint8Array(stride * (height + 1));
  for (const { x, y } of cells) {
    const at = (y - top) * stride + x - left;
    corners[at] |= 1;
    corners[at + 1] |= 2;
    corners[at + stride + 1] |= 4;
    corners[at + stride] |= 8;
  }
  const name = JSON.stringify(style);
  const motifs: Motif[] = [];
  const sprites: Sprite[] = [];
  for (let at = 0; at < corners.length; at++) {
    const inside = corners[at];
    if (inside === 0 || (inside === ALL_INSIDE && !style.fill)) continue;
    const motif = (motifs[inside] ??= zoom.motif(name + inside, () => corner(zoom, inside, style)));
    sprites.push({
      motif,
      x: zoom.pixel(left + (at % stride)),
      y: zoom.pixel(top + Math.floor(at / stride)),
    });
  }
  return sprites;
}

function corner(zoom: Zoom, inside: number, { color, width, distance = 0, dashed, fill }: Outline): Motif {
  const offset = distance + width / 2;
  const half = Math.ceil(zoom.scale / 2);
  const rounding = zoom.curved && !dashed ? TILE_ROUNDING * zoom.scale : 0;
  const isInside = (quadrant: number): boolean => Boolean((inside >> (quadrant & 3)) & 1);

  /** Clockwise round the corner, across `count` quadrants that are outside. It is worked out for quadrant 0. */
  const edge = (first: number, count: number, reach: number): Position[] => {
    const start: Position = [reach, offset];
    if (count === 2) return turnedBy(first, [start, [-reach, offset]]);
    if (count === 1) {
      const radius = Math.max(0, Math.min(1.3 * rounding, reach - offset));
      const bend = arc([offset + radius, offset + radius], radius, 0.75, 0.5, 6);
      return turnedBy(first, [start, ...bend, [offset, reach]]);
    }
    const radius = rounding && rounding + offset;
    const bend = arc([radius - offset, offset - radius], radius, 0.25, 0.5, 6);
    return turnedBy(first, [start, ...bend, [-offset, -reach]]);
  };

  const hull: Position[] = [];
  const lines: Position[][] = [];
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    if (isInside(quadrant)) hull.push(...turnedBy(quadrant, [[half, half]]));
    else if (isInside(quadrant + 3)) {
      const count = [1, 2, 3].find((further) => isInside(quadrant + further)) ?? 3;
      hull.push(...edge(quadrant, count, half));
      lines.push(edge(quadrant, count, dashed ? zoom.scale * 0.22 : half));
    }
  }
  const strokes = lines.map((points) => line(points, width, color));
  return { shapes: fill ? [{ points: hull, radius: 0, color: fill, filled: true }, ...strokes] : strokes };
}

function turnedBy(quarters: number, points: Position[]): Position[] {
  return quarters === 0
    ? points
    : turnedBy(
        quarters - 1,
        points.map(([x, y]) => [-y, x]),
      );
}
