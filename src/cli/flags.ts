import { Option } from 'commander';
import type * as v from 'valibot';
import { blaming } from '../formats/input-error.ts';
import { parseWith } from '../formats/schema.ts';

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** An option whose text `read` turns into a value. A refusal names the flag. */
export function flag<Value>(
  usage: string,
  description: string,
  read: (text: string, earlier: Value | undefined) => Value,
): Option {
  const option = new Option(usage, description);
  return option.argParser<Value>((text, earlier) => blaming(`--${option.name()}`, () => read(text, earlier)));
}

export function repeatedFlag(usage: string, description: string): Option {
  return flag<string[]>(usage, `${description}; may be repeated`, (text, earlier = []) => [...earlier, text]);
}

/** An option checked by one of the schemas that check files, such as `wholeNumber(1, 8)`. */
export function checkedFlag(usage: string, description: string, schema: v.GenericSchema): Option {
  return flag(usage, description, (text) => parseWith(schema, numberOrText(text)));
}

/** Text that is no number is left for the schema to refuse: `Number` alone would read "" as 0. */
export function numberOrText(text: string): number | string {
  return DECIMAL.test(text.trim()) ? Number(text) : text;
}
