import type { Point, Rectangle } from '../../systems/index.ts';
import type { Goal } from './schema.ts';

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

/** Whether a goal wants its area to stay empty. */
export function isKeepOut(goal: Goal): boolean {
  return goal.kind === 'count' && goal.max === 0;
}
