import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  fitOf,
  panned,
  placementOf,
  positionAt,
  revealing,
  SMALLEST_SPAN,
  zoomed,
} from '../../src/render/camera.ts';

const stage = { width: 700, height: 500, size: 120 };

it('a fitted field is whole, centered, and has equally wide sites where that costs little', () => {
  expect(placementOf(null, stage)).toEqual({ left: 110, top: 10, scale: 4 });
  expect(placementOf(null, { ...stage, size: 1024 })).toMatchObject({ left: 102, top: 2 });
});

it('zooming in keeps the site under the pointer there', () => {
  const onField = fc.tuple(fc.integer({ min: 140, max: 560 }), fc.integer({ min: 40, max: 460 }));
  fc.assert(
    fc.property(onField, fc.double({ min: 1.1, max: 10, noNaN: true }), (pixel, factor) => {
      const before = positionAt(placementOf(null, stage), pixel);
      const after = positionAt(placementOf(zoomed(fitOf(stage), stage, factor, pixel), stage), pixel);
      expect(Math.hypot(after[0] - before[0], after[1] - before[1])).toBeLessThan(0.2);
    }),
    { seed: 1 },
  );
});

it('zooming stops at a few sites one way and at the fitted field the other', () => {
  const close = zoomed(fitOf(stage), stage, 1000, [350, 250])!;
  expect(close.span).toBe(SMALLEST_SPAN);
  expect(zoomed(close, stage, 1 / 1000, [0, 0])).toBeNull();
});

it('panning follows the pointer but cannot lose the field', () => {
  const camera = { x: 60, y: 60, span: 20 };
  expect(panned(camera, stage, [50, -25])).toEqual({ x: 58, y: 61, span: 20 });
  const far = panned(camera, stage, [1e6, -1e6]);
  expect([far.x > 0, far.y < 120]).toEqual([true, true]);
});

it('revealing a site moves the camera only if it has to', () => {
  const camera = { x: 60, y: 60, span: 20 };
  expect(revealing(camera, stage, [65, 55])).toEqual(camera);
  expect(revealing(camera, stage, [60, 80])).toEqual({ ...camera, y: 72 });
});
