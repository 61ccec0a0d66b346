import { orientedOrganism, type Organism } from '../../../systems/index.ts';
import { extentOf, inReadingOrder, shifted } from './pose.ts';

/** The four rotations of some organisms, and of their mirror image. Each is at (0, 0) and sorted by y, then x. */
export function orientationsOf(organisms: readonly Organism[]): Organism[][] {
  return [false, true].flatMap((flip) =>
    [0, 1, 2, 3].map((turns) =>
      squaredUp(organisms.map((one) => orientedOrganism(one, [1, 1], { flip, turns }))),
    ),
  );
}

/** The organisms must have their keys in the order in which the engine lists them. */
export function spell(organisms: readonly Organism[]): string {
  return organisms.map((one) => Object.values(one).join()).join(' ');
}

export function squaredUp(organisms: readonly Organism[]): Organism[] {
  const [[left], [top]] = [extentOf(organisms, 'x'), extentOf(organisms, 'y')];
  return shifted(organisms, -left, -top).sort(inReadingOrder);
}
