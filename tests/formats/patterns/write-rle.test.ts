import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPattern } from '../../../src/formats/patterns/read.ts';
import { writeRle } from '../../../src/formats/patterns/write-rle.ts';

test('a field is written with its grid and its place', () => {
  const cells = [
    [5, 9],
    [3, 6],
    [4, 6],
    [3, 6],
  ] as const;
  expect(writeRle({ cells, life: 'B3/S23', size: 11, edges: 'bounded', name: 'Three' }).split('\n')).toEqual([
    '#CXRLE Pos=-2,1',
    '#N Three',
    '#C Living cells only: this file holds no compasses or clocks.',
    'x = 3, y = 4, rule = B3/S23:P11,11',
    '2o3$2bo!',
    '',
  ]);
});

test('a name cannot leave its comment line', () => {
  const name = 'a\nx = 1, y = 1, rule = B2/S\r9o!\u2028o\u0085o';
  expect(readPattern(writeRle({ cells: [[7, 7]], life: 'B3/S23', name }))).toMatchObject({
    cells: [[0, 0]],
    life: 'B3/S23',
    name: 'a x = 1, y = 1, rule = B2/S 9o! o o',
  });
});

test('any field comes back the same, in lines of at most 70 characters', () => {
  const fields = fc.constantFrom(3, 4, 15, 80, 1024).chain((size) =>
    fc.record({
      size: fc.constant(size),
      cells: fc.uniqueArray(fc.tuple(fc.nat(size - 1), fc.nat(size - 1)), {
        selector: String,
        size: 'medium',
      }),
      edges: fc.constantFrom('torus', 'bounded'),
      life: fc.constantFrom('B3/S23', 'B/S', 'B2/S', 'B012345678/S012345678'),
      name: fc.string({ unit: 'binary', size: 'medium' }),
    }),
  );
  const property = fc.property(fields, (field) => {
    const text = writeRle(field);
    const { cells, position: [left, top] = [0, 0], ...read } = readPattern(text);
    expect(read).toMatchObject({ life: field.life, size: field.size, edges: field.edges });
    expect(new Set(cells.map(([x, y]) => `${x + left},${y + top}`))).toEqual(
      new Set(field.cells.map(String)),
    );
    expect(text).not.toMatch(/.{71}/);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
