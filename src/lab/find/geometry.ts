import type { Organism, Point } from '../../../systems/index.ts';

export function spanOf(points: readonly Point[], axis: number): [least: number, length: number] {
  const least = points.reduce((min, point) => Math.min(min, point[axis]), Infinity);
  return [least, points.reduce((max, point) => Math.max(max, point[axis]), least) - least];
}

export function centerOf(organisms: readonly Organism[]): Point {
  const mean = (axis: 'x' | 'y'): number =>
    organisms.reduce((sum, one) => sum + one[axis], 0) / organisms.length;
  return [mean('x'), mean('y')];
}

export function speedOf({ period, dx, dy }: Record<'period' | 'dx' | 'dy', number>): number {
  return Number((Math.max(Math.abs(dx), Math.abs(dy)) / period).toFixed(6));
}
