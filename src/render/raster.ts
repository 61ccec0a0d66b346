/** Turns motifs into pixels. It needs no DOM, so the stage's textures and every export come from it alike. */
import type { Rectangle } from '../../systems/index.ts';
import { glowAt, type Motif, type Sprite, type Shape } from './drawing.ts';

/** RGBA by y, then x, not premultiplied. `left` and `top` place it among the sprites or shapes drawn on it. */
export class Raster {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
  readonly pixels: Int32Array;

  /** With a `ground` it is opaque, and else it starts transparent. */
  constructor(
    bounds: Rectangle,
    readonly ground?: string,
  ) {
    [this.left, this.top, this.width, this.height] = bounds;
    this.data = new Uint8ClampedArray(4 * this.width * this.height);
    this.pixels = new Int32Array(this.data.buffer);
    if (ground) this.pixels.fill(pixelOf(ground));
  }

  drawSprites(sprites: readonly Sprite[]): this {
    for (const sprite of sprites) {
      if (sprite.stretch || sprite.alpha !== undefined) this.drawSprite(sprite);
      else this.drawMotif(sprite.motif, sprite.x, sprite.y);
    }
    return this;
  }

  /** As `drawSprite`, but faster: a crowd takes tens of thousands of these at every Step. */
  drawMotif(motif: Motif, atX: number, atY: number): void {
    const { pixels, width, height } = this;
    const { pixels: source, width: across, height: down, left: cornerX, top: cornerY } = rasterOf(motif);
    const left = atX + cornerX - this.left;
    const top = atY + cornerY - this.top;
    const first = Math.max(0, -left);
    const length = Math.min(across, width - left) - first;
    for (let y = Math.max(0, -top), end = Math.min(down, height - top); y < end; y++) {
      let to = (top + y) * width + left + first;
      for (let from = y * across + first, last = from + length; from < last; from++, to++) {
        const cover = source[from] >>> 24;
        if (cover === 255) pixels[to] = source[from];
        else if (cover !== 0) pixels[to] = over(pixels[to], source[from], cover);
      }
    }
  }

  drawShape(shape: Shape): void {
    const { pixels, width } = this;
    const color = pixelOf(shape.color);
    const [left, top, across, down] = boundsOfShape(shape);
    for (let y = top; y < top + down; y++) {
      const row = (y - this.top) * width - this.left;
      for (let x = left; x < left + across;) {
        const distance = distanceTo(shape, x + 0.5, y + 0.5);
        const cover = shape.glows
          ? shape.glows * glowAt(1 + distance / shape.radius)
          : Math.min(1, 0.5 - distance);
        // Pixels this far from the edge are all alike, so the cost follows the outline and not the area.
        const run = shape.glows ? 1 : Math.max(1, Math.floor(Math.abs(distance)));
        const end = Math.min(x + run, left + across);
        if (cover >= 1) pixels.fill(color, row + x, row + end);
        else if (cover > 0) pixels[row + x] = over(pixels[row + x], color, Math.round(255 * cover));
        x = end;
      }
    }
  }

  private drawSprite(sprite: Sprite): void {
    const { pixels, width, height } = this;
    const { stretch, alpha = 1 } = sprite;
    const source = rasterOf(sprite.motif);
    const left = sprite.x + (stretch ? 0 : source.left) - this.left;
    const top = sprite.y + (stretch ? 0 : source.top) - this.top;
    const across = stretch ? stretch[0] : source.width;
    const down = stretch ? stretch[1] : source.height;
    const [first, end] = [Math.max(0, -left), Math.min(across, width - left)];
    for (let y = Math.max(0, -top); y < Math.min(down, height - top); y++) {
      const from = (stretch ? Math.floor(((y + 0.5) * source.height) / down) : y) * source.width;
      const row = (top + y) * width + left;
      for (let x = first; x < end; x++) {
        const color = source.pixels[from + (stretch ? Math.floor(((x + 0.5) * source.width) / across) : x)];
        const cover = ((color >>> 24) * alpha) | 0;
        if (cover === 255) pixels[row + x] = color;
        else if (cover > 0) pixels[row + x] = over(pixels[row + x], color, cover);
      }
    }
  }
}

export function rasterOf(motif: Motif): Raster {
  if (motif.raster) return motif.raster;
  const { sprites = [], shapes = [] } = motif;
  const raster = new Raster(boundsOfMotif(motif));
  raster.drawSprites(sprites);
  for (const shape of shapes) raster.drawShape(shape);
  return (motif.raster = raster);
}

/** Found without painting it. */
export function boundsOfMotif({ raster, bounds, sprites = [], shapes = [] }: Motif): Rectangle {
  if (raster) return [raster.left, raster.top, raster.width, raster.height];
  return bounds ?? boundsAround([...sprites.map(boundsOfSprite), ...shapes.map(boundsOfShape)]);
}

export function boundsOfSprite({ motif, x, y, stretch }: Sprite): Rectangle {
  if (stretch) return [x, y, ...stretch];
  const [left, top, width, height] = boundsOfMotif(motif);
  return [x + left, y + top, width, height];
}

/** The same picture as motifs that do not overlap, each within a square of `side` pixels. Empty squares have none. */
export function cutUp(sprites: readonly Sprite[], side: number): Motif[] {
  const squares = new Map<number, { sprites: Sprite[]; parts: Rectangle[] }>();
  for (const sprite of sprites) {
    const [left, top, width, height] = boundsOfSprite(sprite);
    for (let y = side * Math.floor(top / side); y < top + height; y += side) {
      for (let x = side * Math.floor(left / side); x < left + width; x += side) {
        const key = y * 2 ** 16 + x;
        const square = squares.get(key) ?? { sprites: [], parts: [] };
        const [fromX, fromY] = [Math.max(x, left), Math.max(y, top)];
        square.sprites.push(sprite);
        square.parts.push([
          fromX,
          fromY,
          Math.min(x + side, left + width) - fromX,
          Math.min(y + side, top + height) - fromY,
        ]);
        squares.set(key, square);
      }
    }
  }
  return [...squares.values()].map((square) => ({
    sprites: square.sprites,
    bounds: boundsAround(square.parts),
  }));
}

/** A `#rrggbb` color as opaque RGBA bytes, read as one little-endian number. */
export function pixelOf(color: string): number {
  const rgb = Number.parseInt(color.slice(1), 16);
  return (0xff << 24) | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/** `cover` is from 1 to 255. */
export function over(below: number, color: number, cover: number): number {
  if (below === 0) return (cover << 24) | (color & 0xffffff);
  const isOpaque = below >>> 24 === 255;
  const alpha = isOpaque ? 255 : (cover + ((below >>> 24) * (255 - cover)) / 255 + 0.5) | 0;
  const weight = isOpaque ? cover + (cover >> 7) : ((256 * cover) / alpha) | 0;
  const redAndBlue = ((below & 0xff00ff) * (256 - weight) + (color & 0xff00ff) * weight + 0x800080) >>> 8;
  const green = ((below & 0xff00) * (256 - weight) + (color & 0xff00) * weight + 0x8000) >>> 8;
  return (alpha << 24) | (redAndBlue & 0xff00ff) | (green & 0xff00);
}

function boundsOfShape({ points, radius }: Shape): Rectangle {
  return boundsAround(points.map(([x, y]) => [x - radius, y - radius, 2 * radius, 2 * radius]));
}

function boundsAround(parts: readonly Rectangle[]): Rectangle {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const part of parts) {
    left = Math.min(left, Math.floor(part[0]));
    top = Math.min(top, Math.floor(part[1]));
    right = Math.max(right, Math.ceil(part[0] + part[2]));
    bottom = Math.max(bottom, Math.ceil(part[1] + part[3]));
  }
  return [left, top, right - left, bottom - top];
}

/** Negative inside the shape. */
function distanceTo({ points, radius, filled }: Shape, x: number, y: number): number {
  let nearest = Infinity;
  let inside = false;
  let from = points[filled ? points.length - 1 : 0];
  for (const to of points) {
    const dx = to[0] - from[0];
    const dy = to[1] - from[1];
    const offX = x - from[0];
    const offY = y - from[1];
    const share = Math.max(0, Math.min(1, (offX * dx + offY * dy) / (dx * dx + dy * dy) || 0));
    nearest = Math.min(nearest, (offX - share * dx) ** 2 + (offY - share * dy) ** 2);
    if (filled && from[1] > y !== to[1] > y && offX < (dx * offY) / dy) inside = !inside;
    from = to;
  }
  return (inside ? -1 : 1) * Math.sqrt(nearest) - radius;
}
