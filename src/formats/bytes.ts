import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { Inflate } from 'pako';
import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';

const DAMAGED_GZIP = 'The gzip file is cut short or damaged. Download or save it again.';

/** The text of a file, which may be gzipped, decoded as a browser would: UTF-8 unless a byte-order mark says otherwise. */
export function readText(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  return legacyHookDecode(isGzip ? inflate(bytes, new Inflate(), DAMAGED_GZIP) : bytes);
}

/** Lets a caller refuse a file by its size alone, before loading it. */
export function checkFileSize(byteCount: number): void {
  if (byteCount > LIMITS.fileBytes) {
    throw new InputError(`The file is larger than the limit of ${megabytes(LIMITS.fileBytes)}.`);
  }
}

/** Inflates raw deflate data up to the limit. Data that is cut short or broken is refused with `damaged`. */
export function inflateWithinLimit(
  bytes: Uint8Array,
  damaged: string,
  dictionary = new Uint8Array(),
): Uint8Array {
  return inflate(bytes, new Inflate({ raw: true, dictionary }), damaged);
}

export function megabytes(byteCount: number): string {
  return `${byteCount / 2 ** 20} MB`;
}

function inflate(bytes: Uint8Array, inflater: Inflate, damaged: string): Uint8Array {
  const keep = inflater.onData.bind(inflater);
  let length = 0;
  inflater.onData = (chunk): void => {
    length += chunk.length;
    if (length > LIMITS.inflatedBytes)
      throw new InputError(`The content inflates past the limit of ${megabytes(LIMITS.inflatedBytes)}.`);
    keep(chunk);
  };
  if (!inflater.push(bytes, true)) throw new InputError(damaged);
  return inflater.result;
}
