import { expect, test } from 'vitest';
import { Zoom } from '../../src/render/zoom.ts';
import { drawHighlight } from '../../src/ui/stage/highlights.ts';

test.each(['zone', 'ring'])('a %s of half a large field is one sprite, painted once', (look) => {
  const sites = Array.from({ length: 2 ** 19 }, (_, at) => [(2 * at) % 1024, at >> 9]);
  const [near, far] = [8, 1].map((scale) => drawHighlight(null, Zoom.of(scale), { sites, look }));
  expect([near.length, far.length]).toEqual([1, 1]);
  expect(near[0].figure).toBe(far[0].figure);
});
