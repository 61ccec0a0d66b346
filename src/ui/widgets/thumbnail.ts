import { countSites, forEachSite } from '../../../systems/index.ts';
import { DEFAULT_VIEW } from '../../formats/view.ts';
import { coatsOf, type Coloring } from '../../render/coloring.ts';
import { INKS } from '../../render/palette.ts';
import { paintPicture } from '../../render/pixels.ts';
import { Raster } from '../../render/raster.ts';
import { pointIn, type Picture } from '../../session/picture.ts';

/** Small organisms are drawn larger until together they would cover this share of the thumbnail. */
const LEAST_COVER = 0.03;
/** A share of the thumbnail's side. */
const LARGEST_DOT = 1 / 56;

/** Fills a square canvas with the whole field. Set `canvas.width` first: it decides the resolution. */
export function drawThumbnail(
  canvas: HTMLCanvasElement,
  picture: Picture,
  coloring: Coloring = DEFAULT_VIEW,
): void {
  const side = canvas.width;
  const scale = side / picture.size;
  const dot = Math.round(side * Math.min(LARGEST_DOT, Math.sqrt(LEAST_COVER / countSites(picture.alive))));
  const { data, width } =
    dot > Math.ceil(scale)
      ? paintEnlarged(picture, coloring, side, dot)
      : paintPicture(picture, coloring, scale);
  canvas.width = canvas.height = width;
  canvas.getContext('2d')?.putImageData(new ImageData(data, width), 0, 0);
}

function paintEnlarged(picture: Picture, coloring: Coloring, side: number, dot: number): Raster {
  const { size } = picture;
  const raster = new Raster(side, side);
  const cornerOf = (along: number): number => Math.round(((along + 0.5) * side) / size - dot / 2);
  raster.pixels.fill(INKS.field);
  for (const { sites, ink } of coatsOf(picture, coloring)) {
    forEachSite(sites, (site) => {
      const [left, top] = pointIn(picture, site).map(cornerOf);
      raster.fill(left, top, left + dot, top + dot, typeof ink === 'number' ? ink : ink(site));
    });
  }
  return raster;
}
