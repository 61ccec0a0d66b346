/** A mod that a run carries as text, checked as any outside input is. The engine then checks what its values mean. */
import * as v from 'valibot';
import { COLUMN_TYPES, SYSTEM_ORDER, type SourceMod } from '../../systems/index.ts';
import { MOD_LIMITS } from './limits.ts';
import { expected, flag, isObject, listOf, oneOf, record, text, type Schema } from './schema.ts';

const maybe = v.exactOptional;
const [word, sentence] = [text(40), text(400)];
const number = v.pipe(v.number(expected('a number')), v.finite(expected('a finite number')));
const place = oneOf(SYSTEM_ORDER);

function few<Item>(item: Schema<Item>, most: number): Schema<Item[]> {
  return v.pipe(listOf(item), v.maxLength(most, `is past the limit of ${most}`));
}

/** valibot would pass over such names as `constructor` in silence. */
function named<Item>(item: Schema<Item>, most: number): Schema<Record<string, Item>> {
  return v.pipe(
    v.custom<Record<string, unknown>>(isObject, expected('an object')),
    v.maxEntries(most, `is past the limit of ${most}`),
    v.check(
      (items) => !Object.keys(items).some((key) => key in {} || key === 'prototype'),
      'has a reserved name',
    ),
    v.record(v.string(), item),
  );
}

const field = record({
  type: oneOf(Object.keys(COLUMN_TYPES)),
  initial: maybe(number),
  trait: maybe(word),
  min: maybe(number),
  max: maybe(number),
  oneOf: maybe(few(number, 64)),
});

const rule = record({
  initial: number,
  min: number,
  max: number,
  usualMax: maybe(number),
  canBeOff: maybe(flag),
  label: maybe(word),
  unit: maybe(word),
  meaning: maybe(sentence),
});

const system = record({
  name: word,
  before: maybe(place),
  after: maybe(place),
  rule: maybe(sentence),
  reads: maybe(few(word, 32)),
  writes: maybe(few(word, 32)),
});

const measure = record({ label: maybe(word), meaning: maybe(sentence), isShare: maybe(flag) });

export const sourceSchema = text(MOD_LIMITS.sourceCharacters);

export const sourceModSchema = record({
  name: word,
  description: maybe(sentence),
  uniform: maybe(flag),
  components: maybe(named(named(field, MOD_LIMITS.fields), MOD_LIMITS.fields)),
  rules: maybe(named(rule, MOD_LIMITS.rules)),
  systems: maybe(few(system, MOD_LIMITS.systems)),
  measures: maybe(named(measure, MOD_LIMITS.measures)),
  source: sourceSchema,
}) as Schema<SourceMod>;
