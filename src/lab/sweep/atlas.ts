/** The sweeps that the Atlas offers without any set-up. */
import {
  DEFAULT_RULES,
  RULES,
  type RuleDeclaration,
  type RuleName,
  type Rules,
} from '../../../systems/index.ts';
import { DEFAULT_DENSITY, DEFAULT_SEED } from '../../formats/scenario-schema.ts';
import type { Scenario } from '../../formats/scenario.ts';
import { sidesOf, type Axis, type AxisName, type AxisValue } from './axes.ts';
import type { Sweep } from './sweep.ts';

/** Any other axis is scaled from the scenario's own value. */
const USUAL_VALUES: Partial<Record<AxisName, AxisValue[]>> = {
  threshold: [1, 2, 3, 4, 5, 6, null],
  density: [0.05, 0.1, 0.15, 0.25, 0.35, 0.5],
  birth: ['3', '4', '5', '6', '8'],
  survival: ['5', '4', '34', '23', '234', '1234', '01234'],
};
const FACTORS = [0.25, 0.5, 0.75, 1, 1.5, 2, 4];

export function soupUnder(rules: Rules): Scenario {
  const soup = { worldSeed: DEFAULT_SEED, density: DEFAULT_DENSITY };
  return { size: 80, edges: 'torus', rules, compassSeed: DEFAULT_SEED, soup, script: [] };
}

/** Birth against survival, in which dying, lively and jammed regions all show. The first axis runs down. */
export function overview(): Sweep {
  return mapAround(soupUnder({ ...DEFAULT_RULES, life: 'B6/S234', break: 1 }), ['birth', 'survival']);
}

/** Birth matters most to whether a composition jams, so it is one of the first axes offered. */
export function mapAround(base: Scenario, names: readonly AxisName[] = ['birth', 'duration']): Sweep {
  return { base, start: 0, axes: names.map((name) => axisAround(base, name)), seeds: 3, steps: 200 };
}

/** A handful of values, the scenario's own among them. */
export function axisAround(base: Scenario, name: AxisName): Axis {
  const own = valueIn(base, name);
  const usual = USUAL_VALUES[name];
  if (!usual) return { name, values: valuesAround(Number(own), RULES[name as RuleName]) };
  if (own === undefined || usual.includes(own)) return { name, values: usual };
  if (typeof own !== 'number') return { name, values: [own, ...usual] };
  const isBelow = (value: AxisValue): boolean => value !== null && Number(value) < own;
  return { name, values: [...usual.filter(isBelow), own, ...usual.filter((value) => !isBelow(value))] };
}

/** `undefined` for the density of an opening without a soup. */
export function valueIn({ rules, soup }: Scenario, name: AxisName): AxisValue | undefined {
  return { ...rules, ...sidesOf(rules), density: soup?.density }[name];
}

function valuesAround(own: number, { max }: RuleDeclaration): number[] {
  const scaled = FACTORS.map((factor) => Math.min(max, Math.ceil(own * factor)));
  const values = new Set(scaled);
  for (let spare = 1; values.size < FACTORS.length && spare <= max; spare++) values.add(spare);
  return [...values].sort((a, b) => a - b);
}
