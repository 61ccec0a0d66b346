import { DX, DY, HEADINGS, type Heading } from './compass.ts';
import { add, has, type Plane } from './planes.ts';

export const MIN_SIZE = 3;
export const MAX_SIZE = 1024;

export type Edges = 'torus' | 'bounded';
export type Point = readonly [x: number, y: number];
export type Rectangle = readonly [x: number, y: number, width: number, height: number];

/** Not a site: past a bounded edge, or off the field altogether. */
export const NOWHERE = -1;

/**
 * How sites are numbered. Rows are padded to whole words and ringed by a border one site wide, so a site's
 * neighbor is always a fixed offset away and no inner loop asks about edges. The border of a plane is empty
 * until `withBorder` fills it. One more blank row above and below keeps every read in bounds.
 */
export interface Field {
  readonly size: number;
  readonly rowWords: number;
  /** The difference between a site and the one south of it. */
  readonly stride: number;
  /** The length of a plane. */
  readonly words: number;
  /** The length of an array indexed by site. */
  readonly slots: number;
  /** The difference between a site and its neighbor, by heading. */
  readonly offsets: Int32Array;
  /** The real sites, without border or padding. */
  readonly inside: Plane;
  /** All the rest. */
  readonly outside: Plane;
}

const ROWS_ABOVE = 2;

export function createField(size: number): Field {
  const rowWords = Math.ceil((size + 2) / 32);
  const stride = rowWords * 32;
  const words = rowWords * (size + 2 * ROWS_ABOVE);
  const offsets = Int32Array.from(DX, (dx, heading) => DY[heading] * stride + dx);
  const [inside, outside] = [new Int32Array(words), new Int32Array(words)];
  const field = { size, rowWords, stride, words, slots: words * 32, offsets, inside, outside };
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) add(inside, siteAt(field, x, y));
  }
  outside.set(inside.map((bits) => ~bits));
  return field;
}

export function isOnField(field: Field, x: number, y: number): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && contains(field.size, x, y);
}

export function createPlane(field: Field): Plane {
  return new Int32Array(field.words);
}

export function contains(size: number, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < size && y < size;
}

export function covers([left, top, width, height]: Rectangle, [x, y]: Point): boolean {
  return x >= left && y >= top && x < left + width && y < top + height;
}

/** Two that are both missing count as the same. */
export function samePoint(a: Point | null | undefined, b: Point | null | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

export function siteAt(field: Field, x: number, y: number): number {
  return (y + ROWS_ABOVE) * field.stride + x + 1;
}

export function xOf(field: Field, site: number): number {
  return (site % field.stride) - 1;
}

export function yOf(field: Field, site: number): number {
  return ((site / field.stride) | 0) - ROWS_ABOVE;
}

export function pointOf(field: Field, site: number): Point {
  return [xOf(field, site), yOf(field, site)];
}

/** The next site along `heading`, or NOWHERE past a bounded edge. */
export function neighborOf(field: Field, edges: Edges, site: number, heading: Heading): number {
  const next = site + field.offsets[heading];
  if (has(field.inside, next)) return next;
  if (edges === 'bounded') return NOWHERE;
  const { size } = field;
  return siteAt(field, (xOf(field, next) + size) % size, (yOf(field, next) + size) % size);
}

/** The heading that leads from one site to the other, across a seam too; `null` if they are not neighbors. */
export function headingBetween(field: Field, from: number, to: number): Heading | null {
  for (let heading = 0; heading < HEADINGS; heading++)
    if (neighborOf(field, 'torus', from, heading) === to) return heading;
  return null;
}

/** How far east and south one site is of another: on a torus, by the shorter way. */
export function shiftBetweenSites(field: Field, edges: Edges, from: number, to: number): Point {
  const shorter = (shift: number): number =>
    edges === 'torus' ? shift - field.size * Math.round(shift / field.size) : shift;
  return [shorter(xOf(field, to) - xOf(field, from)), shorter(yOf(field, to) - yOf(field, from))];
}

/** The plane as its edge sites see it. On a torus that is `copy`, with its border filled from the opposite edges. */
export function withBorder(field: Field, edges: Edges, plane: Plane, copy: Plane): Plane {
  if (edges === 'bounded') return plane;
  copy.set(plane);
  const { size, rowWords } = field;
  for (let y = 0; y < size; y++) {
    const west = siteAt(field, 0, y);
    if (has(plane, west)) add(copy, west + size);
    if (has(plane, west + size - 1)) add(copy, west - 1);
  }
  const top = ROWS_ABOVE * rowWords;
  const end = top + size * rowWords;
  copy.copyWithin(end, top, top + rowWords);
  copy.copyWithin(top - rowWords, end - rowWords, end);
  return copy;
}
