/** How the values of a column become colors, and the key that says so. */
import type { ColumnValues } from '../session/picture.ts';
import { columnLabel, numeral } from '../text/names.ts';
import { COLUMN_COLORS } from './palette.ts';

export interface ColumnKey {
  readonly title: string;
  /** A color for each value, where there are few. Otherwise just the two ends of the whole ramp. */
  readonly entries: readonly (readonly [label: string, color: string])[];
  readonly isRamp: boolean;
}

const ROUND_DIGITS = [1, 2, 4, 6, 10];
const MOST_LISTED = 5;

/** Gives a value's place in `COLUMN_COLORS`. */
export function shadeBy(values: ColumnValues): (value: number) => number {
  const [low, high] = boundsOf(values);
  const last = COLUMN_COLORS.length - 1;
  return (value) => Math.max(0, Math.min(last, Math.round((last * (value - low)) / (high - low))));
}

export function columnKeyOf(values: ColumnValues): ColumnKey {
  const [low, high] = boundsOf(values);
  const isFew = values.isWhole && high - low < MOST_LISTED;
  const every = values.oneOf?.toSorted((a, b) => a - b) ?? (isFew ? wholeNumbers(low, high) : null);
  const shade = shadeBy(values);
  return {
    title: columnLabel(values.name),
    entries: (every ?? [low, high]).map((value) => [numeral(value), COLUMN_COLORS[shade(value)]]),
    isRamp: every === null,
  };
}

/** On a scale that also takes in the range of `other`, if that is of the same column. */
export function widenedTo(values: ColumnValues, other?: ColumnValues | null): ColumnValues {
  if (other?.name !== values.name) return values;
  const [lowest, highest] = [Math.min(values.lowest, other.lowest), Math.max(values.highest, other.highest)];
  return { ...values, lowest, highest };
}

/** Round, and with 0 between them, so that they seldom change as a run goes on. */
function boundsOf({ lowest, highest, oneOf = [] }: ColumnValues): [low: number, high: number] {
  const [below, above] = [roundedUp(-Math.min(lowest, ...oneOf)), roundedUp(Math.max(highest, ...oneOf))];
  return [0 - below, below + above > 0 ? above : 1];
}

function roundedUp(value: number): number {
  if (value <= 0) return 0;
  const power = 10 ** Math.floor(Math.log10(value));
  return power * (ROUND_DIGITS.find((digit) => digit * power >= value) ?? 10);
}

function wholeNumbers(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}
