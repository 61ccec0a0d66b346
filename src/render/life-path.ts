/** The whole way that one organism goes. */
import { DX, DY, opposite, type Heading, type Point } from '../../systems/index.ts';
import type { Life } from '../history/story.ts';
import { drawRing } from './annotations.ts';
import type { Sprite } from './drawing.ts';
import { grave, leg } from './figures.ts';
import { COLORS, faded } from './palette.ts';
import type { Zoom } from './zoom.ts';

/** From the middle of a site to its edge. A move is two of them, so one across a seam shows on both sides. */
interface HalfMove {
  readonly point: Point;
  readonly direction: Heading;
  /** The first generation by which it has been walked. */
  readonly generation: number;
}

export interface LifePath {
  /** Each only once, however often it is walked. */
  readonly halves: readonly HalfMove[];
  readonly moves: number;
  readonly birth: Point;
  readonly death: Point | null;
}

/** An edit that carries the organism further than a Step could leaves a gap. */
export function lifePathOf({ from, path: lived, death }: Life, size: number): LifePath {
  // A mod may kill it where its last Step has taken it.
  const path = death && typeof death === 'object' ? [...lived, death.point] : lived;
  const halves = new Map<string, HalfMove>();
  let moves = 0;
  for (let at = 1; at < path.length; at++) {
    const [[fromX, fromY], [toX, toY]] = [path[at - 1], path[at]];
    const direction = DX.findIndex(
      (dx, heading) => (fromX + dx + size) % size === toX && (fromY + DY[heading] + size) % size === toY,
    );
    if (direction < 0) continue;
    moves++;
    for (const half of [
      { point: path[at - 1], direction, generation: from + at },
      { point: path[at], direction: opposite(direction), generation: from + at },
    ]) {
      const key = `${half.point.join()} ${half.direction}`;
      if (!halves.has(key)) halves.set(key, half);
    }
  }
  return { halves: [...halves.values()], moves, birth: path[0], death: death && path[path.length - 1] };
}

/** Bright as far as generation `now` and dim beyond, from a ring at its birth to a cross at its death. */
export function drawLifePath({ halves, birth, death }: LifePath, zoom: Zoom, now: number): Sprite[] {
  const width = Math.min(Math.max(zoom.scale * 0.2, 1.5 * zoom.pixelRatio), 4 * zoom.pixelRatio);
  const middleOf = ([x, y]: Point): Point => [x + 0.5, y + 0.5];
  const stroke = (some: readonly HalfMove[], color: string, thickness: number): Sprite[] =>
    some.map(({ point, direction }) =>
      zoom.place(
        zoom.figure(`half move ${direction} ${color}`, () => leg(zoom, direction, 0.5, thickness, color)),
        middleOf(point),
      ),
    );
  const walked = halves.filter(({ generation }) => generation <= now);
  return [
    ...stroke(halves, COLORS.field, width + 2 * zoom.pixelRatio),
    ...stroke(halves.slice(walked.length), faded(COLORS.silver, 0.5), width),
    ...stroke(walked, COLORS.silver, width),
    ...drawRing(zoom, birth, COLORS.silver),
    ...(death ? [zoom.place(grave(zoom, COLORS.silver), middleOf(death))] : []),
  ];
}
