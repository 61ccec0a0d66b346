import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import type { Figure, Mark } from './drawing.ts';
import { offsetOf, type Motion } from './glide.ts';
import { rasterOf, type Raster } from './raster.ts';

/** A list of marks as Pixi sprites. The sprites and their textures last until it is given another list. */
export class Layer {
  readonly root = new Container();
  private readonly sprites: Sprite[] = [];
  private marks: readonly Mark[] = [];
  private textures = new Map<Figure, Texture>();
  /** Those that only the list before this one used. */
  private spare = new Map<Figure, Texture>();

  show(marks: readonly Mark[], motion: Motion, scale: number): void {
    const changed = marks !== this.marks;
    if (changed) this.replace(marks);
    marks.forEach(({ figure, x, y, stretch, move }, at) => {
      if (!changed && !move) return;
      const { left, top } = stretch ? { left: 0, top: 0 } : rasterOf(figure);
      // By whole pixels, which keeps a body rigid and crisp.
      const [dx, dy] = offsetOf(move, motion).map((sites) => Math.round(sites * scale));
      this.sprites[at].position.set(x + left + dx, y + top + dy);
    });
  }

  dispose(): void {
    for (const sprite of this.sprites) sprite.destroy();
    for (const texture of [...this.textures.values(), ...this.spare.values()]) texture.destroy(true);
  }

  private replace(marks: readonly Mark[]): void {
    const { sprites, root, textures: last, spare } = this;
    const textures = new Map<Figure, Texture>();
    for (const { figure } of marks) {
      const known = last.get(figure) ?? spare.get(figure);
      if (known) textures.set(figure, known);
      last.delete(figure);
      spare.delete(figure);
    }
    marks.forEach(({ figure, stretch, alpha = 1 }, at) => {
      const sprite = (sprites[at] ??= new Sprite());
      const texture = textures.get(figure) ?? textureOf(rasterOf(figure), spare);
      textures.set(figure, texture);
      sprite.texture = texture;
      sprite.alpha = alpha;
      sprite.scale.set(stretch ? stretch[0] / texture.width : 1, stretch ? stretch[1] / texture.height : 1);
      if (!sprite.parent) root.addChild(sprite);
    });
    for (const sprite of root.children.length > marks.length ? root.removeChildren(marks.length) : [])
      (sprite as Sprite).texture = Texture.EMPTY;
    for (const texture of spare.values()) texture.destroy(true);
    [this.marks, this.textures, this.spare] = [marks, textures, last];
  }
}

/** By way of a canvas, the one source that both renderers keep up with. A crowd's is large, so it is used again. */
function textureOf({ width, height, data, ground }: Raster, spare: Map<Figure, Texture>): Texture {
  const alike =
    ground &&
    [...spare].find(([{ raster }]) => raster?.ground && raster.width === width && raster.height === height);
  if (alike) spare.delete(alike[0]);
  const texture = alike
    ? alike[1]
    : new Texture({ source: new CanvasSource({ width, height, scaleMode: 'nearest' }) });
  const canvas = texture.source.resource as HTMLCanvasElement;
  canvas.getContext('2d', { alpha: !ground })?.putImageData(new ImageData(data, width), 0, 0);
  texture.source.update();
  return texture;
}
