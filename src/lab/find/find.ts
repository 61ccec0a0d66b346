import {
  compositionOf,
  isPlain,
  MAX_SIZE,
  mix,
  rulebookOf,
  type ModEntry,
  type Composition,
  type Organism,
  type Point,
  type RuleValues,
} from '../../../systems/index.ts';
import { scenarioOf, type Scenario } from '../../formats/scenario.ts';
import { counted } from '../../text/names.ts';
import { shiftBetween } from '../identify/identity.ts';
import { extentOf, OpenPlane } from '../identify/open-plane.ts';
import { cycleText } from '../identify/text.ts';
import { spell } from './symmetry.ts';
import { centerOf, spanOf } from './geometry.ts';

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
    id: idOf(spellComposition(composition) + spell(organisms)),
    kind: dx === 0 && dy === 0 ? 'orbits' : 'drifts',
    period,
    dx,
    dy,
    speed: Number((descending([dx, dy])[0] / period).toFixed(6)),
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
  const placed = organisms.map((one) => ({ ...one, x: one.x + left, y: one.y + top }));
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

function spellComposition(composition: Composition): string {
  const rules: RuleValues = composition.rules;
  const values = rulebookOf(composition).rules.map(({ name }) => rules[name]);
  const lists = isPlain(composition) ? [] : [composition.mods.map(spellMod), composition.off.toSorted()];
  return JSON.stringify([rules.life, ...values, ...lists]);
}

/** The source decides all the rest. */
function spellMod(mod: ModEntry): string {
  return typeof mod === 'string' ? mod : mod.source;
}

/** A hash of 64 bits, so that millions of finds get different ids. */
function idOf(text: string): string {
  let [high, low] = [1, 2];
  for (let at = 0; at < text.length; at++) {
    high = mix(high ^ text.charCodeAt(at));
    low = mix(low + high);
  }
  // The id avoids forms that a spreadsheet would read as a number: digits alone, or digits around an e.
  return [high, low].map((half) => (half >>> 0).toString(36).padStart(7, '0')).join('-');
}
