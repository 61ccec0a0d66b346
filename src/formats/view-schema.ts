import * as v from 'valibot';
import { contains } from '../../systems/index.ts';
import { InputError } from './input-error.ts';
import { pointSchema } from './scenario-schema.ts';
import { expected, flag, isObject, oneOf, parseWith, record, text } from './schema.ts';
import { COLOR_MODES, type StoredView } from './view.ts';

const LARGEST = 1_000_000;
const LONGEST_COLUMN_NAME = 100;

const isWithinReach = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value) <= LARGEST;
const isPositive = (value: unknown): boolean => isWithinReach(value) && value > 0;

const place = v.custom<number>(isWithinReach, expected(`a number within ${LARGEST} of 0`));
const POSITIVE = `a number above 0 and up to ${LARGEST}`;

export const viewSchema: v.GenericSchema<unknown, StoredView> = record({
  colors: v.exactOptional(oneOf(COLOR_MODES)),
  field: v.exactOptional(text(LONGEST_COLUMN_NAME)),
  simplified: v.exactOptional(flag),
  follow: v.exactOptional(flag),
  overlay: v.exactOptional(flag),
  oneField: v.exactOptional(flag),
  camera: v.exactOptional(
    v.nullable(record({ x: place, y: place, span: v.custom<number>(isPositive, expected(POSITIVE)) })),
  ),
  speed: v.exactOptional(
    v.custom<number | 'max'>(
      (speed) => speed === 'max' || isPositive(speed),
      expected(`"max" or ${POSITIVE}`),
    ),
  ),
  selection: v.exactOptional(pointSchema),
});

/**
 * The values that can be used on a field of `size`, and what is wrong with the rest. A bad view never stops a run from
 * opening.
 */
export function usableView(data: unknown, size = Infinity): { view: StoredView; faults: string[] } {
  const parts = isObject(data) ? Object.entries(data).map(([key, value]) => ({ [key]: value })) : [data];
  const view: StoredView = {};
  const faults: string[] = [];
  for (const part of parts) {
    try {
      const read = parseWith(record({ view: viewSchema }), { view: part }).view;
      if (read.selection && !contains(size, ...read.selection))
        faults.push(`view.selection: (${read.selection.join(', ')}) is off the field of ${size}`);
      else Object.assign(view, read);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  }
  return { view, faults };
}
