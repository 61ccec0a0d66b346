import { CanvasSource, Sprite, Texture, type SCALE_MODE } from 'pixi.js';
import { Raster } from './raster.ts';

/** A raster shown as a sprite. It goes by way of a canvas, the one source that both renderers keep up with. */
export class Layer {
  readonly sprite = new Sprite();
  private raster: Raster | null = null;
  private source: CanvasSource | null = null;

  constructor(private readonly scaleMode: SCALE_MODE) {}

  paint(width: number, height: number, draw: (raster: Raster) => void): void {
    let { raster, source } = this;
    if (!source || raster?.width !== width || raster.height !== height) {
      this.release();
      raster = this.raster = new Raster(width, height);
      source = this.source = new CanvasSource({ width, height, scaleMode: this.scaleMode });
      this.sprite.texture = new Texture({ source });
    }
    draw(raster);
    source.context2D.putImageData(new ImageData(raster.data, width), 0, 0);
    source.update();
  }

  /** Stretches it over a square. */
  cover(left: number, top: number, side: number): void {
    this.sprite.position.set(left, top);
    this.sprite.setSize(side);
  }

  release(): void {
    if (this.source) this.sprite.texture.destroy(true);
    this.raster = this.source = null;
  }
}
