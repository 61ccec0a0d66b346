/** Where bodies have been, and where the selected organism is going. */
import { DX, DY, type Rectangle } from '../../systems/index.ts';
import type { Leg, Picture } from '../session/picture.ts';
import { widened } from './clusters.ts';
import { copiesIn } from './copies.ts';
import type { Motif, Sprite } from './drawing.ts';
import { dot, grave, leg, ring } from './motifs.ts';
import { COLORS, faded } from './palette.ts';
import type { Zoom } from './zoom.ts';

/** A straight stretch of one shade is one sprite, so from afar there are fewer shades. */
const SHADES = { near: 12, far: 5 };
const LONGEST_STRETCH = 7;

/** Gold, thinner and darker with age. */
export function drawTrails(picture: Picture, zoom: Zoom, area: Rectangle, strength: number): Sprite[] {
  const { legs, steps } = picture.trails;
  const shades = zoom.shows('crosses') ? SHADES.near : SHADES.far;
  const stretches: (Leg & { length: number; shade: number })[] = [];
  for (const { x, y, direction, age } of legs) {
    const shade = Math.ceil(shades * strength * (1 - age / steps));
    const later = stretches.at(-1);
    const joins =
      later?.shade === shade &&
      later.direction === direction &&
      later.length < LONGEST_STRETCH &&
      later.x === x + DX[direction] &&
      later.y === y + DY[direction];
    if (joins) stretches.pop();
    if (shade > 0) stretches.push({ x, y, direction, age, shade, length: joins ? later.length + 1 : 1 });
  }
  const widest = Math.min(Math.max(zoom.scale * 0.26, 1.5 * zoom.pixelRatio), 5 * zoom.pixelRatio);
  const reach = widened(area, LONGEST_STRETCH);
  stretches.sort((a, b) => a.shade - b.shade);
  return stretches.flatMap(({ direction, length, shade, ...from }) => {
    const share = shade / shades;
    const motif = zoom.motif(`leg ${direction} ${length} ${shade}`, () =>
      leg(
        zoom,
        direction,
        length,
        widest * (0.45 + 0.55 * share),
        faded(COLORS.gold, 0.06 + 0.9 * share ** 1.3),
      ),
    );
    // Rounded along the line, or a diagonal would wobble at a fractional scale.
    const slope = DX[direction] * DY[direction];
    return copiesIn(picture, reach, [from.x + 0.5, from.y + 0.5]).map(([x, y]) => ({
      motif,
      x: zoom.pixel(x),
      y: zoom.pixel(y - slope * x) + slope * zoom.pixel(x),
    }));
  });
}

/** White dots along its moves, an amber ring where it takes a break, and a cross where it dies. */
export function drawForecast(picture: Picture, zoom: Zoom, area: Rectangle): Sprite[] {
  const { forecast } = picture;
  if (!forecast?.steps.some(({ direction }) => direction !== null)) return [];
  const { scale, pixelRatio } = zoom;
  const width = Math.min(Math.max(scale * 0.3, 3 * pixelRatio), 6 * pixelRatio);
  const dotsInAStep = zoom.shows('grid') ? [0.5, 0] : [0];
  const sprites: Sprite[] = [];
  const put = (motif: Motif, x: number, y: number): void => {
    for (const copy of copiesIn(picture, area, [x + 0.5, y + 0.5])) sprites.push(zoom.place(motif, copy));
  };
  forecast.steps.forEach(({ x, y, direction, recovering }, at) => {
    if (direction !== null)
      for (const back of dotsInAStep)
        put(dot(zoom, width, COLORS.white), x - back * DX[direction], y - back * DY[direction]);
    if (recovering && !forecast.steps[at - 1]?.recovering)
      put(ring(zoom, width * 1.5, width * 0.55, COLORS.amber), x, y);
    if (forecast.dies && at === forecast.steps.length - 1) put(grave(zoom, COLORS.white), x, y);
  });
  return sprites;
}
