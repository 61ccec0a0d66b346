/** The sweeps that the Atlas offers without any set-up. */
import {
  compositionOf,
  DEFAULT_COMPOSITION,
  DEFAULT_RULES,
  type Composition,
  type RuleDeclaration,
} from '../../../systems/index.ts';
import { DEFAULT_DENSITY, DEFAULT_SEED } from '../../formats/scenario-schema.ts';
import { scenarioOf, setupAt, type Scenario } from '../../formats/scenario.ts';
import { sidesOf, type Axis, type AxisName, type AxisValue } from './axes.ts';
import { rulesOf, type Sweep } from './sweep.ts';

/** Any other axis is scaled from the scenario's own value. */
const USUAL_VALUES: Partial<Record<AxisName, AxisValue[]>> = {
  threshold: [1, 2, 3, 4, 5, 6, null],
  density: [0.05, 0.1, 0.15, 0.25, 0.35, 0.5],
  birth: ['3', '4', '5', '6', '8'],
  survival: ['5', '4', '34', '23', '234', '1234', '01234'],
};
const FACTORS = [0.25, 0.5, 0.75, 1, 1.5, 2, 4];

export function soupUnder(composition: Composition): Scenario {
  const soup = { worldSeed: DEFAULT_SEED, density: DEFAULT_DENSITY };
  return scenarioOf({
    opening: { size: 80, compassSeed: DEFAULT_SEED, soup },
    edges: 'torus',
    ...compositionOf(composition),
  });
}

/** Birth against survival, in which dying, lively and jammed regions all show. The first axis runs down. */
export function overview(): Sweep {
  const rules = { ...DEFAULT_RULES, life: 'B6/S234', break: 1 };
  return mapAround(soupUnder({ ...DEFAULT_COMPOSITION, rules }), ['birth', 'survival']);
}

/** Birth matters most to whether a composition jams, so it is one of the first axes offered. */
export function mapAround(base: Scenario, names: readonly AxisName[] = ['birth', 'duration']): Sweep {
  return { base, start: 0, axes: names.map((name) => axisAround(base, name)), seeds: 3, steps: 200 };
}

/** A handful of values, the scenario's own among them; of a percentage, every tenth. */
export function axisAround(base: Scenario, name: AxisName): Axis {
  const own = valueIn(base, name);
  const usual = USUAL_VALUES[name];
  if (!usual)
    return {
      name,
      values: valuesAround(
        Number(own),
        rulesOf(base).find((rule) => rule.name === name)!,
      ),
    };
  if (own === undefined || usual.includes(own)) return { name, values: usual };
  if (typeof own !== 'number') return { name, values: [own, ...usual] };
  const isBelow = (value: AxisValue): boolean => value !== null && Number(value) < own;
  return { name, values: [...usual.filter(isBelow), own, ...usual.filter((value) => !isBelow(value))] };
}

/** `undefined` for the density of an opening without a soup. */
export function valueIn(base: Scenario, name: AxisName): AxisValue | undefined {
  const { rules } = setupAt(base, 0);
  const values: Partial<Record<AxisName, AxisValue>> = {
    ...rules,
    ...sidesOf(rules),
    density: base.soup?.density,
  };
  return values[name];
}

function valuesAround(own: number, { min, max, unit }: RuleDeclaration): number[] {
  if (unit === '%' && min === 0 && max === 100) return Array.from({ length: 11 }, (_, at) => 10 * at);
  const scaled = FACTORS.map((factor) => Math.max(min, Math.min(max, Math.ceil(own * factor))));
  const values = new Set(scaled);
  for (let spare = Math.max(1, min); values.size < FACTORS.length && spare <= max; spare++) values.add(spare);
  return [...values].sort((a, b) => a - b);
}
