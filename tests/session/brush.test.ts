import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BRUSH_SIZES, brushOver, lineBetween } from '../../src/session/brush.ts';

it('a line joins its ends without a gap', () => {
  const point = fc.tuple(fc.integer({ min: -50, max: 200 }), fc.integer({ min: -50, max: 200 }));
  fc.assert(
    fc.property(point, point, (from, to) => {
      const line = lineBetween(from, to);
      expect([line[0], line.at(-1)]).toEqual([from, to]);
      const hops = line
        .slice(1)
        .map(([x, y], at) => Math.max(Math.abs(x - line[at][0]), Math.abs(y - line[at][1])));
      expect(hops.filter((hop) => hop !== 1)).toEqual([]);
    }),
    { seed: 1 },
  );
});

it('brushes are round', () => {
  const covered = BRUSH_SIZES.map((size) => brushOver([[20, 20]], size, { size: 40, edges: 'torus' }).length);
  expect(covered).toEqual([1, 4, 9, 21, 69, 225]);
});

it('a brush in a corner wraps on a torus and is cut off by bounded edges', () => {
  expect(brushOver([[0, 0]], 3, { size: 9, edges: 'torus' })).toContainEqual([8, 8]);
  expect(brushOver([[0, 0]], 3, { size: 9, edges: 'bounded' })).toHaveLength(4);
});

it('a brush wider than the field covers each site once', () => {
  expect(
    brushOver(
      [
        [1, 1],
        [2, 1],
      ],
      17,
      { size: 3, edges: 'torus' },
    ),
  ).toHaveLength(9);
});

it('a pointer dragged off a torus paints nothing on the far side', () => {
  expect(brushOver(lineBetween([1, 4], [-3, 4]), 1, { size: 9, edges: 'torus' })).toEqual([
    [1, 4],
    [0, 4],
  ]);
});

it('among copies, a line runs on over the seam', () => {
  const shape = { size: 9, edges: 'torus', repeats: true } as const;
  expect(brushOver(lineBetween([1, 13], [-2, 13]), 1, shape)).toEqual([1, 0, 8, 7].map((x) => [x, 4]));
});
