/** The small motifs of the look. Unless one says otherwise, its origin is the middle of a site. */
import { DX, DY, HEADINGS, turned, type Heading } from '../../systems/index.ts';
import { COUNTER_CLOCKWISE, type Look } from '../session/picture.ts';
import type { Position } from './camera.ts';
import { arc, box, line, type Motif, type Sprite, type Shape } from './drawing.ts';
import { COLORS, faded, mixColors } from './palette.ts';
import type { Zoom } from './zoom.ts';

/** A share of a site. */
export const TILE_ROUNDING = 0.22;
/** In pixels: a ring needs one on each side of its core. */
const SMALLEST_RING = 3;
const SMALLEST_WITH_SENSE = 18;
/** A glow is soft, so one small motif of each color and level of opacity is stretched to every size. */
const GLOW_RADIUS = 80;
const GLOW_LEVELS = 32;
const glows = new Map<string, Motif>();

export interface Appearance {
  /** `joining` is a newborn that a body takes in at the next Step. */
  readonly look: Look | 'joining';
  readonly color: string;
  /** As in a picture's compasses. */
  readonly compass?: number;
}

/**
 * Shape tells the looks apart without hue: tiles, discs for the newborn, and rings on a break.
 * The origin is the site's corner.
 */
export function organism(zoom: Zoom, appearance: Appearance, width: number, height: number): Motif {
  const { look, color, compass } = appearance;
  const { scale, curved } = zoom;
  const gap = !curved ? 0 : scale < 17 ? 1 : 2 * Math.round(scale / 22);
  const [near, far] = [gap >> 1, gap - (gap >> 1)];
  const rounding = !curved ? 0 : look === 'newborn' || look === 'joining' ? 0.5 : TILE_ROUNDING;
  const tile = (inset: number, fill: string): Shape => {
    const radius = Math.max(
      0,
      rounding * (Math.min(width, height) - gap) - inset * (rounding < 0.5 ? 0.7 : 1),
    );
    return box(near + inset, near + inset, width - far - inset, height - far - inset, radius, fill);
  };
  const core = { recovering: faded(color, 0.2), justIll: COLORS.cyan, joining: color }[look as string];
  const shapes = [tile(0, look === 'joining' && scale >= SMALLEST_RING ? COLORS.pink : color)];
  const rim = Math.max(1, Math.round(scale * (compass === undefined ? 0.19 : 0.12)));
  if (core && scale >= SMALLEST_RING) shapes.push(tile(rim, core));
  if (compass === undefined) return { shapes };
  const middle: Position = [(width + near - far) / 2, (height + near - far) / 2];
  const dark = look === 'recovering' ? mixColors(color, COLORS.white, 0.35) : faded(color, 0.14);
  return { shapes: [...shapes, ...needle(compass, middle, scale, dark)] };
}

/** An arrow along the heading, and a dot on the side that it will turn to. */
function needle(compass: number, middle: Position, side: number, color: string, weight = 0.09): Shape[] {
  const heading = compass % HEADINGS;
  const along = (...points: Position[]): Position[] => pointing(heading, middle, side, points);
  const width = Math.max(1.2, weight * side);
  const shapes = [
    line(along([-0.24, 0], [0.22, 0]), width, color),
    line(along([0.07, -0.17], [0.25, 0], [0.07, 0.17]), width, color),
  ];
  if (compass === heading || side < SMALLEST_WITH_SENSE) return shapes;
  return [...shapes, line(along([-0.16, compass & COUNTER_CLOCKWISE ? -0.24 : 0.24]), 0.19 * side, color)];
}

/** The selected site: white brackets, and its organism's compass in gold. It keeps a size that can be seen. */
export function cursor(zoom: Zoom, compass: number | undefined): Motif {
  return zoom.motif(`cursor ${compass}`, () => {
    const side = Math.max(zoom.scale, 9 * zoom.pixelRatio);
    const width = Math.max(zoom.lineWidth, zoom.pixelRatio);
    const [half, arm] = [Math.round(side / 2) + width / 2, side * 0.26];
    const brackets = (extra: number, color: string): Shape[] =>
      [0, 2, 4, 6].map((corner) => {
        const [x, y] = [DX[corner], DY[corner]];
        const points: Position[] = [
          [x * (half - arm), y * half],
          [x * half, y * half],
          [x * half, y * (half - arm)],
        ];
        return line(points, width + extra, color);
      });
    const shapes = [...brackets(width, COLORS.field), ...brackets(0, COLORS.white)];
    if (compass === undefined) return { shapes };
    // Where there is room, a rim of the organism's own color stays in sight.
    const reach = side * (zoom.shows('grid') ? 0.35 : 0.42);
    const dial = box(-reach, -reach, reach, reach, reach * 0.4, COLORS.field);
    return { shapes: [...shapes, dial, ...needle(compass, [0, 0], reach * 2.6, COLORS.gold, 0.12)] };
  });
}

/** The arrowhead that goes before a body. */
export function arrowhead(zoom: Zoom, direction: Heading, side: number, color: string): Motif {
  return zoom.motif(`arrowhead ${direction} ${side} ${color}`, () => {
    const points = pointing(direction, [0, 0], side, [
      [0.4, 0],
      [-0.3, 0.42],
      [-0.1, 0],
      [-0.3, -0.42],
    ]);
    const head = (radius: number, fill: string): Shape => ({ points, radius, color: fill, filled: true });
    return { shapes: [head(side * 0.05 + zoom.pixelRatio, COLORS.field), head(side * 0.05, color)] };
  });
}

/** What blocks a body: a cross, or a dot where there is no room for one. */
export function obstacle(zoom: Zoom): Motif {
  return zoom.motif('obstacle', () => {
    const { scale } = zoom;
    const side = Math.max(1, Math.round(scale / 2.5));
    const corner = -Math.ceil(side / 2);
    if (!zoom.shows('crosses'))
      return { shapes: [box(corner, corner, corner + side, corner + side, 0, COLORS.coral)] };
    const arms = (width: number, color: string): Shape[] =>
      [0, 2].map((heading) =>
        line(
          pointing(heading, [0, 0], scale, [
            [-0.32, 0],
            [0.32, 0],
          ]),
          width * scale,
          color,
        ),
      );
    return { shapes: [...arms(0.3, COLORS.field), ...arms(0.15, COLORS.coral)] };
  });
}

/** Where a path ends in death: an upright cross in the path's color, unlike the slanted coral one of an obstacle. */
export function grave(zoom: Zoom, color: string): Motif {
  return zoom.motif(`grave ${color}`, () => {
    const side = Math.max(zoom.scale * 0.8, 10 * zoom.pixelRatio);
    const bars: Position[][] = [
      [
        [0, -side / 2],
        [0, side / 2],
      ],
      [
        [-side / 3, -side / 6],
        [side / 3, -side / 6],
      ],
    ];
    const stroke = (width: number, ink: string): Shape[] => bars.map((bar) => line(bar, width * side, ink));
    return { shapes: [...stroke(0.45, COLORS.field), ...stroke(0.2, color)] };
  });
}

/** Some Steps of a path, which starts at the origin. */
export function leg(zoom: Zoom, direction: Heading, steps: number, width: number, color: string): Motif {
  const end: Position = [DX[direction] * steps * zoom.scale, DY[direction] * steps * zoom.scale];
  return { shapes: [line([[0, 0], end], width, color)] };
}

/** With a dark edge, so that it shows on anything. */
export function dot(zoom: Zoom, width: number, color: string): Motif {
  return zoom.motif(`dot ${width} ${color}`, () => ({
    shapes: [line([[0, 0]], width + 2 * zoom.pixelRatio, COLORS.field), line([[0, 0]], width, color)],
  }));
}

export function ring(zoom: Zoom, radius: number, width: number, color: string): Motif {
  const make = (): Motif => ({ shapes: [line(arc([0, 0], radius, 0, 1, 48), width, color)] });
  return zoom.motif(`ring ${radius} ${width} ${color}`, make, ((2 * radius) / zoom.scale) ** 2);
}

/** An oval of light, with its middle and its radii in sites. Its opacity is painted in, which halves its cost on Canvas. */
export function glow(
  zoom: Zoom,
  color: string,
  opacity: number,
  [x, y]: Position,
  [across, down]: Position,
): Sprite {
  const level = Math.ceil(opacity * GLOW_LEVELS);
  const motif = glows.get(color + level) ?? {
    shapes: [{ points: [[0, 0]], radius: GLOW_RADIUS, color, glows: level / GLOW_LEVELS }],
  };
  glows.set(color + level, motif);
  return {
    ...zoom.place(motif, [x - across, y - down]),
    stretch: [zoom.pixel(2 * across), zoom.pixel(2 * down)],
  };
}

export function unitAlong(heading: Heading): Position {
  const length = Math.hypot(DX[heading], DY[heading]);
  return [DX[heading] / length, DY[heading] / length];
}

/** Points given as shares of `side`, with x along `heading` and y clockwise of it. */
function pointing(heading: Heading, [x, y]: Position, side: number, points: readonly Position[]): Position[] {
  const [[aheadX, aheadY], [asideX, asideY]] = [unitAlong(heading), unitAlong(turned(heading, 2))];
  return points.map(([ahead, aside]) => [
    x + side * (ahead * aheadX + aside * asideX),
    y + side * (ahead * aheadY + aside * asideY),
  ]);
}
