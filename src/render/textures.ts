import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import type { Raster } from './raster.ts';

/** What is kept of the textures that are out of use, in case their motifs come back. */
const MOST_IDLE = { textures: 800, pixels: 8_000_000 };

interface KeptTexture {
  readonly texture: Texture;
  readonly source: CanvasSource;
  /** Its canvas's size, and whether that is opaque. Any raster of the same kind fits on it. */
  readonly kind: string;
  usedAt: number;
}

/** Rasters as Pixi textures, by way of canvases: the one source that both renderers keep up with. */
export class Textures {
  /** Least recently used first. */
  private readonly entries = new Map<Raster, KeptTexture>();
  private time = 0;

  /** `onCleared` is called for each canvas that a reset of the GPU has wiped. */
  constructor(private readonly onCleared: () => void) {}

  /** A texture for each raster. Those that were given out before may be painted over or destroyed. */
  use(rasters: readonly Raster[]): Texture[] {
    const { entries } = this;
    const time = ++this.time;
    for (const raster of rasters) {
      const entry = entries.get(raster);
      if (!entry || entry.usedAt === time) continue;
      entry.usedAt = time;
      entries.delete(raster);
      entries.set(raster, entry);
    }
    const spares = this.spares();
    const textures = rasters.map((raster) => (entries.get(raster) ?? this.add(raster, spares)).texture);

    const idle = [...entries].filter(([, { usedAt }]) => usedAt < time).reverse();
    let pixels = 0;
    idle.forEach(([raster, { texture, source }], count) => {
      pixels += source.width * source.height;
      if (count < MOST_IDLE.textures && pixels <= MOST_IDLE.pixels) return;
      entries.delete(raster);
      texture.destroy(true);
    });
    return textures;
  }

  dispose(): void {
    for (const { texture } of this.entries.values()) texture.destroy(true);
  }

  private add(raster: Raster, spares: Map<string, Raster[]>): KeptTexture {
    const { width, height, data, ground } = raster;
    const [across, down] = [roomFor(width), roomFor(height)];
    const kind = `${across} ${down} ${ground}`;
    const spare = spares.get(kind)?.shift();
    const source = spare
      ? this.take(spare)
      : new CanvasSource({ width: across, height: down, scaleMode: 'nearest' });
    const canvas = source.resource as HTMLCanvasElement;
    canvas.oncontextrestored = this.onCleared;
    canvas.getContext('2d', { alpha: !ground })?.putImageData(new ImageData(data, width), 0, 0);
    source.update();
    const entry = {
      texture: new Texture({ source, frame: new Rectangle(0, 0, width, height) }),
      source,
      kind,
      usedAt: this.time,
    };
    this.entries.set(raster, entry);
    return entry;
  }

  /**
   * By kind, the rasters whose canvases may be painted over, since making one costs far more than painting it. A motif
   * that comes back at every other Step keeps its own.
   */
  private spares(): Map<string, Raster[]> {
    const spares = new Map<string, Raster[]>();
    for (const [raster, { kind, usedAt }] of this.entries) {
      if (this.time - usedAt < (raster.ground ? 1 : 2)) continue;
      if (!spares.has(kind)) spares.set(kind, []);
      spares.get(kind)!.push(raster);
    }
    return spares;
  }

  private take(raster: Raster): CanvasSource {
    const { texture, source } = this.entries.get(raster)!;
    this.entries.delete(raster);
    texture.destroy();
    return source;
  }
}

/** A power of two, up to the size from which that would waste too much. */
function roomFor(length: number): number {
  return length > 256 ? 128 * Math.ceil(length / 128) : Math.max(32, 2 ** Math.ceil(Math.log2(length)));
}
