import { expect, test, vi } from 'vitest';
import { AT_REST } from '../../src/render/glide.ts';
import { Layer, SPARE_SPRITES } from '../../src/render/layer.ts';
import { Zoom } from '../../src/render/zoom.ts';

// Pixi cannot be loaded without a browser, so its sprites are only counted.
const made = vi.hoisted(() => ({ ever: 0, alive: 0 }));
vi.mock('pixi.js', () => ({
  Texture: {},
  Container: class {
    children: { parent: unknown }[] = [];
    addChild = (child) => this.children.push(Object.assign(child, { parent: this }));
    removeChildren = (from) => this.children.splice(from).forEach((child) => (child.parent = null));
  },
  Sprite: class {
    position = { set() {} };
    scale = { set() {} };
    constructor() {
      made.ever++;
      made.alive++;
    }
    destroy = () => made.alive--;
  },
}));
vi.mock('../../src/render/textures.ts', () => ({
  Textures: class {
    use = (rasters) => rasters;
  },
}));

test('a layer reuses its sprites as their number wavers, and gives up those of a crowd that has gone', () => {
  const layer = new Layer(() => {});
  const dot = Zoom.of(1).fill('#ffffff', 0, 0, 1, 1);
  const show = (length: number) => layer.show(Array(length).fill(dot), AT_REST, 1);
  for (const length of [10_000, 6000, 10_000]) show(length);
  expect(made).toEqual({ ever: 10_000, alive: 10_000 });
  show(10);
  expect([made.alive, layer.root.children.length]).toEqual([20 + SPARE_SPRITES, 10]);
});
