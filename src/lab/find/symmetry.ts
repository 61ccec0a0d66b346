import { mix, orientedOrganism, TRAIT_NAMES, turned, type Organism } from '../../../systems/index.ts';
import { extentOf } from '../identify/open-plane.ts';

/** The four rotations of some organisms, and of their mirror image. Each is at (0, 0) and sorted by y, then x. */
export function orientationsOf(organisms: readonly Organism[]): Organism[][] {
  return [false, true].flatMap((flip) =>
    [0, 1, 2, 3].map((turns) =>
      squaredUp(organisms.map((one) => orientedOrganism(one, [1, 1], { flip, turns }))),
    ),
  );
}

export function spell(organisms: readonly Organism[]): string {
  return organisms.map((one) => [one.x, one.y, ...TRAIT_NAMES.map((name) => one[name])].join()).join(' ');
}

/**
 * A number for how many compasses turn each way, and at what angles they stand to each other.
 * Rotation and reflection keep it. So does time, while nobody is born or dies and all turn in the same Step.
 */
export function compassSignature(organisms: readonly Organism[]): number {
  const bySense = [0, 0];
  for (const a of organisms) {
    for (const b of organisms) {
      if (a.sense === b.sense) bySense[a.sense > 0 ? 1 : 0] += mix(1 + turned(a.heading, -b.heading));
    }
  }
  return mix(mix(bySense[0]) + mix(bySense[1])) >>> 0;
}

/** A number for the shape alone, which rotation and reflection keep. */
export function shapeSignature(organisms: readonly Organism[]): number {
  let sum = 0;
  for (const a of organisms) for (const b of organisms) sum += mix(1 + (a.x - b.x) ** 2 + (a.y - b.y) ** 2);
  return mix(sum) >>> 0;
}

function squaredUp(organisms: readonly Organism[]): Organism[] {
  const [[left], [top]] = [extentOf(organisms, 'x'), extentOf(organisms, 'y')];
  return organisms
    .map((one) => ({ ...one, x: one.x - left, y: one.y - top }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
}
