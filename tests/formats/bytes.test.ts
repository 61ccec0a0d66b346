import { deflateRawSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inflateWithinLimit, readText } from '../../src/formats/bytes.ts';
import { InputError } from '../../src/formats/input-error.ts';
import { LIMITS } from '../../src/formats/limits.ts';

const TEXT = '#N Gleiter für Zoë\nbo$2bo$3o!\n';

test('plain and gzipped bytes give the same text, without a byte-order mark', () => {
  expect(readText(Buffer.from(`\ufeff${TEXT}`))).toBe(TEXT);
  expect(readText(gzipSync(TEXT))).toBe(TEXT);
  expect(readText(gzipSync(''))).toBe('');
});

test('text that Notepad or PowerShell saved as UTF-16 is the same text', () => {
  const wide = Buffer.from(`\ufeff${TEXT}`, 'utf16le');
  expect(readText(wide)).toBe(TEXT);
  expect(readText(Buffer.from(wide).swap16())).toBe(TEXT);
});

test('a gzip file padded with zeros, as tar and some servers leave it, is read', () => {
  expect(readText(Buffer.concat([gzipSync(TEXT), Buffer.alloc(100)]))).toBe(TEXT);
});

test('gzip files that were joined are read whole, wherever the join falls', () => {
  for (let length = 8150; length < 8200; length++) {
    const first = 'o'.repeat(length);
    expect(readText(Buffer.concat([gzipSync(first, { level: 0 }), gzipSync(TEXT)]))).toBe(first + TEXT);
  }
});

test('a file past the limit is refused', () => {
  expect(() => readText(new Uint8Array(LIMITS.fileBytes + 1))).toThrow('larger than the limit of 64 MB');
});

test('a bomb is refused', () => {
  const zeros = Buffer.alloc(LIMITS.inflatedBytes + 1);
  expect(() => readText(gzipSync(zeros))).toThrow('inflates past the limit of 64 MB');
}, 30_000);

test('a gzip file cut anywhere says so', () => {
  const whole = gzipSync(TEXT);
  for (let length = 2; length < whole.length; length++) {
    expect(() => readText(whole.subarray(0, length))).toThrow('cut short or damaged');
  }
});

test('a flipped bit never gives other text', () => {
  const whole = gzipSync(TEXT.repeat(9));
  const property = fc.property(fc.integer({ min: 2, max: whole.length - 1 }), fc.nat(7), (at, bit) => {
    try {
      return (
        readText(whole.map((byte, index) => (index === at ? byte ^ (1 << bit) : byte))) === TEXT.repeat(9)
      );
    } catch (error) {
      return error instanceof InputError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("raw deflate is inflated, and refused in the caller's words when cut", () => {
  const whole = deflateRawSync(TEXT);
  expect(Buffer.from(inflateWithinLimit(whole, 'Cut.')).toString()).toBe(TEXT);
  for (let length = 0; length < whole.length; length++) {
    expect(() => inflateWithinLimit(whole.subarray(0, length), 'Cut.')).toThrow('Cut.');
  }
});
