import { expect, test } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { drawDifference } from '../../src/render/difference.ts';
import { FUTURE_COLORS } from '../../src/render/palette.ts';
import { pixelOf, rasterOf } from '../../src/render/raster.ts';
import { Zoom } from '../../src/render/zoom.ts';
import { takePicture } from '../../src/session/take-picture.ts';
import type { Rectangle } from '../../systems/index.ts';
import { replay } from '../support/state.ts';

const pictureOf = (cells: number[][]) => takePicture(replay(parseScenario({ size: 32, cells })));
const [HERE, THERE] = [
  [
    [0, 0],
    [1, 0],
    [9, 9],
  ],
  [
    [1, 0],
    [9, 9],
    [31, 31],
  ],
].map(pictureOf);

/** Each painted texel, as "x y color". */
function texels(scale: number, area: Rectangle): string[] {
  const { pixels, width } = rasterOf(drawDifference(HERE, THERE, Zoom.of(scale), area)[0].motif);
  const nameOf = (pixel: number) =>
    Object.entries(FUTURE_COLORS).find(([, color]) => pixelOf(color) === pixel)![0];
  return [...pixels].flatMap((pixel, at) =>
    pixel ? `${at % width} ${Math.floor(at / width)} ${nameOf(pixel)}` : [],
  );
}

test('each site takes the color of the futures that it is alive in, also beyond the seam', () => {
  expect(texels(4, [0, 0, 32, 32])).toEqual(['0 0 this', '1 0 both', '9 9 both', '31 31 other']);
  expect(texels(4, [-8, -8, 16, 16])).toEqual(['7 7 other', '8 8 this', '9 8 both']);
});

test('one site that differs still shows where a pixel holds many', () => {
  expect(texels(0.25, [0, 0, 32, 32])).toEqual(['0 0 this', '2 2 both', '7 7 other']);
});
