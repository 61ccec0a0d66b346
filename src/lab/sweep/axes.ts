/** What a sweep can vary, and the text that names the values: `2..6`, `0.1..0.5:0.1`, `10%,25%`, `3,36,none`. */
import { availableRules, MAX_NEIGHBORS, type DeclaredRule, type Rules } from '../../../systems/index.ts';
import { InputError } from '../../formats/input-error.ts';
import { percentAsShare } from '../../formats/percent.ts';
import { quote } from '../../formats/quote.ts';
import { OFF } from '../../formats/scenario-schema.ts';
import { numeral } from '../../text/names.ts';

/** A rule of the run's own rulebook, or else `density`, `birth` or `survival`. */
export type AxisName = string;

/** A number; `null` for a rule that is off; the digits of a set of birth or survival counts. */
export type AxisValue = number | string | null;

export interface Axis {
  readonly name: AxisName;
  readonly values: readonly AxisValue[];
}

type Range = Pick<DeclaredRule, 'name' | 'min' | 'max'> & {
  readonly canBeOff?: boolean;
  readonly unit?: string;
};

const MOST_VALUES = 1001;
const SHORTEST_RANGE = 7;
/** A smaller one would be written with an exponent. */
const LEAST_STRIDE = 1e-6;
const DENSITY_STRIDE = 0.05;
const COUNTS = { min: 0, max: MAX_NEIGHBORS };
const OTHER_AXES = [
  { name: 'density', min: 0, max: 1 },
  { name: 'birth', ...COUNTS },
  { name: 'survival', ...COUNTS },
];
const NUMBER = /^-?(\d+\.?\d*|\.\d+)$/;
/** A list or a range in another notation, such as `2 4 8`, `2-8` or `2 to 8`. */
const SEVERAL_NUMBERS = /[\d%]([\s;–-]|to)+\.?\d/;

/** What can be varied under these rules. */
export function axisNames(rules: readonly DeclaredRule[]): AxisName[] {
  return [...new Set([...rules, ...OTHER_AXES].map(({ name }) => name))];
}

/** Reads `NAME=VALUES`. */
export function readAxis(text: string, rules: readonly DeclaredRule[] = availableRules()): Axis {
  const [, typed, values] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  if (typed === undefined)
    throw new InputError(`expected NAME=VALUES such as duration=1..12, not ${quote(text)}`);
  return axisOf(typed, values, rules);
}

export function axisOf(typed: string, text: string, rules: readonly DeclaredRule[] = availableRules()): Axis {
  const range = [...rules, ...OTHER_AXES].find(
    ({ name }) => name.toLowerCase() === typed.trim().toLowerCase(),
  );
  if (!range) throw new InputError(`${quote(typed)} cannot be varied; use ${axisNames(rules).join(', ')}`);
  const { name } = range;
  const values = new Set<AxisValue>();
  for (const item of text.split(',').map((part) => part.trim())) {
    for (const value of item.includes('..') ? readRange(range, item) : [readValue(range, item)]) {
      if (values.has(value)) refuse(name, `${valueText(value)} is listed twice`);
      values.add(value);
    }
    checkCount(name, values.size);
  }
  return { name, values: [...values] };
}

/** The digits of a Life rule's two sets of counts. */
export function sidesOf({ life }: Rules): { birth: string; survival: string } {
  const [birth, survival] = life.slice('B'.length).split('/S');
  return { birth, survival };
}

/** A value as it is typed. */
export function valueText(value: AxisValue): string {
  return value === '' ? 'none' : String(value ?? 'off');
}

/** As they are typed: a long list in even strides is a range. */
export function valuesText(values: readonly AxisValue[], textOf = valueText, comma = ','): string {
  const [first, second] = values.map(Number);
  const stride = rounded(second - first);
  const isRange =
    values.length >= SHORTEST_RANGE &&
    stride >= LEAST_STRIDE &&
    values.every((value, at) => value === rounded(first + at * stride));
  if (!isRange) return values.map(textOf).join(comma);
  return `${textOf(first)}..${textOf(values.at(-1)!)}${stride === 1 ? '' : `:${textOf(stride)}`}`;
}

function readValue(range: Range, text: string): AxisValue {
  if (isCountSet(range.name)) return readCounts(range.name, text);
  return range.canBeOff && OFF.test(text) ? null : readNumber(range, text);
}

function readCounts(name: AxisName, text: string): string {
  if (/^none$/i.test(text)) return '';
  const written = new RegExp(`^(?=.)${name[0]}?([0-${MAX_NEIGHBORS}]*)$`, 'i').exec(text);
  if (!written)
    refuse(name, `expected counts from 0 to ${MAX_NEIGHBORS} such as 23, or none, not ${quote(text)}`);
  return [...new Set(written[1])].sort().join('');
}

function readRange(range: Range, text: string): AxisValue[] {
  const { name } = range;
  const [, from, to, by] = /^([^:]*?)\.\.(?!\.)([^:]*)(?::(.*))?$/s.exec(text) ?? [];
  if (from === undefined || from.endsWith('.'))
    refuse(name, `expected FROM..TO or FROM..TO:BY, not ${quote(text)}`);
  const [first, last] = [readNumber(range, from.trim()), readNumber(range, to.trim())];
  if (first > last) refuse(name, `${quote(text)} runs backwards; write ${last}..${first}`);
  const stride = by === undefined ? (name === 'density' ? DENSITY_STRIDE : 1) : readStride(range, by.trim());
  // Rounding keeps 0.1 + 2 × 0.1 at 0.3, and the last value in the range.
  const count = Math.floor(rounded((last - first) / stride)) + 1;
  checkCount(name, count);
  const numbers = Array.from({ length: count }, (_, at) => rounded(first + at * stride));
  return isCountSet(name) ? numbers.map(String) : numbers;
}

function readNumber(range: Range, text: string): number {
  const { name, min, max } = range;
  const value = numberOf(range, text);
  if (value >= min && value <= max) return value;
  const orPercent = name === 'density' ? ', or 0% to 100%' : '';
  const hint = SEVERAL_NUMBERS.test(text) ? '; write a list as 2,4,8 and a range as 2..8' : '';
  refuse(name, `expected ${kindOfNumber(name)} from ${min} to ${max}${orPercent}, not ${quote(text)}${hint}`);
}

function readStride(range: Range, text: string): number {
  const { name } = range;
  const stride = numberOf(range, text);
  if (stride > 0) return stride;
  refuse(name, `expected ${kindOfNumber(name)} above 0 after the colon, not ${quote(text)}`);
}

/** `NaN` unless the text is a number of the axis's kind. A percentage may keep the sign that a curve shows it with. */
function numberOf({ name, unit }: Range, typed: string): number {
  const bare = unit === '%' ? typed.replace(/\s*%$/, '') : typed;
  const [text, isKind] =
    name === 'density' ? [percentAsShare(typed), Number.isFinite] : [bare, Number.isInteger];
  return NUMBER.test(text) && isKind(Number(text)) ? Number(text) : NaN;
}

function kindOfNumber(name: AxisName): string {
  return name === 'density' ? 'a number' : 'a whole number';
}

function isCountSet(name: AxisName): boolean {
  return name === 'birth' || name === 'survival';
}

function rounded(value: number): number {
  return Number(value.toPrecision(12));
}

function checkCount(name: AxisName, count: number): void {
  if (count > MOST_VALUES)
    refuse(name, `${numeral(count)} values are past the limit of ${numeral(MOST_VALUES)}`);
}

function refuse(name: AxisName, cause: string): never {
  throw new InputError(`${name}: ${cause}`);
}
