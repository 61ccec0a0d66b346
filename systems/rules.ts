/** The rules that a player can tune. Schemas, flags, sliders and sweep axes are all derived from this table. */
import { ALL_COUNTS, listCounts, MAX_NEIGHBORS, type CountSet } from './grid/counts.ts';

/** Every clock is one byte. */
export const MAX_CLOCK = 255;

export interface RuleDeclaration {
  readonly initial: number;
  readonly min: number;
  readonly max: number;
  /** Where the values that are worth a slider end. */
  readonly usualMax: number;
  /** Whether it also takes `null`, for off. */
  readonly canBeOff?: boolean;
  readonly label: string;
  readonly unit: string;
  readonly meaning: string;
}

/** All but `life`, which is two sets of counts rather than a number. */
export const RULES = {
  threshold: {
    initial: 3,
    min: 0,
    max: MAX_NEIGHBORS,
    usualMax: MAX_NEIGHBORS,
    canBeOff: true,
    label: 'Infection threshold',
    unit: 'neighbors',
    meaning: 'neighbors needed to start a fever',
  },
  duration: {
    initial: 6,
    min: 1,
    max: MAX_CLOCK,
    usualMax: 30,
    label: 'Infection duration',
    unit: 'Steps',
    meaning: 'protected Steps for a new patient',
  },
  break: {
    initial: 2,
    min: 1,
    max: MAX_CLOCK,
    usualMax: 16,
    label: 'Mandatory break',
    unit: 'Steps',
    meaning: 'vulnerable Steps after a fever',
  },
  interval: {
    initial: 8,
    min: 0,
    max: MAX_CLOCK,
    usualMax: 32,
    label: 'Compass turn interval',
    unit: 'Steps',
    meaning: 'Steps between compass turns; 0 holds them',
  },
} as const;

export type RuleName = keyof typeof RULES;
export const RULE_NAMES = Object.keys(RULES) as RuleName[];

/** `life` is in the canonical spelling, such as `B3/S23`. */
export type Rules = { readonly life: string } & {
  readonly [Name in RuleName]: (typeof RULES)[Name] extends { canBeOff: true } ? number | null : number;
};

export const DEFAULT_RULES: Rules = { life: 'B3/S23', ...byRule(({ initial }) => initial) };

export function byRule<Value>(
  valueOf: (rule: RuleDeclaration, name: RuleName) => Value,
): Record<RuleName, Value> {
  return Object.fromEntries(RULE_NAMES.map((name) => [name, valueOf(RULES[name], name)])) as Record<
    RuleName,
    Value
  >;
}

export function sameRules(a: Rules, b: Rules): boolean {
  return a.life === b.life && RULE_NAMES.every((name) => a[name] === b[name]);
}

export function birthCounts({ life }: Rules): CountSet {
  return digitsAsCounts(life.slice('B'.length, life.indexOf('/')));
}

export function survivalCounts({ life }: Rules): CountSet {
  return digitsAsCounts(life.slice(life.indexOf('/') + '/S'.length));
}

export function feverCounts({ threshold }: Rules): CountSet {
  return threshold === null ? 0 : (ALL_COUNTS << threshold) & ALL_COUNTS;
}

export function spellLife(birth: CountSet, survival: CountSet): string {
  return `B${listCounts(birth).join('')}/S${listCounts(survival).join('')}`;
}

function digitsAsCounts(digits: string): CountSet {
  let counts = 0;
  for (const digit of digits) counts |= 1 << Number(digit);
  return counts;
}
