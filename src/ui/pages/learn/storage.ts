/** Learn's records in the browser. Where storage is forbidden or full, nothing outlasts the visit. */
import * as v from 'valibot';

/** A later format takes a new prefix and reads this one, so that no release can spoil another's record. */
const PREFIX = 'shared-fever.learn.1';

/** `null` if the record is missing or not of this shape. */
export function readRecord<Value>(suffix: string, schema: v.GenericSchema<unknown, Value>): Value | null {
  try {
    return v.parse(schema, JSON.parse(localStorage.getItem(PREFIX + suffix) ?? ''));
  } catch {
    return null;
  }
}

export function writeRecord(suffix: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + suffix, JSON.stringify(value));
  } catch {
    // The callers hold what they wrote in memory too.
  }
}
