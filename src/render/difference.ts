/** Two futures on one field: who is alive in only one of them, and who in both. */
import { has, type Rectangle } from '../../systems/index.ts';
import { wrapped } from '../session/brush.ts';
import { siteIn, type Picture } from '../session/picture.ts';
import type { Sprite } from './drawing.ts';
import { FUTURE_COLORS } from './palette.ts';
import { pixelOf, Raster } from './raster.ts';
import type { Zoom } from './zoom.ts';

const [THIS, OTHER, BOTH] = [FUTURE_COLORS.this, FUTURE_COLORS.other, FUTURE_COLORS.both].map(pixelOf);

/** Where a pixel holds several sites, any that differs shows. `area` may reach over the seam of a torus. */
export function drawDifference(picture: Picture, other: Picture, zoom: Zoom, area: Rectangle): Sprite[] {
  const { size } = picture;
  const [left, top, width, height] = area;
  const [x, y, ...stretch] = zoom.box(area);
  const [across, down] = [Math.min(width, stretch[0]), Math.min(height, stretch[1])];
  if (across === 0 || down === 0) return [];
  const raster = new Raster([0, 0, across, down]);
  const columns = Int32Array.from({ length: width }, (_, column) => wrapped(left + column, size));
  for (let row = 0; row < height; row++) {
    const west = siteIn(picture, 0, wrapped(top + row, size));
    const rowStart = Math.floor((row * down) / height) * across;
    for (let column = 0; column < width; column++) {
      const here = has(picture.alive, west + columns[column]);
      const there = has(other.alive, west + columns[column]);
      if (!here && !there) continue;
      const at = rowStart + Math.floor((column * across) / width);
      if (here !== there) raster.pixels[at] = here ? THIS : OTHER;
      else raster.pixels[at] ||= BOTH;
    }
  }
  return [{ motif: { raster }, x, y, stretch }];
}
