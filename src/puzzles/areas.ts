import type { Point, Rectangle } from '../../systems/index.ts';

export function covers([left, top, width, height]: Rectangle, [x, y]: Point): boolean {
  return x >= left && y >= top && x < left + width && y < top + height;
}

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function coversField([, , width, height]: Rectangle, size: number): boolean {
  return width === size && height === size;
}

export function sitesOf([left, top, width, height]: Rectangle): Point[] {
  return Array.from({ length: width * height }, (_, at) => [
    left + (at % width),
    top + Math.floor(at / width),
  ]);
}

/** How many sites east and south of a rectangle a point lies; 0 along an axis on which it is within it. */
export function offsetFrom([left, top, width, height]: Rectangle, [x, y]: Point): Point {
  const beyond = (at: number, length: number): number => at - Math.max(0, Math.min(length - 1, at));
  return [beyond(x - left, width), beyond(y - top, height)];
}
