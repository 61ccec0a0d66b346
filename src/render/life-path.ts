/** The whole way that one organism goes. */
import { DX, DY, opposite, type Heading, type Point, type Rectangle } from '../../systems/index.ts';
import type { Life } from '../history/story.ts';
import { keyOf } from '../session/brush.ts';
import { drawRing, drawSites, inView, MOST_SHAPED, sitesMotif } from './annotations.ts';
import type { Motif, Sprite } from './drawing.ts';
import { grave, leg } from './motifs.ts';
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
  /** Of the field. */
  readonly size: number;
  /** Each only once, however often it is walked. */
  readonly halves: readonly HalfMove[];
  readonly moves: number;
  readonly birth: Point;
  readonly death: Point | null;
}

const DIM = faded(COLORS.silver, 0.5);
const tints = new WeakMap<LifePath, { steps: number; whole: Motif; walked: Motif }>();

/** An edit that carries the organism further than a Step could leaves a gap. */
export function lifePathOf({ from, path: lived, death }: Life, size: number): LifePath {
  // A mod may kill it where its last Step has taken it.
  const path = death && typeof death === 'object' ? [...lived, death.point] : lived;
  const halves = new Map<number, HalfMove>();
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
      const key = 8 * keyOf(half.point) + half.direction;
      if (!halves.has(key)) halves.set(key, half);
    }
  }
  return { size, halves: [...halves.values()], moves, birth: path[0], death: death && path[path.length - 1] };
}

/** Bright as far as generation `now` and dim beyond, from a ring at its birth to a cross at its death. */
export function drawLifePath(path: LifePath, zoom: Zoom, area: Rectangle, now: number): Sprite[] {
  const { birth, death } = path;
  const halves = inView(path.size, area, path.halves, ({ point }) => point);
  const width = Math.min(Math.max(zoom.scale * 0.2, 1.5 * zoom.pixelRatio), 4 * zoom.pixelRatio);
  const middleOf = ([x, y]: Point): Point => [x + 0.5, y + 0.5];
  const stroke = (some: readonly HalfMove[], color: string, thickness: number): Sprite[] =>
    some.map(({ point, direction }) =>
      zoom.place(
        zoom.motif(`half move ${direction} ${color}`, () => leg(zoom, direction, 0.5, thickness, color)),
        middleOf(point),
      ),
    );
  const walked = halves.filter(({ generation }) => generation <= now);
  const lines = (): Sprite[] => [
    ...stroke(halves, COLORS.field, width + 2 * zoom.pixelRatio),
    ...stroke(halves.slice(walked.length), DIM, width),
    ...stroke(walked, COLORS.silver, width),
  ];
  return [
    ...(halves.length > MOST_SHAPED ? tintsOf(path, now).flatMap((tint) => drawSites(zoom, tint)) : lines()),
    ...drawRing(zoom, birth, COLORS.silver),
    ...(death ? [zoom.place(grave(zoom, COLORS.silver), middleOf(death))] : []),
  ];
}

/** The sites of the whole path, and those walked by `now`. Each is painted again only when it changes. */
function tintsOf(path: LifePath, now: number): Motif[] {
  const paint = (halves: readonly HalfMove[], color: string): Motif =>
    sitesMotif(
      halves.map(({ point }) => point),
      color,
    );
  const steps = path.halves.findLastIndex(({ generation }) => generation <= now) + 1;
  const last = tints.get(path);
  const whole = last?.whole ?? paint(path.halves, DIM);
  const walked = last?.steps === steps ? last.walked : paint(path.halves.slice(0, steps), COLORS.silver);
  tints.set(path, { steps, whole, walked });
  return [whole, walked];
}
