import type { Opening, Point } from '../../systems/index.ts';
import { InputError } from './input-error.ts';

/** The same opening on another field, with its listed cells and organisms centered. It never crops. */
export function resizeOpening(opening: Opening, size: number): Opening {
  const { cells, organisms } = opening;
  const points = [...(cells ?? []), ...(organisms ?? []).map(({ x, y }): Point => [x, y])];
  if (points.length === 0 || size === opening.size) return { ...opening, size };

  const [dx, dy] = [0, 1].map((axis) => {
    const least = points.reduce((min, point) => Math.min(min, point[axis]), Infinity);
    const length = points.reduce((max, point) => Math.max(max, point[axis]), 0) - least + 1;
    if (length > size)
      throw new InputError(`The pattern is ${length} sites across, too large for a field of ${size}.`);
    return Math.floor((size - length) / 2) - least;
  });
  return {
    ...opening,
    size,
    ...(cells && { cells: cells.map(([x, y]): Point => [x + dx, y + dy]) }),
    ...(organisms && { organisms: organisms.map((one) => ({ ...one, x: one.x + dx, y: one.y + dy })) }),
  };
}
