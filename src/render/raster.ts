import { mixInks, type Ink } from './palette.ts';

/** How much of each pixel a shape covers, from 0 to 255, by y, then x. */
export interface Mask {
  readonly width: number;
  readonly height: number;
  readonly coverage: Uint8ClampedArray;
  /** Whether it covers every pixel in full. */
  readonly solid: boolean;
}

/** Pixels to draw on. Thousands of small marks cost far less here than as calls to a renderer. */
export class Raster {
  readonly data: Uint8ClampedArray<ArrayBuffer>;
  readonly pixels: Int32Array;
  private left = 0;
  private top = 0;
  private right: number;
  private bottom: number;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint8ClampedArray(width * height * 4);
    this.pixels = new Int32Array(this.data.buffer);
    this.right = width;
    this.bottom = height;
  }

  /** Keeps later drawing inside a box. */
  clipTo(left: number, top: number, right: number, bottom: number): void {
    this.left = Math.max(0, left);
    this.top = Math.max(0, top);
    this.right = Math.min(this.width, right);
    this.bottom = Math.min(this.height, bottom);
  }

  fill(left: number, top: number, right: number, bottom: number, ink: Ink): void {
    const { pixels, width } = this;
    const from = Math.max(left, this.left);
    const to = Math.min(right, this.right);
    const end = Math.min(bottom, this.bottom) * width;
    for (let row = Math.max(top, this.top) * width; row < end; row += width) {
      for (let at = row + from; at < row + to; at++) pixels[at] = ink;
    }
  }

  stamp({ width, height, coverage, solid }: Mask, left: number, top: number, ink: Ink): void {
    if (solid) return this.fill(left, top, left + width, top + height, ink);
    const { pixels } = this;
    const from = Math.max(0, this.left - left);
    const to = Math.min(width, this.right - left);
    const end = Math.min(height, this.bottom - top);
    for (let y = Math.max(0, this.top - top); y < end; y++) {
      const row = (top + y) * this.width + left;
      for (let x = from; x < to; x++) {
        const cover = coverage[y * width + x];
        if (cover === 255) pixels[row + x] = ink;
        else if (cover !== 0) pixels[row + x] = over(pixels[row + x], ink, cover);
      }
    }
  }

  /** Makes every pixel opaque, as if the drawing had been done on `ink`. */
  flattenOnto(ink: Ink): void {
    const { pixels } = this;
    for (let at = 0; at < pixels.length; at++) {
      const alpha = pixels[at] >>> 24;
      if (alpha !== 255) pixels[at] = alpha === 0 ? ink : mixInks(ink, pixels[at], alpha / 255);
    }
  }
}

function over(below: number, ink: Ink, cover: number): number {
  const alpha = cover + ((below >>> 24) * (255 - cover)) / 255;
  return (Math.round(alpha) << 24) | (mixInks(below, ink, cover / alpha) & 0xffffff);
}
