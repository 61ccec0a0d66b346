/** The rules that a player can tune. Schemas, flags, sliders and sweep axes are all derived from such declarations. */
import { ALL_COUNTS, listCounts, MAX_NEIGHBORS, type CountSet } from './grid/counts.ts';

/** Every clock is one byte. */
export const MAX_CLOCK = 255;

/** A rule is a whole number. One from 0 to 1 is shown as a switch. */
export interface RuleDeclaration {
  readonly initial: number;
  readonly min: number;
  readonly max: number;
  /** Where the values that are worth a slider end. */
  readonly usualMax?: number;
  /** Whether it also takes `null`, for off. */
  readonly canBeOff?: boolean;
  readonly label?: string;
  readonly unit?: string;
  readonly meaning?: string;
}
export type RuleDeclarations = Readonly<Record<string, RuleDeclaration>>;

/** A declaration with nothing left out. */
export interface DeclaredRule extends Required<RuleDeclaration> {
  readonly name: string;
  /** `null` for one of the game's own. */
  readonly mod: string | null;
}

export type ValuesOf<Declared> = {
  readonly [Name in keyof Declared]: Declared[Name] extends { canBeOff: true } ? number | null : number;
};

/** The game's own, but for `life`, which is two sets of counts rather than a number. */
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

/** `life` is in the canonical spelling, such as `B3/S23`. Under mods there are more keys, which RuleValues can read. */
export type Rules = { readonly life: string } & ValuesOf<typeof RULES>;
export type RuleValues = Readonly<Record<string, number | string | null>>;
export type RuleChanges = Partial<Rules> & Partial<RuleValues>;

export const DEFAULT_RULES: Rules = { life: 'B3/S23', ...byRule(({ initial }) => initial) };

export function declaredRules(rules: RuleDeclarations, mod: string | null): DeclaredRule[] {
  return Object.entries(rules).map(([name, rule]) => {
    const { usualMax = rule.max, canBeOff = false, label = name, unit = '', meaning = label } = rule;
    return { ...rule, usualMax, canBeOff, label, unit, meaning, name, mod };
  });
}

/** A value for each of the game's own rules. */
export function byRule<Value>(
  valueOf: (rule: DeclaredRule, name: RuleName) => Value,
): Record<RuleName, Value> {
  const values = declaredRules(RULES, null).map((rule) => [rule.name, valueOf(rule, rule.name as RuleName)]);
  return Object.fromEntries(values) as Record<RuleName, Value>;
}

export function sameRules(a: RuleValues, b: RuleValues): boolean {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);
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
