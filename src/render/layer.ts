import { Container, Sprite as PixiSprite, Texture } from 'pixi.js';
import type { Sprite } from './drawing.ts';
import { offsetOf, type Motion } from './glide.ts';
import { rasterOf } from './raster.ts';
import { Textures } from './textures.ts';

/** A pool keeps twice as many sprites as are shown, and so many more, since the next Step may need them again. */
export const SPARE_SPRITES = 500;

/** A list of sprites on the screen. Until it is given another list, it only moves those that glide. */
export class Layer {
  readonly root = new Container();
  private readonly pool: PixiSprite[] = [];
  private readonly textures: Textures;
  private sprites: readonly Sprite[] = [];

  constructor(onCleared: () => void) {
    this.textures = new Textures(onCleared);
  }

  show(sprites: readonly Sprite[], motion: Motion, scale: number): void {
    // Any new list has Pixi sort every layer's sprites into batches again.
    const changed = sprites !== this.sprites && sprites.length + this.sprites.length > 0;
    if (changed) this.replace(sprites);
    sprites.forEach(({ motif, x, y, stretch, move }, at) => {
      if (!changed && !move) return;
      const corner = stretch ? null : rasterOf(motif);
      const offset = offsetOf(move, motion);
      // By whole pixels, which keeps a body rigid and crisp.
      this.pool[at].position.set(
        x + (corner?.left ?? 0) + Math.round(offset[0] * scale),
        y + (corner?.top ?? 0) + Math.round(offset[1] * scale),
      );
    });
  }

  dispose(): void {
    for (const sprite of this.pool) sprite.destroy();
    this.textures.dispose();
  }

  private replace(sprites: readonly Sprite[]): void {
    const { pool, root } = this;
    this.sprites = sprites;
    // Hiding has Pixi rebuild its batches, which would otherwise go on binding textures that are destroyed here.
    root.visible = false;
    this.textures.use(sprites.map(({ motif }) => rasterOf(motif))).forEach((texture, at) => {
      const { stretch, alpha = 1 } = sprites[at];
      const sprite = (pool[at] ??= new PixiSprite());
      sprite.texture = texture;
      sprite.alpha = alpha;
      sprite.scale.set(stretch ? stretch[0] / texture.width : 1, stretch ? stretch[1] / texture.height : 1);
      if (!sprite.parent) root.addChild(sprite);
    });
    for (const sprite of pool.slice(sprites.length, root.children.length)) sprite.texture = Texture.EMPTY;
    if (root.children.length > sprites.length) root.removeChildren(sprites.length);
    for (const sprite of pool.splice(2 * sprites.length + SPARE_SPRITES)) sprite.destroy();
    root.visible = true;
  }
}
