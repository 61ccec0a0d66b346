/** The pieces that every document's schema is built from, worded so that a refusal names place and cause. */
import * as v from 'valibot';
import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';
import { quote } from './quote.ts';

export type Schema<Output> = v.GenericSchema<unknown, Output>;

export const flag: Schema<boolean> = v.boolean(expected('true or false'));

/** `alternative` names what else the caller accepts in the number's place. */
export function wholeNumber(min: number, max: number, alternative?: string): Schema<number> {
  const wanted = `a whole number from ${min} to ${max}${alternative ? `, or ${alternative}` : ''}`;
  return number(min, max, wanted, Number.isInteger);
}

export function stepCount(): Schema<number> {
  return v.pipe(
    number(0, Infinity, 'a whole number, 0 or more', Number.isInteger),
    v.maxValue(LIMITS.steps, `is past the limit of ${LIMITS.steps.toLocaleString('en-US')} Steps`),
  );
}

export function fraction(): Schema<number> {
  return number(0, 1, 'a number from 0 to 1', Number.isFinite);
}

export function oneOf<const Options extends readonly (string | number)[]>(
  options: Options,
): Schema<Options[number]> {
  return v.picklist(options, expected(options.map((option) => JSON.stringify(option)).join(' or ')));
}

export function text(maxLength: number): Schema<string> {
  return v.pipe(
    v.string(expected('text')),
    v.maxLength(maxLength, `is past the limit of ${maxLength} characters`),
  );
}

export function listOf<Item>(item: Schema<Item>): Schema<Item[]> {
  return v.array(item, expected('a list'));
}

/** An object that refuses keys it does not know, since a misspelled key would otherwise be ignored in silence. */
export function record<const Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const known = Object.keys(entries).join(', ');
  return v.pipe(
    v.custom<v.InferInput<v.StrictObjectSchema<Entries, undefined>>>(isObject, expected('an object')),
    v.strictObject(entries, (issue) =>
      issue.expected === 'never' ? `unknown key; use ${known}` : 'is missing',
    ),
  );
}

/** As `record`, but it lets other keys through, for the run's rulebook to judge in scenario-checks.ts. */
export function openRecord<const Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  return v.pipe(
    v.custom<v.InferInput<v.LooseObjectSchema<Entries, undefined>>>(isObject, expected('an object')),
    v.looseObject(entries, 'is missing'),
  );
}

/** An object with exactly one of the given keys, such as `{ "step": 10 }`. */
export function oneKeyOf<const Entries extends Record<string, Schema<unknown>>>(
  entries: Entries,
): Schema<{ [Key in keyof Entries]: Record<Key, v.InferOutput<Entries[Key]>> }[keyof Entries]> {
  const optional = Object.entries(entries).map(([key, schema]) => [key, v.exactOptional(schema)] as const);
  return v.pipe(
    record(Object.fromEntries(optional)),
    v.check(
      (entry) => Object.keys(entry).length === 1,
      `needs exactly one of ${Object.keys(entries).join(', ')}`,
    ),
  ) as Schema<unknown> as Schema<never>;
}

/** Text that one of our own readers turns into a value, or refuses with an InputError. */
export function readBy<Output>(read: (text: string) => Output): Schema<Output> {
  return v.pipe(
    v.string(expected('text')),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return read(dataset.value);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        addIssue({ message: error.message });
        return NEVER;
      }
    }),
  );
}

export function expected(wanted: string): (issue: v.BaseIssue<unknown>) => string {
  return (issue) => `expected ${wanted}, not ${describe(issue.input)}`;
}

/** Throws an InputError for the first fault, such as `rules.duration: expected …`. */
export function parseWith<Output>(schema: Schema<Output>, data: unknown): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  const place = path
    .map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${keyName(String(key))}`))
    .join('');
  throw new InputError(place === '' ? message : `${place.replace(/^\./, '')}: ${message}`);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function number(
  min: number,
  max: number,
  wanted: string,
  isKind: (value: unknown) => boolean,
): Schema<number> {
  const fits = (value: unknown): boolean =>
    isKind(value) && (value as number) >= min && (value as number) <= max;
  return v.custom<number>(fits, expected(wanted));
}

export function keyName(key: string): string {
  return /^\w{1,40}$/.test(key) ? key : quote(key);
}

export function describe(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isObject(value)) return 'an object';
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? quote(value) : (JSON.stringify(value) ?? 'nothing');
}
