import type { Rectangle } from '../../systems/world/edits.ts';
import type { Point } from '../../systems/world/field.ts';

export function covers([left, top, width, height]: Rectangle, [x, y]: Point): boolean {
  return x >= left && y >= top && x < left + width && y < top + height;
}

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function coversField([, , width, height]: Rectangle, size: number): boolean {
  return width === size && height === size;
}
