import { expect, test } from 'vitest';
import { inView } from '../../src/render/annotations.ts';
import { copiesIn, repeatedIn } from '../../src/render/copies.ts';
import { Zoom } from '../../src/render/zoom.ts';

const TORUS = { size: 5, wraps: true };

test('a position is in an area once for each copy of a torus, and at most once between walls', () => {
  expect(copiesIn(TORUS, [-9, 0, 20, 5], [1, 2])).toEqual([-9, -4, 1, 6].map((x) => [x, 2]));
  expect(copiesIn({ ...TORUS, wraps: false }, [-9, 0, 20, 5], [1, 2])).toEqual([[1, 2]]);
});

test('a sprite that hangs over the seam shows on both sides, and one that only touches it on one', () => {
  const zoom = Zoom.of(10);
  const placesOf = (left: number) =>
    repeatedIn(TORUS, zoom, [0, 0, 5, 5], [zoom.fill('#ffffff', left, 0, 20, 50)]).map(({ x, y }) => [x, y]);
  expect(placesOf(31)).toEqual([-19, 31].map((x) => [x, 0]));
  expect(placesOf(30)).toEqual([[30, 0]]);
});

test('what lies beyond the seam is in view', () => {
  expect(inView(100, [-8, 0, 16, 16], [5, 50, 89, 90], (x) => [x, 0])).toEqual([5, 90]);
});
