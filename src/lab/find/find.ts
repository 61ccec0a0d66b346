import {
  compositionOf,
  MAX_SIZE,
  type Composition,
  type Organism,
  type Point,
} from '../../../systems/index.ts';
import { scenarioOf, type Scenario } from '../../formats/scenario.ts';
import { counted } from '../../text/names.ts';
import { idOf } from '../identify/form.ts';
import { shiftBetween } from '../identify/identity.ts';
import { OpenPlane } from '../identify/open-plane.ts';
import { extentOf, shifted } from '../identify/pose.ts';
import { cycleText } from '../identify/text.ts';
import { centerOf, spanOf, speedOf } from './geometry.ts';

/** An orbiter or a drifter, in its canonical form. */
export interface Find {
  /** The same in every search under these rules. */
  readonly id: string;
  readonly kind: 'orbits' | 'drifts';
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  /** Sites a Step along the longer part of its displacement, to six places. */
  readonly speed: number;
  /** The longer side of the box around its path, in sites, to one place. */
  readonly range: number;
  /** Shared by the finds whose paths have the same period, displacement, box and length. */
  readonly route: string;
  readonly organisms: readonly Organism[];
}

const SMALLEST_FIELD = 40;

export function findOf(
  organisms: readonly Organism[],
  period: number,
  composition: Composition,
  plane: OpenPlane,
): Find {
  const path = pathOf({ organisms, period }, composition, plane);
  const [dx, dy] = path[period].map((part) => Math.round(part) + 0);
  const box = [0, 1].map((axis) => Number(spanOf(path, axis)[1].toFixed(1)));
  const length = path
    .slice(1)
    .reduce((sum, point, at) => sum + Math.hypot(...shiftBetween(path[at], point)), 0);
  const descending = (pair: number[]): number[] => pair.map(Math.abs).sort((a, b) => b - a);
  return {
    id: idOf(composition, organisms),
    kind: dx === 0 && dy === 0 ? 'orbits' : 'drifts',
    period,
    dx,
    dy,
    speed: speedOf({ period, dx, dy }),
    range: Math.max(...box),
    route: [period, descending([dx, dy]), descending(box), length.toFixed(1)].join(' '),
    organisms,
  };
}

/** The center of the organisms at each generation of one period, both ends included, measured from the first. */
export function pathOf(
  { organisms, period }: Pick<Find, 'organisms' | 'period'>,
  composition: Composition,
  plane = new OpenPlane(),
): Point[] {
  const first = centerOf(organisms);
  const path: Point[] = [[0, 0]];
  plane.begin({ ...compositionOf(composition), compassSeed: 1, organisms });
  while (plane.generation < period) {
    plane.step();
    path.push(shiftBetween(first, centerOf(plane.organisms())));
  }
  return path;
}

/** The find alone on a small torus, with its path in the middle. */
export function scenarioOfFind(find: Find, composition: Composition, plane?: OpenPlane): Scenario {
  const { organisms, kind, id, range } = find;
  const path = pathOf(find, composition, plane);
  const sides = (['x', 'y'] as const).map((axis) => extentOf(organisms, axis)[1]);
  const size = Math.min(MAX_SIZE, Math.max(SMALLEST_FIELD, Math.ceil(range) + 2 * Math.max(...sides) + 8));
  const [left, top] = sides.map((side, axis) => {
    const [least, length] = spanOf(path, axis);
    return Math.max(0, Math.min(size - side, Math.round((size - side - length) / 2 - least)));
  });
  const placed = shifted(organisms, left, top);
  return {
    name: `${kind === 'drifts' ? 'Drifter' : 'Orbiter'} ${id}`,
    description: `${counted(organisms.length, 'organism')}. It ${cycleText(find)}.`,
    ...scenarioOf({
      opening: { size, compassSeed: 1, organisms: placed },
      edges: 'torus',
      ...compositionOf(composition),
    }),
  };
}
