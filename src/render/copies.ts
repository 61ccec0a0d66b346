/** A torus goes on beyond its seam, so what is on it may be in an area more than once. */
import type { Rectangle } from '../../systems/index.ts';
import type { Picture } from '../session/picture.ts';
import type { Position } from './camera.ts';
import type { Sprite } from './drawing.ts';
import { boundsOfSprite } from './raster.ts';
import type { Zoom } from './zoom.ts';

type Field = Pick<Picture, 'size' | 'wraps'>;

/** The places in an area where a position is drawn. */
export function copiesIn({ size, wraps }: Field, area: Rectangle, position: Position): Position[] {
  const [across, down] = [0, 1].map((axis) => {
    const places: number[] = [];
    const first = position[axis] + size * Math.ceil((area[axis] - position[axis]) / size);
    for (let at = first; at < area[axis] + area[axis + 2]; at += size) places.push(at);
    return wraps ? places : places.filter((at) => at === position[axis]);
  });
  return down.flatMap((y) => across.map((x): Position => [x, y]));
}

/** Without those that lie wholly outside an area, which would cost nearly as much as the rest. */
export function spritesIn(zoom: Zoom, area: Rectangle, sprites: readonly Sprite[]): Sprite[] {
  const [left, top, width, height] = zoom.box(area);
  return sprites.filter((sprite) => {
    const [x, y, across, down] = boundsOfSprite(sprite);
    const slack = sprite.move ? zoom.scale : 0;
    return Math.max(left - x - across, x - left - width, top - y - down, y - top - height) < slack;
  });
}

/** Sprites that were drawn for one field, wherever they reach into an area. */
export function repeatedIn({ size, wraps }: Field, zoom: Zoom, area: Rectangle, sprites: Sprite[]): Sprite[] {
  if (!wraps) return sprites;
  const [left, top, width, height] = zoom.box(area);
  const inPixels = { size: zoom.pixel(size), wraps };
  return sprites.flatMap((sprite) => {
    const [x, y, across, down] = boundsOfSprite(sprite);
    const corners: Rectangle = [left - across + 1, top - down + 1, width + across - 1, height + down - 1];
    return copiesIn(inPixels, corners, [x, y]).map((copy) => ({
      ...sprite,
      x: sprite.x + copy[0] - x,
      y: sprite.y + copy[1] - y,
    }));
  });
}
