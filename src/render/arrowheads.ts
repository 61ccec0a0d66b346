/** Each body's direction in the next Step: pale if it will move, and coral if it will be stopped. */
import { DX, DY, has, numberAt, type Rectangle } from '../../systems/index.ts';
import type { Picture } from '../session/picture.ts';
import { clamp } from './camera.ts';
import { boundsOfCells, cellsIn, clustersOf, countIn, touches, widened, type Cell } from './clusters.ts';
import type { Sprite } from './drawing.ts';
import { arrowhead, unitAlong } from './motifs.ts';
import { moveAt } from './organisms.ts';
import { COLORS } from './palette.ts';
import type { Zoom } from './zoom.ts';

const MOST_BODIES = 120;
/** In square CSS pixels. With less of the picture than this to each arrowhead, they would only speckle it. */
const LEAST_ROOM = 2000;
/** From this many members on, a body has a larger arrowhead. */
const LARGE_BODY = 40;
const MOST_MEMBERS = 10_000;
/** In CSS pixels. A smaller body is a speck, and in a jam it takes three times this to stand out. */
const SMALLEST_BODY = 5;

/** Draws them for all but the selected body, and in a jam only for bodies that will move. A body is followed `beyond` the area by so many sites. */
export function drawArrowheads(
  picture: Picture,
  zoom: Zoom,
  area: Rectangle,
  jam: number,
  beyond = 0,
): Sprite[] {
  const plane = jam > 0.5 ? picture.moving : picture.proposing;
  if (countIn(picture, plane, area) > MOST_MEMBERS) return [];
  const smallest = (SMALLEST_BODY * (1 + 2 * jam)) / zoom.cssScale;
  return clustersOf(cellsIn(picture, plane, widened(area, beyond)))
    .filter((body) => touches(body, area) && Math.max(...boundsOfCells(body).slice(2)) >= smallest)
    .filter(([{ site }]) => !picture.selectedBody || !has(picture.selectedBody.members, site))
    .sort((a, b) => b.length - a.length)
    .slice(0, Math.min(MOST_BODIES, Math.ceil((area[2] * area[3] * zoom.cssScale ** 2) / LEAST_ROOM)))
    .map((body) => drawArrowhead(picture, zoom, body));
}

/** Just ahead of the body, near the line through its middle. `clearance` is in pixels. */
export function drawArrowhead(picture: Picture, zoom: Zoom, body: readonly Cell[], clearance = 0): Sprite {
  const direction = numberAt(picture.nextDirections, body[0].site);
  const [aheadX, aheadY] = unitAlong(direction);
  const { scale, pixelRatio } = zoom;
  const pixels =
    clamp(scale * 1.25, 7 * pixelRatio, 13 * pixelRatio + scale / 4) * (body.length >= LARGE_BODY ? 1.5 : 1);
  const side = pixels / zoom.scale;
  const ahead = ({ x, y }: Cell): number => x * aheadX + y * aheadY;
  const aside = ({ x, y }: Cell): number => y * aheadX - x * aheadY;
  const middle = body.reduce((sum, cell) => sum + aside(cell), 0) / body.length;
  // A body is all of a piece, so some member always stands this near the line.
  const front = body
    .filter((cell) => Math.abs(aside(cell) - middle) < 0.8 + side / 2)
    .reduce((first, cell) => (ahead(cell) > ahead(first) ? cell : first));
  // The arrowhead goes beyond an organism that is in the way, so as not to hide it.
  const isInTheWay = has(picture.alive, front.site + DY[direction] * picture.stride + DX[direction]);
  const sitesAhead = (isInTheWay ? 1.5 : 0.5) * (Math.abs(aheadX) + Math.abs(aheadY));
  const reach = ahead(front) + sitesAhead + 0.6 * side + clearance / zoom.scale;
  const motif = arrowhead(
    zoom,
    direction,
    pixels,
    has(picture.moving, front.site) ? COLORS.pale : COLORS.coral,
  );
  const [x, y] = [reach * aheadX - middle * aheadY, reach * aheadY + middle * aheadX];
  return zoom.place(motif, [x + 0.5, y + 0.5], { move: moveAt(picture, front.site) });
}
