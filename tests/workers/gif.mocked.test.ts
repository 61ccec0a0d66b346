import { expect, test, vi } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { DEFAULT_VIEW } from '../../src/formats/view.ts';
import { paintStill } from '../../src/render/still.ts';
import { makeGif } from '../../src/workers/gif.ts';

// An earlier file may have loaded the real one.
vi.hoisted(() => vi.resetModules());
vi.mock('../../src/render/still.ts', { spy: true });

/** For each frame of a clip of one organism that sails east: where the camera looks, and the length of the trail. */
function framesOf(follow: boolean, from: number, to: number) {
  const organisms = [{ x: 2, y: 9, heading: 3, infection: 99 }];
  const scenario = parseScenario({ size: 40, rules: { interval: 0 }, organisms, script: [{ step: 10 }] });
  const view = { ...DEFAULT_VIEW, follow, camera: { x: 12.5, y: 9.5, span: 8 }, selection: [12, 9] as const };
  vi.mocked(paintStill).mockClear();
  makeGif({ recording: { scenario, generation: 10 }, from, to, view, speed: 6 }, () => {});
  return vi.mocked(paintStill).mock.calls.map(([{ trails }, { camera }]) => [camera!.x, trails.legs.length]);
}

test('a clip colored by fever age has the age of each frame, though the clock began above the duration', () => {
  const scenario = parseScenario({ size: 8, organisms: [{ x: 2, y: 2, infection: 99 }] });
  vi.mocked(paintStill).mockClear();
  makeGif(
    { recording: { scenario }, from: 2, to: 4, view: { ...DEFAULT_VIEW, colors: 'fever' }, speed: 6 },
    () => {},
  );
  expect(vi.mocked(paintStill).mock.calls.map(([{ feverAges }]) => Math.max(...feverAges!))).toEqual([
    2, 3, 4,
  ]);
});

test('a clip follows the selected organism, before the present and after it, and shows its trail', () => {
  expect(framesOf(true, 4, 5)).toEqual([
    [6.5, 4],
    [7.5, 5],
  ]);
  expect(framesOf(true, 20, 21)).toEqual([
    [22.5, 20],
    [23.5, 21],
  ]);
  expect(framesOf(false, 4, 5)).toEqual([
    [12.5, 4],
    [12.5, 5],
  ]);
});
