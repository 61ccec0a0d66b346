/** Finds the organisms of a picture that are in an area, singly or in groups that touch. */
import {
  countBits,
  covers,
  DX,
  DY,
  firstSite,
  HEADINGS,
  withoutFirst,
  type Plane,
  type Point,
  type Rectangle,
} from '../../systems/index.ts';
import { siteIn, type Picture } from '../session/picture.ts';

/** A site where it is drawn. Beyond the seam of a torus, `x` and `y` are off the field. */
export interface Cell {
  readonly site: number;
  readonly x: number;
  readonly y: number;
}

export function forEachIn(
  picture: Picture,
  plane: Plane,
  area: Rectangle,
  visit: (site: number, x: number, y: number) => void,
): void {
  forEachWordIn(picture, plane, area, (word, inside, west, y) => {
    for (let bits = inside; bits !== 0; bits = withoutFirst(bits)) {
      const site = firstSite(word, bits);
      visit(site, site - west, y);
    }
  });
}

export function cellsIn(picture: Picture, plane: Plane, area: Rectangle): Cell[] {
  const cells: Cell[] = [];
  forEachIn(picture, plane, area, (site, x, y) => cells.push({ site, x, y }));
  return cells;
}

export function livingIn(picture: Picture, area: Rectangle): Point[] {
  const sites: Point[] = [];
  forEachIn(picture, picture.alive, area, (_, x, y) => sites.push([x, y]));
  return sites;
}

export function countIn(picture: Picture, plane: Plane, area: Rectangle): number {
  let count = 0;
  forEachWordIn(picture, plane, area, (_, bits) => (count += countBits(bits)));
  return count;
}

/**
 * An area may reach past the edges. There a torus repeats, so that what crosses the seam is drawn whole.
 * `west` is what to take from a site to get its x.
 */
function forEachWordIn(
  picture: Picture,
  plane: Plane,
  [left, top, width, height]: Rectangle,
  visit: (word: number, bits: number, west: number, y: number) => void,
): void {
  const { size, wraps } = picture;
  for (let y = top; y < top + height; y++) {
    const row = y - size * Math.floor(y / size);
    const west = siteIn(picture, 0, row);
    for (let shift = size * Math.floor(left / size); shift < left + width; shift += size) {
      if (!wraps && (shift !== 0 || row !== y)) continue;
      const first = west + Math.max(0, left - shift);
      const last = west + Math.min(size, left + width - shift) - 1;
      for (let word = first >> 5; word <= last >> 5; word++) {
        let bits = plane[word];
        if (word === first >> 5) bits &= -1 << (first & 31);
        if (word === last >> 5) bits &= -1 >>> (31 - (last & 31));
        if (bits !== 0) visit(word, bits, west - shift, y);
      }
    }
  }
}

/** Groups the cells that touch and are of one kind. */
export function clustersOf(cells: readonly Cell[], kindOf: (site: number) => number = () => 0): Cell[][] {
  const [left, top, width, height] = boundsOfCells(cells);
  const stride = width + 2;
  const placeOf = ({ x, y }: Cell): number => (y - top + 1) * stride + x - left + 1;
  const kinds = cells.map(({ site }) => kindOf(site));
  // Each place holds the number of a cell that is in no cluster yet, plus one.
  const waiting = new Int32Array(stride * (height + 2));
  cells.forEach((cell, at) => (waiting[placeOf(cell)] = at + 1));
  const clusters: Cell[][] = [];
  cells.forEach((start, at) => {
    if (waiting[placeOf(start)] === 0) return;
    waiting[placeOf(start)] = 0;
    const cluster = [start];
    for (const cell of cluster) {
      for (let heading = 0; heading < HEADINGS; heading++) {
        const place = placeOf(cell) + DY[heading] * stride + DX[heading];
        if (waiting[place] === 0 || kinds[waiting[place] - 1] !== kinds[at]) continue;
        cluster.push(cells[waiting[place] - 1]);
        waiting[place] = 0;
      }
    }
    clusters.push(cluster);
  });
  return clusters;
}

export function touches(cluster: readonly Cell[], area: Rectangle): boolean {
  return cluster.some(({ x, y }) => covers(area, [x, y]));
}

export function boundsOfCells(cells: readonly Omit<Cell, 'site'>[]): Rectangle {
  if (cells.length === 0) return [0, 0, 0, 0];
  let { x: left, y: top, x: right, y: bottom } = cells[0];
  for (const { x, y } of cells) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return [left, top, right - left + 1, bottom - top + 1];
}

export function widened([x, y, width, height]: Rectangle, margin: number): Rectangle {
  return [x - margin, y - margin, width + 2 * margin, height + 2 * margin];
}
