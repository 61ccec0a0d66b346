import { expect, test } from 'vitest';
import { setupOfScenario } from '../../src/formats/scenario.ts';
import { takePicture } from '../../src/session/take-picture.ts';
import { previewOf } from '../../src/session/preview.ts';
import { FIRST_SCREEN, presetCalled } from '../../src/ui/panels/collection/presets.ts';
import { watch } from './watch.ts';

test('a thumbnail shows the run at the listed generation', () => {
  const { world } = watch(setupOfScenario(FIRST_SCREEN.scenario), FIRST_SCREEN.thumbnailAt);
  expect(previewOf(FIRST_SCREEN)).toEqual({ picture: takePicture(world), wake: [] });
});

test("the drifter's wake is seven joined legs to a round, which end one site south-east", () => {
  const { wake } = previewOf({ ...presetCalled('drifter'), thumbnailAt: 8 });
  expect(wake).toHaveLength(7);
  expect(wake.slice(1).map(([from]) => from)).toEqual(wake.slice(0, -1).map(([, to]) => to));
  expect([wake[0][0], wake[6][1]]).toEqual([
    [6, 7],
    [7, 8],
  ]);
});
