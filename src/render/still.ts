/** Pictures for thumbnails and files. They need no DOM. */
import type { Rectangle } from '../../systems/index.ts';
import type { View } from '../formats/view.ts';
import type { Picture } from '../session/picture.ts';
import { clamp } from './camera.ts';
import type { Coloring } from './coloring.ts';
import { MOST_SITES_ACROSS_A_DOT } from './dots.ts';
import { drawField } from './field.ts';
import { COLORS } from './palette.ts';
import { Raster } from './raster.ts';
import { Zoom } from './zoom.ts';

/** Opaque RGBA, by y, then x. */
export type Pixels = Pick<Raster, 'width' | 'height' | 'data'>;

/** The whole field as the stage draws it at `scale` pixels a site, which may be a fraction. */
export function paintPicture(picture: Picture, coloring: Coloring, scale: number, pixelRatio = 1): Raster {
  const { size } = picture;
  const side = Math.max(Math.round(size * scale), Math.ceil(size / MOST_SITES_ACROSS_A_DOT));
  return paintArea(picture, coloring, Zoom.of(side / size, pixelRatio), [0, 0, size, size]);
}

/** The square that the camera looks at, about `side` pixels across, with a whole number of pixels to a site. */
export function paintStill(picture: Picture, view: View, side: number): Pixels {
  const area = squareInView(picture.size, view);
  return paintArea(picture, view, Zoom.of(Math.max(1, Math.round(side / area[2]))), area);
}

export function squareInView(size: number, view: View): Rectangle {
  const camera = view.camera ?? { x: 0, y: 0, span: size };
  const span = Math.min(size, Math.ceil(camera.span));
  const [x, y] = [camera.x, camera.y].map((center) => clamp(Math.round(center - span / 2), 0, size - span));
  return [x, y, span, span];
}

function paintArea(picture: Picture, { colors, simplified }: Coloring, zoom: Zoom, area: Rectangle): Raster {
  const sprites = drawField(picture, { colors, simplified, zoom, area });
  return new Raster(zoom.box(area), COLORS.field).drawSprites(sprites);
}
