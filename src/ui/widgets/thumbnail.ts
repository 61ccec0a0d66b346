import type { Pixels } from '../../render/still.ts';

/** Gives a canvas these pixels and their size, and does so again if a reset of the GPU wipes it. */
export function showPixels(canvas: HTMLCanvasElement, { data, width, height }: Pixels): HTMLCanvasElement {
  const paint = (): void => canvas.getContext('2d')?.putImageData(new ImageData(data, width), 0, 0);
  Object.assign(canvas, { width, height, oncontextrestored: paint });
  paint();
  return canvas;
}
