import type { Picture } from '../session/picture.ts';
import { paintCells } from './cells.ts';
import type { Coloring } from './coloring.ts';
import { MOST_SITES_ACROSS_A_DOT, paintDots } from './dots.ts';
import { INKS } from './palette.ts';
import { Raster } from './raster.ts';

/** Opaque RGBA, by y, then x. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** The whole field as the stage draws it at `scale` pixels a site, which may be a fraction. It needs no DOM. */
export function paintPicture(picture: Picture, coloring: Coloring, scale: number): Pixels {
  const { size } = picture;
  const side = Math.max(Math.round(size * scale), Math.ceil(size / MOST_SITES_ACROSS_A_DOT));
  const raster = new Raster(side, side);
  if (side <= size) paintDots(raster, picture, coloring);
  else paintCells(raster, picture, { left: 0, top: 0, scale: side / size }, coloring);
  raster.flattenOnto(INKS.field);
  return { width: side, height: side, data: raster.data };
}
