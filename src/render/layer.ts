import { Container, Sprite, Texture } from 'pixi.js';
import type { Mark } from './drawing.ts';
import { offsetOf, type Motion } from './glide.ts';
import { rasterOf } from './raster.ts';
import { Textures } from './textures.ts';

/** A list of marks as Pixi sprites. Until it is given another list, it only moves those that glide. */
export class Layer {
  readonly root = new Container();
  private readonly sprites: Sprite[] = [];
  private readonly textures = new Textures();
  private marks: readonly Mark[] = [];

  show(marks: readonly Mark[], motion: Motion, scale: number): void {
    const changed = marks !== this.marks;
    if (changed) this.replace(marks);
    marks.forEach(({ figure, x, y, stretch, move }, at) => {
      if (!changed && !move) return;
      const corner = stretch ? null : rasterOf(figure);
      const offset = offsetOf(move, motion);
      // By whole pixels, which keeps a body rigid and crisp.
      this.sprites[at].position.set(
        x + (corner?.left ?? 0) + Math.round(offset[0] * scale),
        y + (corner?.top ?? 0) + Math.round(offset[1] * scale),
      );
    });
  }

  dispose(): void {
    for (const sprite of this.sprites) sprite.destroy();
    this.textures.dispose();
  }

  private replace(marks: readonly Mark[]): void {
    const { sprites, root } = this;
    this.marks = marks;
    // Hiding has Pixi rebuild its batches, which would otherwise go on binding textures that are destroyed here.
    root.visible = false;
    this.textures.use(marks.map(({ figure }) => rasterOf(figure))).forEach((texture, at) => {
      const { stretch, alpha = 1 } = marks[at];
      const sprite = (sprites[at] ??= new Sprite());
      sprite.texture = texture;
      sprite.alpha = alpha;
      sprite.scale.set(stretch ? stretch[0] / texture.width : 1, stretch ? stretch[1] / texture.height : 1);
      if (!sprite.parent) root.addChild(sprite);
    });
    for (const sprite of sprites.slice(marks.length, root.children.length)) sprite.texture = Texture.EMPTY;
    if (root.children.length > marks.length) root.removeChildren(marks.length);
    root.visible = true;
  }
}
