/** The values at which a rule's slider stops, and their words. */
import type { DeclaredRule } from '../../../systems/index.ts';

/** A slider has about this many pixels, so more stops could not be reached. */
const MOST_STOPS = 200;

/** Both ends of the usual range, and between them every number, or every tenth or hundredth of a long one. */
export function stopsOf({ min, usualMax }: Pick<DeclaredRule, 'min' | 'usualMax'>): number[] {
  const stride = 10 ** Math.max(0, Math.ceil(Math.log10((usualMax - min) / MOST_STOPS)));
  const between = range(Math.ceil(min / stride), Math.floor(usualMax / stride)).map((at) => at * stride);
  return [...new Set([min, ...between, usualMax])];
}

/** "1 Step" and "2 Steps", but "off" alone. */
export function unitAfter(text: string, unit: string): string {
  return text === '1' ? unit.replace(/s\b/, '') : /^-?\d/.test(text) ? unit : '';
}

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}
