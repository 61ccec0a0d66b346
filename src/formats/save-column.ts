/** A column is a list of 32-bit numbers as text. All first bytes come before all second bytes, which packs well. */
import { fromUint8Array, toUint8Array } from 'js-base64';
import { deflateRaw } from 'pako';
import * as v from 'valibot';
import type { Column } from '../../systems/index.ts';
import { inflateWithinLimit } from './bytes.ts';
import { InputError } from './input-error.ts';
import { expected } from './schema.ts';

const BYTES = 4;

export const columnSchema = v.string(expected('text'));

export function writeColumn(numbers: Int32Array): string {
  const { length } = numbers;
  const bytes = new Uint8Array(length * BYTES);
  for (let place = 0; place < BYTES; place++) {
    for (let at = 0; at < length; at++) bytes[place * length + at] = numbers[at] >>> (8 * place);
  }
  return fromUint8Array(deflateRaw(bytes, { level: 3 }));
}

export function readColumn(text: string, length: number, name: string): Int32Array {
  const damaged = `${name} is damaged`;
  if (text.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(text)) throw new InputError(damaged);
  const bytes = inflateWithinLimit(toUint8Array(text), damaged);
  if (bytes.length !== length * BYTES) throw new InputError(`${name} does not hold ${length} numbers`);
  const numbers = new Int32Array(length);
  for (let place = 0; place < BYTES; place++) {
    for (let at = 0; at < length; at++) numbers[at] |= bytes[place * length + at] << (8 * place);
  }
  return numbers;
}

/** A component's values. Whole numbers are stored as they are, and fractions as their bits. */
export function writeValues(values: Column): string {
  return writeColumn(bitsOf(values) ?? new Int32Array(values));
}

/** Fills `values`, which must have the type and length that were written. */
export function readValues(text: string, values: Column, name: string): void {
  const target = bitsOf(values) ?? values;
  target.set(readColumn(text, target.length, name));
}

function bitsOf(values: Column): Int32Array | null {
  const isFraction = values instanceof Float32Array || values instanceof Float64Array;
  return isFraction ? new Int32Array(values.buffer, values.byteOffset, values.byteLength / BYTES) : null;
}
