import type { View } from '../formats/view.ts';
import type { Picture } from '../session/picture.ts';
import { paintCells } from './cells.ts';
import { INKS } from './palette.ts';
import { paintPicture, type Pixels } from './pixels.ts';
import { Raster } from './raster.ts';

/** The square that the camera looks at, about `side` pixels across, with a whole number of pixels to a site. */
export function paintStill(picture: Picture, view: View, side: number): Pixels {
  const { size } = picture;
  const { camera } = view;
  const span = camera ? Math.min(size, Math.ceil(camera.span)) : size;
  const scale = Math.max(1, Math.round(side / span));
  if (!camera || span === size) return paintPicture(picture, view, scale);

  const [left, top] = [camera.x, camera.y].map(
    (center) => -scale * Math.max(0, Math.min(size - span, Math.round(center - span / 2))),
  );
  const raster = new Raster(span * scale, span * scale);
  paintCells(raster, picture, { left, top, scale }, view);
  raster.flattenOnto(INKS.field);
  return { width: raster.width, height: raster.height, data: raster.data };
}
