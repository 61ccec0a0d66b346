import { expect, it } from 'vitest';
import { drawLifePath } from '../../src/render/life-path.ts';
import { COLORS } from '../../src/render/palette.ts';
import { drawForecast } from '../../src/render/paths.ts';
import { Zoom } from '../../src/render/zoom.ts';
import { takePicture } from '../../src/session/take-picture.ts';
import { board } from '../support/board.ts';

it.each([3, 20])("a path's death is not drawn in an obstacle's coral, at %i pixels a site", (scale) => {
  const zoom = Zoom.of(scale, 1);
  const forecast = { steps: [{ x: 1, y: 0, direction: 3, recovering: false }], dies: true };
  const picture = { ...takePicture(board('E* . .')), forecast };
  const inks = (sprites) => sprites.at(-1).motif.shapes.map(({ color }) => color);
  const path = { halves: [], moves: 0, birth: [0, 0], death: [1, 0] } as const;
  expect(new Set(inks(drawForecast(picture, zoom, [0, 0, 3, 3])))).toEqual(
    new Set([COLORS.field, COLORS.white]),
  );
  expect(new Set(inks(drawLifePath(path, zoom, [0, 0, 3, 3], 0)))).toEqual(
    new Set([COLORS.field, COLORS.silver]),
  );
});
