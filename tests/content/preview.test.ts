import { expect, test } from 'vitest';
import { DX, DY } from '../../systems/index.ts';
import { setupOfScenario } from '../../src/formats/scenario.ts';
import { takePicture } from '../../src/session/take-picture.ts';
import { previewOf } from '../../src/session/preview.ts';
import { presetCalled } from '../../src/ui/panels/collection/presets.ts';
import { watch } from './watch.ts';

test('a thumbnail shows the run at the listed generation', () => {
  const fleet = presetCalled('fleet');
  const { world } = watch(setupOfScenario(fleet.scenario), fleet.thumbnailAt);
  expect(previewOf(fleet)).toEqual({ ...takePicture(world), trails: expect.anything() });
});

test("the drifter's wake is seven joined legs to a round, which end one site south-east", () => {
  const { legs } = previewOf({ ...presetCalled('drifter'), thumbnailAt: 8 }).trails;
  const ends = legs.map(({ x, y, direction }) => [x + DX[direction], y + DY[direction]]);
  expect(legs).toHaveLength(7);
  expect(ends.slice(1)).toEqual(legs.slice(0, -1).map(({ x, y }) => [x, y]));
  expect(ends[0]).toEqual([legs[6].x + 1, legs[6].y + 1]);
});
