import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  areaInView,
  drawnBox,
  fitOf,
  nearestCopy,
  panned,
  placementOf,
  positionAt,
  revealing,
  SMALLEST_SPAN,
  wingsOf,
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

describe('among the copies of a torus', () => {
  const torus = { ...stage, repeats: true };

  it('panning goes round for ever, also from the fitted field', () => {
    expect(panned({ x: 1, y: 119, span: 20 }, torus, [50, -50])).toEqual({ x: 119, y: 1, span: 20 });
    expect(panned(fitOf(torus), torus, [-7 * 480 - 40, 0])).toEqual({ ...fitOf(torus), x: 70 });
  });

  it('zooming out stops at the fitted zoom, and is the fitted field only if it is centered', () => {
    expect(zoomed({ x: 3, y: 4, span: 20 }, torus, 0.01, [350, 250])).toEqual({ x: 3, y: 4, span: 125 });
    expect(zoomed(zoomed(fitOf(torus), torus, 3, [20, 30])!, torus, 0.01, [20, 30])).toBeNull();
  });

  it('a site is revealed by the shortest way round', () => {
    expect(revealing({ x: 2, y: 2, span: 20 }, torus, [118, 110])).toEqual({ x: 2, y: 119, span: 20 });
    expect(nearestCopy(torus, [118, 5], [2, 250])).toEqual([-2, 245]);
    expect(nearestCopy(stage, [118, 5], [2, 250])).toEqual([118, 5]);
  });

  it('copies of what is drawn fill the rest of a long stage', () => {
    const tall = { width: 104, height: 450, size: 50, repeats: true };
    const drawn = drawnBox(placementOf(null, tall), tall);
    expect([drawn, ...wingsOf(drawn, tall)]).toEqual([
      [0, 175, 104, 100],
      { box: [0, 0, 104, 175], corners: [-25, 75].map((y) => [0, y]) },
      { box: [0, 275, 104, 175], corners: [0, 100].map((y) => [0, y]) },
    ]);
  });

  it('any camera draws little more than one field, which can be copied by whole pixels to fill the stage', () => {
    const pixels = fc.integer({ min: 100, max: 5000 });
    const stages = fc.record({ width: pixels, height: pixels, size: fc.integer({ min: 5, max: 1024 }) });
    const place = fc.double({ min: -1e6, max: 1e6, noNaN: true });
    const span = fc.double({ min: 1, max: 1e6, noNaN: true });
    fc.assert(
      fc.property(stages, fc.option(fc.record({ x: place, y: place, span })), (plain, camera) => {
        const any = { ...plain, repeats: true };
        const placement = placementOf(camera, any);
        const [box, area] = [drawnBox(placement, any), areaInView(placement, any, 8)];
        const side = placement.scale * any.size;
        expect(side).toBeCloseTo(Math.round(side), 6);
        [any.width, any.height].forEach((length, axis) => {
          expect([length, Math.round(side)]).toContain(box[axis + 2]);
          expect(area[axis + 2]).toBeLessThan(1.1 * any.size + 17);
          const ends = [box[axis], box[axis] + box[axis + 2]];
          const [first, last] = ends.map((pixel) => positionAt(placement, [pixel, pixel])[axis]);
          expect([area[axis] <= first, last <= area[axis] + area[axis + 2]]).toEqual([true, true]);
        });
      }),
      { seed: 1 },
    );
  });
});
