import { expect, test } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { drawField } from '../../src/render/field.ts';
import { Raster } from '../../src/render/raster.ts';
import { Zoom } from '../../src/render/zoom.ts';
import { takePicture } from '../../src/session/take-picture.ts';
import { replay } from '../support/state.ts';

const [SIZE, SCALE, NORTH_ROWS] = [120, 4, 40];
const SHIP = [20, 21].flatMap((x) => [20, 21].map((y) => [x, y]));
/** Blocks in the south, enough for a crowd. */
const CROWD = Array.from({ length: 300 }, (_, at) => [
  4 * (at % 30) - 20,
  45 + 4 * Math.floor(at / 30),
]).flatMap(([dx, dy]) => SHIP.map(([x, y]) => [x + dx, y + dy]));
const [CALM, CROWDED] = [SHIP, [...SHIP, ...CROWD]].map((cells) =>
  takePicture(replay(parseScenario({ size: SIZE, cells, script: [{ step: 1 }] }))),
);

function northOf(picture, beside?) {
  const view = {
    zoom: Zoom.of(SCALE),
    area: [0, 0, SIZE, SIZE],
    colors: 'state',
    simplified: false,
    live: true,
  };
  const raster = new Raster([0, 0, SIZE * SCALE, NORTH_ROWS * SCALE], '#000000');
  for (const sprite of drawField(picture, { ...view, beside })) raster.drawSprite(sprite);
  return Buffer.from(raster.data);
}

test('side by side, a ship that both futures have looks the same though only one is crowded', () => {
  expect(northOf(CALM).equals(northOf(CROWDED))).toBe(false);
  expect(northOf(CALM, CROWDED).equals(northOf(CROWDED, CALM))).toBe(true);
});
