import type { Coloring } from '../../render/coloring.ts';
import { paintThumbnail } from '../../render/thumbnail.ts';
import type { Picture } from '../../session/picture.ts';

/** Fills a square canvas with the whole field. Set `canvas.width` first: it decides the resolution. */
export function drawThumbnail(canvas: HTMLCanvasElement, picture: Picture, coloring?: Coloring): void {
  const { data, width } = paintThumbnail(picture, canvas.width, coloring);
  canvas.width = canvas.height = width;
  canvas.getContext('2d')?.putImageData(new ImageData(data, width), 0, 0);
}
