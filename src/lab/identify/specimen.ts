import {
  compositionOf,
  listDraws,
  listOrganisms,
  type Composition,
  type Organism,
  type Point,
  type Rectangle,
  type World,
} from '../../../systems/index.ts';

/** Organisms taken alone onto an open plane, with all else that their future depends on. */
export interface Specimen extends Composition {
  readonly compassSeed: number;
  /** The generation to begin at, which matters since a mod's `random` depends on it. */
  readonly generation?: number;
  /** With every field of every component, even those that are no traits. */
  readonly organisms: readonly Organism[];
  readonly draws?: readonly (readonly [x: number, y: number, count: number])[];
  /** By axis: the side of the torus whose far end lies at the plane's negative sites, or else 0. */
  readonly unrolled?: Point;
}

type Coordinate = 'x' | 'y';

/** Organisms this far apart, or nearer, share a neighbor. */
export const REACH = 2;

/** Takes an area, or the whole field. Whatever lies across the seam of a torus is taken in one piece. */
export function takeSpecimen(world: World, area?: Rectangle | null): Specimen {
  const { size } = world.field;
  const taken = listOrganisms(world, area ?? undefined, world.rulebook.columns);
  const [cutX, cutY] = (['x', 'y'] as const).map((axis) =>
    world.edges === 'torus' ? findCut(taken, axis, size) : size,
  );
  const unroll = (line: number, cut: number): number => (line < cut ? line : line - size);
  return {
    ...compositionOf(world),
    generation: world.generation,
    compassSeed: world.opening.compassSeed,
    organisms: taken.map((one) => ({ ...one, x: unroll(one.x, cutX), y: unroll(one.y, cutY) })),
    draws: listDraws(world).map(([x, y, count]) => [unroll(x, cutX), unroll(y, cutY), count]),
    unrolled: [cutX < size ? size : 0, cutY < size ? size : 0],
  };
}

/** Where to cut the torus open: at the seam, unless that would part what belongs together. */
function findCut(organisms: readonly Organism[], axis: Coordinate, size: number): number {
  const lines = [...new Set(organisms.map((one) => one[axis]))].sort((a, b) => a - b);
  let [widest, middle] = [0, size];
  for (let at = 1; at < lines.length; at++) {
    const distance = lines[at] - lines[at - 1];
    if (distance > widest) [widest, middle] = [distance, lines[at] - Math.floor((distance - 1) / 2)];
  }
  if (widest <= REACH) return size;
  const isOneSmallThing = size - widest < size / 4;
  return isOneSmallThing || meetAcrossSeam(organisms, axis, size) ? middle : size;
}

function meetAcrossSeam(organisms: readonly Organism[], axis: Coordinate, size: number): boolean {
  const along = axis === 'x' ? 'y' : 'x';
  const before = organisms.filter((one) => one[axis] >= size - REACH);
  const after = organisms.filter((one) => one[axis] < REACH);
  return before.some((a) =>
    after.some((b) => {
      const apart = Math.abs(a[along] - b[along]);
      return b[axis] + size - a[axis] <= REACH && Math.min(apart, size - apart) <= REACH;
    }),
  );
}
