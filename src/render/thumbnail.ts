import { countSites, forEachSite } from '../../systems/index.ts';
import { DEFAULT_VIEW } from '../formats/view.ts';
import { LOOKS, pointIn, type Picture } from '../session/picture.ts';
import { colorOf, ORGANISM_COLORS, type Coloring } from './coloring.ts';
import { paintPicture, type Pixels } from './still.ts';
import { SMALLEST_CELL, Zoom } from './zoom.ts';

/** Organisms too small for a shape are drawn larger, until together they would cover this share of the thumbnail. */
const LEAST_COVER = 0.03;
/** A share of the thumbnail's side. */
const LARGEST_DOT = 1 / 56;
/** A thumbnail is shown at about half its size, so its lines are drawn as for a sharp screen. */
const PIXEL_RATIO = 2;

/** The whole field, about `side` pixels across. */
export function paintThumbnail(picture: Picture, side: number, coloring: Coloring = DEFAULT_VIEW): Pixels {
  const raster = paintPicture(picture, coloring, side / picture.size, PIXEL_RATIO);
  const zoom = Zoom.of(raster.width / picture.size, PIXEL_RATIO);
  const dot = Math.round(side * Math.min(LARGEST_DOT, Math.sqrt(LEAST_COVER / countSites(picture.alive))));
  if (zoom.scale >= SMALLEST_CELL || dot <= Math.ceil(zoom.scale)) return raster;
  for (const look of LOOKS) {
    const color = colorOf(picture, coloring, look);
    forEachSite(picture.looks[look], (site) => {
      const [x, y] = pointIn(picture, site).map((along) => zoom.pixel(along + 0.5) - (dot >> 1));
      raster.drawSprites([
        zoom.fill(ORGANISM_COLORS[typeof color === 'number' ? color : color(site)], x, y, dot, dot),
      ]);
    });
  }
  return raster;
}
