import type { Coloring } from '../../render/coloring.ts';
import type { Pixels } from '../../render/still.ts';
import { paintThumbnail } from '../../render/thumbnail.ts';
import type { Picture } from '../../session/picture.ts';

const shown = new WeakMap<HTMLCanvasElement, Pixels>();

/** Fills a square canvas with the whole field. Set `canvas.width` first: it decides the resolution. */
export function drawThumbnail(canvas: HTMLCanvasElement, picture: Picture, coloring?: Coloring): void {
  showPixels(canvas, paintThumbnail(picture, canvas.width, coloring));
}

/** Of a canvas that `drawThumbnail` has filled. */
export function copyOfThumbnail(canvas: HTMLCanvasElement): HTMLCanvasElement {
  return showPixels(canvas.cloneNode() as HTMLCanvasElement, shown.get(canvas)!);
}

/** The pixels are kept, since a reset of the GPU wipes a canvas. */
export function showPixels(canvas: HTMLCanvasElement, pixels: Pixels): HTMLCanvasElement {
  const { data, width } = pixels;
  const paint = (): void => canvas.getContext('2d')?.putImageData(new ImageData(data, width), 0, 0);
  shown.set(canvas, pixels);
  canvas.width = canvas.height = width;
  canvas.oncontextrestored = paint;
  paint();
  return canvas;
}
