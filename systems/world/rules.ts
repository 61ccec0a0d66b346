export interface Rules {
  /** In the canonical spelling, such as `B3/S23`. */
  readonly life: string;
  /** Neighbors needed to start a fever; `null` turns new fevers off. */
  readonly threshold: number | null;
  /** Protected Steps for a new patient. */
  readonly duration: number;
  /** Vulnerable Steps after a fever. */
  readonly break: number;
  /** Steps between compass turns; 0 holds every compass. */
  readonly interval: number;
}

export const DEFAULT_RULES: Rules = { life: 'B3/S23', threshold: 3, duration: 6, break: 2, interval: 8 };

export const MAX_NEIGHBORS = 8;
/** Every clock is one byte. */
export const MAX_CLOCK = 255;

export const RULE_RANGES = {
  threshold: { min: 0, max: MAX_NEIGHBORS },
  duration: { min: 1, max: MAX_CLOCK },
  break: { min: 1, max: MAX_CLOCK },
  interval: { min: 0, max: MAX_CLOCK },
} as const;

/** A set of neighbor counts: bit n stands for n neighbors. */
export type CountSet = number;

const ALL_COUNTS: CountSet = (1 << (MAX_NEIGHBORS + 1)) - 1;

export function hasCount(counts: CountSet, count: number): boolean {
  return ((counts >> count) & 1) === 1;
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

export function listCounts(counts: CountSet): number[] {
  return Array.from({ length: MAX_NEIGHBORS + 1 }, (_, count) => count).filter((count) =>
    hasCount(counts, count),
  );
}

export function sameRules(a: Rules, b: Rules): boolean {
  return (Object.keys(a) as (keyof Rules)[]).every((rule) => a[rule] === b[rule]);
}

function digitsAsCounts(digits: string): CountSet {
  let counts = 0;
  for (const digit of digits) counts |= 1 << Number(digit);
  return counts;
}
