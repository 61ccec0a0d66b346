import { Container } from 'pixi.js';
import type { Picture } from '../session/picture.ts';
import { paintCells, SMALLEST_CELL } from './cells.ts';
import type { Coloring } from './coloring.ts';
import { MOST_SITES_ACROSS_A_DOT, paintDots } from './dots.ts';
import type { Haze } from './haze.ts';
import { Layer } from './layer.ts';
import { INKS } from './palette.ts';
import type { Motion, Placement } from './pen.ts';

/** Everything that decides one screen frame. Lengths are in device pixels. */
export interface Shot extends Coloring {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
  readonly picture: Picture;
  readonly placement: Placement;
  readonly motion: Motion;
  readonly haze: Haze;
}

/** What Pixi shows, from the back: the empty field, the haze, and the organisms as dots or as cells. */
export class Scene {
  readonly root = new Container();
  private readonly ground = new Layer('nearest');
  private readonly haze = new Layer('linear');
  private readonly dots = new Layer('nearest');
  private readonly cells = new Layer('nearest');
  private readonly layers = [this.ground, this.haze, this.dots, this.cells];
  /** What the dots were last painted from. They hold the whole field, so a pan only moves them. */
  private dotsKey: readonly unknown[] = [];

  constructor() {
    this.root.addChild(...this.layers.map(({ sprite }) => sprite));
    this.ground.paint(1, 1, ({ pixels }) => pixels.fill(INKS.field));
  }

  compose(shot: Shot): void {
    const { picture, placement, motion, haze } = shot;
    const { size } = picture;
    const asCells = placement.scale >= SMALLEST_CELL;
    this.cells.sprite.visible = asCells;
    this.dots.sprite.visible = !asCells;
    this.haze.sprite.visible = haze.visible && shot.colors === 'state' && !shot.simplified;

    if (this.haze.sprite.visible)
      this.haze.paint(size, size, (raster) => haze.paint(raster, picture, motion));
    if (asCells) this.paintCells(shot);
    else this.paintDots(shot);
    for (const layer of [this.ground, this.haze, this.dots]) {
      layer.cover(placement.left, placement.top, Math.round(size * placement.scale));
    }
    if (placement.repeats) this.ground.cover(0, 0, Math.max(shot.width, shot.height));
  }

  dispose(): void {
    for (const layer of this.layers) layer.release();
    this.root.destroy({ children: true });
  }

  /** Only as much of the stage as the field can cover. */
  private paintCells(shot: Shot): void {
    const { left, top, scale, repeats } = shot.placement;
    const extent = repeats ? Infinity : Math.round(shot.picture.size * scale);
    const [width, height] = [Math.min(extent, shot.width), Math.min(extent, shot.height)];
    const [x, y] = [width === extent ? left : 0, height === extent ? top : 0];
    const placement = { left: left - x, top: top - y, scale, repeats };
    this.cells.paint(width, height, (raster) => paintCells(raster, shot.picture, placement, shot));
    this.cells.sprite.position.set(x, y);
  }

  private paintDots(shot: Shot): void {
    const { picture, placement, colors, simplified } = shot;
    const side = Math.max(
      Math.round(picture.size * Math.min(1, placement.scale)),
      Math.ceil(picture.size / MOST_SITES_ACROSS_A_DOT),
    );
    const key = [picture, side, colors, simplified];
    if (key.every((part, at) => part === this.dotsKey[at])) return;
    this.dotsKey = key;
    this.dots.paint(side, side, (raster) => paintDots(raster, picture, shot));
  }
}
