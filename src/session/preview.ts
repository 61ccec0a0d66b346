import { decide, DX, DY, firstSite, MOVES, pointOf, type Point, type World } from '../../systems/index.ts';
import type { Preset } from '../formats/preset.ts';
import { bodyPlane } from './picture-layers.ts';
import type { Picture } from './picture.ts';
import { takePicture } from './take-picture.ts';
import { Run } from '../history/run.ts';

/** One move of one body, as made by its first member. Across the seam of a torus it ends just off the field. */
export type Leg = readonly [from: Point, to: Point];

/** What a preset's thumbnail shows. */
export interface Preview {
  readonly picture: Picture;
  readonly wake: readonly Leg[];
}

export function previewOf(preset: Preset): Preview {
  const run = new Run({ scenario: preset.scenario, generation: 0 }, 0);
  const wake: Leg[] = [];
  run.startSeek(preset.thumbnailAt);
  while (run.isSeeking) {
    if (preset.wake) wake.push(...nextLegs(run.world));
    run.advance();
  }
  return { picture: takePicture(run.world), wake };
}

function nextLegs(world: World): Leg[] {
  const { count, outcome, direction } = decide(world).bodies;
  const legs: Leg[] = [];
  for (let body = 0; body < count; body++) {
    if (outcome[body] !== MOVES) continue;
    const members = bodyPlane(world, body);
    const word = members.findIndex(Boolean);
    const [x, y] = pointOf(world.field, firstSite(word, members[word]));
    legs.push([
      [x, y],
      [x + DX[direction[body]], y + DY[direction[body]]],
    ]);
  }
  return legs;
}
