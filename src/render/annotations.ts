/** What the page lays over the field: the cursor, strokes on their way, the tool's preview and a puzzle's goals. */
import type { Point, Rectangle } from '../../systems/index.ts';
import { wrapped } from '../session/brush.ts';
import { siteIn, type Picture } from '../session/picture.ts';
import { boundsOf } from '../session/stamp.ts';
import { widened } from './clusters.ts';
import type { Motif, Sprite } from './drawing.ts';
import { cursor, ring } from './motifs.ts';
import { moveAt } from './organisms.ts';
import { outline } from './outline.ts';
import { COLORS } from './palette.ts';
import { pixelOf, Raster, rasterOf } from './raster.ts';
import type { Zoom } from './zoom.ts';

/** The most sites that one annotation gives sprites of their own. More are painted into one, by `motifOf`. */
export const MOST_SHAPED = 3000;

/** The items in an area, or so near that what is drawn for them may reach into it. The area may lie over a seam. */
export function inView<Item>(
  size: number,
  area: Rectangle,
  items: readonly Item[],
  siteOf: (item: Item) => Point,
): Item[] {
  const [left, top, width, height] = widened(area, 2);
  return items.filter((item) => {
    const [x, y] = siteOf(item);
    return wrapped(x - left, size) < width && wrapped(y - top, size) < height;
  });
}

export function drawCursor(zoom: Zoom, [x, y]: Point, compass?: number): Sprite {
  return zoom.place(cursor(zoom, compass), [x + 0.5, y + 0.5]);
}

/** Makes sprites glide with the organisms on some sites, if those all made the same move. */
export function glidingWith(picture: Picture, sites: readonly Point[], sprites: readonly Sprite[]): Sprite[] {
  const [first, ...others] = sites.map(([x, y]) => moveAt(picture, siteIn(picture, x, y)));
  const alike = others.every(
    (move) => move?.outcome === first?.outcome && move?.direction === first?.direction,
  );
  return sprites.map((sprite) => ({ ...sprite, move: alike ? first : undefined }));
}

const motifs = new WeakMap<object, Motif>();

/** Any number of sites as one motif, of one texel a site. It is painted once for each `owner`. */
export function motifOf(owner: object, sites: () => readonly Point[], color: string): Motif {
  const motif = motifs.get(owner) ?? sitesMotif(sites(), color);
  motifs.set(owner, motif);
  return motif;
}

export function sitesMotif(sites: readonly Point[], color: string): Motif {
  const raster = new Raster(sites.length > 0 ? boundsOf(sites) : [0, 0, 0, 0]);
  const pixel = pixelOf(color);
  const { pixels, left, top, width } = raster;
  for (const site of sites) pixels[(site[1] - top) * width + site[0] - left] = pixel;
  return { raster };
}

export function drawSites(zoom: Zoom, motif: Motif, alpha = 1, [x, y]: Point = [0, 0]): Sprite[] {
  const { left, top, width, height } = rasterOf(motif);
  const [cornerX, cornerY, ...stretch] = zoom.box([x + left, y + top, width, height]);
  return width === 0 ? [] : [{ motif, x: cornerX, y: cornerY, stretch, alpha }];
}

export function drawContour(zoom: Zoom, sites: readonly Point[], color: string, distance = 0): Sprite[] {
  const cells = sites.map(([x, y]) => ({ x, y }));
  return outline(zoom, cells, { color, width: Math.round(1.5 * zoom.pixelRatio), distance });
}

export function drawRing(zoom: Zoom, [x, y]: Point, color: string): Sprite[] {
  const radius = Math.round(0.62 * zoom.scale);
  return [
    ring(zoom, radius, 3.5 * zoom.pixelRatio, COLORS.field),
    ring(zoom, radius, 1.8 * zoom.pixelRatio, color),
  ].map((motif) => zoom.place(motif, [x + 0.5, y + 0.5]));
}

/** Its line runs just inside it, so that it shows at the edge of the field too. */
export function drawRectangle(
  zoom: Zoom,
  sites: Rectangle,
  color: string,
  look: 'tinted' | 'dashed',
): Sprite[] {
  const [left, top, width, height] = zoom.box(sites);
  const line = Math.round(1.5 * zoom.pixelRatio);
  const dashesAlong = (length: number): Point[] => {
    const count = look === 'dashed' ? Math.min(80, Math.ceil(length / (8 * line))) : 1;
    const each = length / (2 * count - 1);
    return Array.from({ length: count }, (_, dash) => [Math.round(2 * dash * each), Math.round(each)]);
  };
  return [
    ...(look === 'tinted' ? [zoom.fill(color, left, top, width, height, 0.1)] : []),
    ...dashesAlong(width).flatMap(([from, length]) =>
      [top, top + height - line].map((y) => zoom.fill(color, left + from, y, length, line)),
    ),
    ...dashesAlong(height).flatMap(([from, length]) =>
      [left, left + width - line].map((x) => zoom.fill(color, x, top + from, line, length)),
    ),
  ];
}
