/** Fields for drafts: taken from a run as it stands, cropped, or resized. */
import {
  compositionOf,
  fitToRules,
  type Edges,
  type Organism,
  type Rectangle,
  type RulebookChoice,
  type Rules,
} from '../../systems/index.ts';
import { InputError } from '../formats/input-error.ts';
import { scenarioOf, type Scenario } from '../formats/scenario.ts';
import { partsOf, type Draft } from './draft.ts';
import { PUZZLE_LIMITS } from './schema.ts';

export interface Surroundings extends Partial<RulebookChoice> {
  readonly size: number;
  readonly compassSeed: number;
  readonly edges: Edges;
  readonly rules: Rules;
}

/** The least size of a cropped field, and the empty sites that a drawing is given on each side to move in. */
const CROP = { leastSize: 8, margin: 3 };

/** Lists every organism with its compass and clocks, so it needs no script. */
export function fieldOf(around: Surroundings, organisms: readonly Organism[]): Scenario {
  const { size, compassSeed, edges, rules } = around;
  const fitted = organisms.map((organism) => fitToRules(organism, rules));
  return scenarioOf({ opening: { size, compassSeed, organisms: fitted }, edges, ...compositionOf(around) });
}

export function fitsPuzzle([, , width, height]: Rectangle): boolean {
  return Math.max(width, height) <= PUZZLE_LIMITS.size;
}

/** A rectangle's organisms in the middle of a square field. It has walls, since its far sides were never neighbors. */
export function croppedField(
  around: Surroundings,
  [left, top, width, height]: Rectangle,
  organisms: readonly Organism[],
  { roomy = false } = {},
): Scenario {
  const wanted = Math.max(width, height) + (roomy ? 2 * CROP.margin : 0);
  const size = Math.min(PUZZLE_LIMITS.size, Math.max(CROP.leastSize, wanted));
  const [dx, dy] = [((size - width) >> 1) - left, ((size - height) >> 1) - top];
  const moved = organisms.map((organism) => ({ ...organism, x: organism.x + dx, y: organism.y + dy }));
  return fieldOf({ ...around, size, edges: 'bounded' }, moved);
}

/** Every site keeps its place, so that goals and solution still fit. It refuses to cut anything off. */
export function resizedField(field: Scenario, { goals, budget }: Draft['terms'], size: number): Scenario {
  const rectangles = [
    ...goals.flatMap(partsOf).map(([, rectangle]) => rectangle),
    ...(budget.areas ?? []),
    ...(field.organisms ?? []).map(({ x, y }): Rectangle => [x, y, 1, 1]),
  ];
  const needed = Math.max(...rectangles.map(([x, y, width, height]) => Math.max(x + width, y + height)));
  if (size < needed)
    throw new InputError(`The organisms and areas need a size of ${needed}, so nothing was cut off.`);
  return { ...field, size };
}
