import { aheadOf, DX, DY, firstSite, has, numberAt, withoutFirst, type Plane } from '../../systems/index.ts';
import { pointIn, siteIn, type Picture } from '../session/picture.ts';
import type { Ink } from './palette.ts';
import type { Raster } from './raster.ts';
import type { Shape } from './shapes.ts';

/** Where a field lies: the pixel of its north-west corner, and how many pixels a site takes. */
export interface Placement {
  readonly left: number;
  readonly top: number;
  readonly scale: number;
  /** Whether a torus goes on beyond its edges, as copies of itself. */
  readonly repeats?: boolean;
}

/** How far bodies are from their sites in the middle of a Step, in sites along their direction. */
export interface Motion {
  /** From −1 to 0. */
  readonly arrived: number;
  readonly blocked: number;
}

export const AT_REST: Motion = { arrived: 0, blocked: 0 };

/** How many sites out of sight can still reach into view, with an outline or in a glide. */
const MARGIN = 2;

/** Walks the visible sites of a plane, and draws in the box of the one that it has come to. */
export class Pen {
  /** The site, and its place on the field. */
  site = 0;
  x = 0;
  y = 0;
  /** Its box, in whole pixels. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  readonly side: number;

  constructor(
    readonly raster: Raster,
    readonly picture: Picture,
    readonly placement: Placement,
    private readonly motion: Motion,
  ) {
    this.side = Math.floor(placement.scale);
  }

  /** On a torus, sites near the seam are visited again beyond the opposite edge, so marks cross it whole. */
  walk(plane: Plane, draw: () => void): void {
    const { size, wraps } = this.picture;
    const copies = wraps ? [-size, 0, size] : [0];
    for (const shiftY of copies) for (const shiftX of copies) this.walkCopy(plane, shiftX, shiftY, draw);
  }

  /** Moves the box by whole sites. */
  shift(dx: number, dy: number): void {
    const { scale } = this.placement;
    const [across, down] = [this.x + dx, this.y + dy];
    const left = this.left - Math.round(this.x * scale);
    const top = this.top - Math.round(this.y * scale);
    this.setBox(left, top, across, down);
  }

  /** The site at an offset from this one, or −1 past a bounded edge. */
  neighbor(dx: number, dy: number): number {
    const { size, wraps, stride } = this.picture;
    const x = this.x + dx;
    const y = this.y + dy;
    if (x >= 0 && y >= 0 && x < size && y < size) return this.site + dy * stride + dx;
    return wraps ? siteIn(this.picture, (x + size) % size, (y + size) % size) : -1;
  }

  /** Which of three sites are in a plane, as bits from west to east, in the row `dy` below this site. */
  rowAround(plane: Plane, dy: number): number {
    const { size, stride } = this.picture;
    const { x, y } = this;
    if (x > 0 && y > 0 && x < size - 1 && y < size - 1)
      return aheadOf(plane, 0, this.site + dy * stride - 1) & 7;
    let bits = 0;
    for (let dx = -1; dx <= 1; dx++) {
      const site = this.neighbor(dx, dy);
      if (site >= 0 && has(plane, site)) bits |= 1 << (dx + 1);
    }
    return bits;
  }

  fill(ink: Ink): void {
    this.raster.fill(this.left, this.top, this.right, this.bottom, ink);
  }

  stamp(shape: Shape, ink: Ink): void {
    const { left, top, right, bottom, side } = this;
    this.raster.stamp(shape.mask(right - left, bottom - top, side), left, top, ink);
  }

  /** The first and last sites along one axis that can be seen of a copy of the field shifted by `shift`. */
  visibleSpan(corner: number, pixels: number, shift = 0): [first: number, last: number] {
    const { size } = this.picture;
    const { scale, repeats } = this.placement;
    const beyond = repeats ? size : 0;
    const first = Math.max(-beyond, Math.floor(-corner / scale)) - MARGIN;
    const last = Math.min(size - 1 + beyond, Math.floor((pixels - corner) / scale)) + MARGIN;
    return [Math.max(0, first - shift), Math.min(size - 1, last - shift)];
  }

  private walkCopy(plane: Plane, shiftX: number, shiftY: number, draw: () => void): void {
    const { picture, placement, raster } = this;
    const [firstX, lastX] = this.visibleSpan(placement.left, raster.width, shiftX);
    const [firstY, lastY] = this.visibleSpan(placement.top, raster.height, shiftY);
    const left = placement.left + Math.round(shiftX * placement.scale);
    const top = placement.top + Math.round(shiftY * placement.scale);
    for (let y = firstY; y <= lastY; y++) {
      const west = siteIn(picture, 0, y);
      for (let word = (west + firstX) >> 5; word <= (west + lastX) >> 5; word++) {
        for (let bits = plane[word]; bits !== 0; bits = withoutFirst(bits)) {
          this.site = firstSite(word, bits);
          this.x = this.site - west;
          this.y = y;
          if (this.x < firstX || this.x > lastX) continue;
          this.place(left, top);
          draw();
        }
      }
    }
  }

  /** Every member of a body is moved by the same whole number of pixels, which keeps it rigid and crisp. */
  private place(left: number, top: number): void {
    const { motion, picture, site, x, y } = this;
    const reach = motion === AT_REST ? 0 : reachAt(picture, motion, site);
    if (reach === 0) return this.setBox(left, top, x, y);
    const pixels = Math.round(reach * this.placement.scale);
    const direction = numberAt(picture.lastDirections, site);
    this.setBox(left + pixels * DX[direction], top + pixels * DY[direction], x, y);
  }

  private setBox(left: number, top: number, x: number, y: number): void {
    const { scale } = this.placement;
    this.left = left + Math.round(x * scale);
    this.top = top + Math.round(y * scale);
    this.right = left + Math.round((x + 1) * scale);
    this.bottom = top + Math.round((y + 1) * scale);
  }
}

/** Where the organism on a site is drawn, in sites. */
export function drawnAt(picture: Picture, motion: Motion, site: number): [x: number, y: number] {
  const [x, y] = pointIn(picture, site);
  const reach = reachAt(picture, motion, site);
  const direction = numberAt(picture.lastDirections, site);
  return [x + reach * DX[direction], y + reach * DY[direction]];
}

/** How far the organism on a site is drawn from it, along its last direction. */
function reachAt({ arrived, blocked }: Picture, motion: Motion, site: number): number {
  return has(arrived, site) ? motion.arrived : has(blocked, site) ? motion.blocked : 0;
}
