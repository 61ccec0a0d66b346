import * as v from 'valibot';
import { pointSchema } from './scenario-schema.ts';
import { expected, oneOf, record } from './schema.ts';
import { COLOR_MODES, type StoredView } from './view.ts';

const LARGEST = 1_000_000;

const isWithinReach = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value) <= LARGEST;
const isPositive = (value: unknown): boolean => isWithinReach(value) && value > 0;

const flag = v.boolean(expected('true or false'));
const place = v.custom<number>(isWithinReach, expected(`a number within ${LARGEST} of 0`));
const POSITIVE = `a number above 0 and up to ${LARGEST}`;

export const viewSchema: v.GenericSchema<unknown, StoredView> = record({
  colors: v.exactOptional(oneOf(COLOR_MODES)),
  simplified: v.exactOptional(flag),
  follow: v.exactOptional(flag),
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
