import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/formats/input-error.ts';
import { readPattern } from '../../../src/formats/patterns/read.ts';
import cases from '../../cases/patterns.json';
import reports from '../../cases/reports.json';

const PIECES = [
  'x = 3',
  ', y = 2',
  ', rule = ',
  'B3/S23',
  ':T8',
  '#P ',
  '#R ',
  '#CXRLE Pos=',
  '9'.repeat(320),
];
const piece = fc.constantFrom(...PIECES, ...'\n\n\r boO.*$!#AF-,0127'.split(''));

const damagedCase = fc
  .tuple(
    fc.constantFrom(...[...cases, ...reports].map(({ text }) => text)),
    fc.array(fc.tuple(fc.nat(120), fc.nat(3), piece), { maxLength: 3 }),
  )
  .map(([text, splices]) =>
    splices.reduce((sofar, [at, cut, added]) => sofar.slice(0, at) + added + sofar.slice(at + cut), text),
  );

function expectPatternOrMessage(text) {
  let pattern;
  try {
    pattern = readPattern(text);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^\P{Cc}{10,250}$/u);
    return;
  }
  const { cells, width, height, size = 1024, position: [left, top] = [0, 0] } = pattern;
  expect(Math.max(-1, ...cells.map(([x]) => x)) + 1).toBe(width);
  expect(Math.max(-1, ...cells.map(([, y]) => y)) + 1).toBe(height);
  expect(Math.min(left, top, size - left - width, size - top - height)).toBeGreaterThanOrEqual(0);
}

test.each([
  ['any text', fc.string({ unit: 'binary' })],
  ['a jumble of pattern syntax', fc.string({ unit: piece, maxLength: 30 })],
  ['a damaged file', damagedCase],
])(
  '%s gives a pattern that fits its field, or a one-line message',
  (_, texts) => {
    fc.assert(fc.property(texts, expectPatternOrMessage), { seed: 1, numRuns: 1500 });
  },
  30_000,
);
