/** Where bodies have been, and where the selected organism is going. */
import { DX, DY, HEADINGS, type Rectangle } from '../../systems/index.ts';
import { type Picture } from '../session/picture.ts';
import type { Position } from './camera.ts';
import type { Figure, Mark } from './drawing.ts';
import { dot, leg, obstacle, ring } from './figures.ts';
import { COLORS, faded } from './palette.ts';
import type { Zoom } from './zoom.ts';

/** Trails are cut short to keep to this. */
const MOST_LEGS = 600;
const SHADES = 12;

/** Gold, thinner and darker with age. */
export function drawTrails(picture: Picture, zoom: Zoom, area: Rectangle, strength: number): Mark[] {
  const { legs, steps } = picture.trails;
  const shown = legs
    .flatMap(({ x, y, direction, age }) =>
      copiesIn(picture, area, [x + 0.5, y + 0.5]).map((at) => ({ at, direction, age })),
    )
    .slice(0, MOST_LEGS);
  const oldest = shown.length < MOST_LEGS ? steps : shown[MOST_LEGS - 1].age + 1;
  const widest = Math.min(Math.max(zoom.scale * 0.24, 1.5 * zoom.pixelRatio), 5 * zoom.pixelRatio);
  return shown.reverse().flatMap(({ at: [x, y], direction, age }) => {
    const shade = Math.ceil(SHADES * strength * (1 - age / oldest));
    if (shade === 0) return [];
    const share = shade / SHADES;
    const make = (): Figure =>
      leg(zoom, direction, widest * (0.45 + 0.55 * share), faded(COLORS.gold, 0.06 + 0.9 * share ** 1.3));
    // Rounded along the line, or a diagonal would wobble at a fractional scale.
    const slope = DX[direction] * DY[direction];
    const figure = zoom.figure(-1 - shade * HEADINGS - direction, make);
    return [{ figure, x: zoom.pixel(x), y: zoom.pixel(y - slope * x) + slope * zoom.pixel(x) }];
  });
}

/** White dots along its moves, an amber ring where it takes a break, and a cross where it dies. */
export function drawForecast(picture: Picture, zoom: Zoom, area: Rectangle): Mark[] {
  const { forecast } = picture;
  if (!forecast?.steps.some(({ direction }) => direction !== null)) return [];
  const { scale, pixelRatio } = zoom;
  const width = Math.min(Math.max(scale * 0.3, 2.5 * pixelRatio), 6 * pixelRatio);
  const dotsInAStep = zoom.shows('grid') ? [0.5, 0] : [0];
  const marks: Mark[] = [];
  const put = (figure: Figure, x: number, y: number): void => {
    for (const copy of copiesIn(picture, area, [x + 0.5, y + 0.5])) marks.push(zoom.mark(figure, copy));
  };
  forecast.steps.forEach(({ x, y, direction, recovering }, at) => {
    if (direction !== null)
      for (const back of dotsInAStep)
        put(dot(zoom, width, COLORS.white), x - back * DX[direction], y - back * DY[direction]);
    if (recovering && !forecast.steps[at - 1]?.recovering)
      put(ring(zoom, width * 1.5, width * 0.55, COLORS.amber), x, y);
    if (forecast.dies && at === forecast.steps.length - 1) put(obstacle(zoom), x, y);
  });
  return marks;
}

/** The places in an area where a position is drawn. On a torus there may be several. */
export function copiesIn({ size, wraps }: Picture, area: Rectangle, position: Position): Position[] {
  const [xs, ys] = position.map((along, axis) => {
    const [first, end] = [area[axis], area[axis] + area[axis + 2]];
    const copies = wraps ? [along - size, along, along + size] : [along];
    return copies.filter((copy) => copy >= first && copy < end);
  });
  return xs.flatMap((x) => ys.map((y): Position => [x, y]));
}
