import { siteAt } from '../../systems/world/field.ts';
import { NOBODY } from '../../systems/world/organisms.ts';
import type { Point } from '../../systems/world/field.ts';
import type { World } from '../../systems/world/world.ts';

/** What the stage wants beyond the plain picture. */
export interface PictureOptions {
  readonly bodies?: boolean;
}

/** All that the stage needs to draw one moment. */
export interface Picture {
  readonly size: number;
  /** By y, then x. */
  readonly sites: Uint16Array;
}

export function takePicture(
  world: World,
  _selected: Point | null = null,
  _options: PictureOptions = {},
): Picture {
  const { size } = world.field;
  const sites = new Uint16Array(size * size);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++)
      sites[y * size + x] = Number(world.organisms.index[siteAt(world.field, x, y)] !== NOBODY);
  }
  return { size, sites };
}

/** The buffers that a worker can hand over instead of copying. */
export function buffersOf(picture: Picture): ArrayBufferLike[] {
  return [picture.sites.buffer];
}
