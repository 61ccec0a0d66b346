import { Gunzip, Inflate, ZipPassThrough } from 'fflate';
import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';

/** Deflate expands by about a thousand at most, so one slice never overshoots a limit by more than 8 MB. */
const SLICE_BYTES = 8192;
/** More input than this without output to show for it is not something that a compressor writes. */
const IDLE_BYTES = 256 * 1024;
const GZIP_TRAILER_BYTES = 8;

const DAMAGED_GZIP = 'The gzip file is cut short or damaged. Download or save it again.';

/** The text of a file, which may be gzipped. */
export function readText(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  return new TextDecoder().decode(isGzip ? gunzip(bytes) : bytes);
}

/** Lets a caller refuse a file by its size alone, before loading it. */
export function checkFileSize(byteCount: number): void {
  if (byteCount > LIMITS.fileBytes) {
    throw new InputError(`The file is larger than the limit of ${megabytes(LIMITS.fileBytes)}.`);
  }
}

/** Inflates raw deflate data up to the limit. Data that is cut short or broken is refused with `damaged`. */
export function inflateWithinLimit(bytes: Uint8Array, damaged: string, dictionary?: Uint8Array): Uint8Array {
  return inflate(bytes, damaged, () => new Inflate({ dictionary }));
}

/** The CRC-32 of a text in UTF-8, as eight hexadecimal digits. */
export function checksumOf(text: string): string {
  const checksum = startChecksum();
  checksum.push(new TextEncoder().encode(text), true);
  return (checksum.crc >>> 0).toString(16).padStart(8, '0');
}

function gunzip(bytes: Uint8Array): Uint8Array {
  return inflate(bytes, DAMAGED_GZIP, () => new CheckedGunzip(bytes));
}

interface Inflater {
  ondata: (chunk: Uint8Array<ArrayBuffer>, final: boolean) => void;
  push(slice: Uint8Array, final: boolean): void;
}

/** Measures first and keeps nothing, so that a bomb is refused without being held in memory. */
function inflate(bytes: Uint8Array, damaged: string, open: () => Inflater): Uint8Array {
  if (bytes.length === 0) throw new InputError(damaged);
  try {
    const inflated = new Uint8Array(pour(bytes, open()));
    pour(bytes, open(), inflated);
    return inflated;
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(damaged, { cause: error });
  }
}

/** Returns the inflated length. */
function pour(bytes: Uint8Array, inflater: Inflater, target?: Uint8Array): number {
  let length = 0;
  inflater.ondata = (chunk): void => {
    if (length + chunk.length > LIMITS.inflatedBytes) {
      throw new InputError(`The content inflates past the limit of ${megabytes(LIMITS.inflatedBytes)}.`);
    }
    target?.set(chunk, length);
    length += chunk.length;
  };
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    if (start > 2 * length + IDLE_BYTES) throw new Error('The input yields no data');
    const end = start + SLICE_BYTES;
    inflater.push(bytes.subarray(start, end), end >= bytes.length);
  }
  return length;
}

/** fflate skips gzip's checksums, and without them a flipped bit reads as a different pattern. */
class CheckedGunzip implements Inflater {
  ondata: Inflater['ondata'] = () => {};
  readonly #file: DataView;
  readonly #stream = new Gunzip();
  #checksum = startChecksum();

  constructor(file: Uint8Array) {
    this.#file = new DataView(file.buffer, file.byteOffset, file.length);
    this.#stream.onmember = (start): void => this.#checkMember(start);
    this.#stream.ondata = (chunk, final): void => {
      this.ondata(chunk, final);
      this.#checksum.push(chunk);
    };
  }

  push(slice: Uint8Array, final: boolean): void {
    this.#stream.push(slice, final);
    if (final) this.#checkMember(this.#file.byteLength);
  }

  #checkMember(end: number): void {
    this.#checksum.push(new Uint8Array(), true);
    const trailer = end - GZIP_TRAILER_BYTES;
    const { crc, size } = this.#checksum;
    if (this.#file.getInt32(trailer, true) !== crc || this.#file.getUint32(trailer + 4, true) !== size) {
      throw new Error('The checksum differs');
    }
    this.#checksum = startChecksum();
  }
}

/** A zip entry is the one place where fflate offers its CRC-32. */
function startChecksum(): ZipPassThrough {
  const entry = new ZipPassThrough('');
  entry.ondata = (): void => {};
  return entry;
}

export function megabytes(byteCount: number): string {
  return `${byteCount / 2 ** 20} MB`;
}
