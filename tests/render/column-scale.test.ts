import { expect, test } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { Run } from '../../src/history/run.ts';
import { columnKeyOf } from '../../src/render/column-scale.ts';
import { COLUMN_COLORS } from '../../src/render/palette.ts';
import { pixelOf } from '../../src/render/raster.ts';
import { paintPicture } from '../../src/render/still.ts';
import { pictureFor } from '../../src/session/preview.ts';

const BY_AGE = { colors: 'field', field: 'age', simplified: false } as const;

function pictureOf(written) {
  const run = new Run({ scenario: parseScenario({ size: 8, ...written }) });
  run.settle();
  return pictureFor(run, BY_AGE);
}

test.each([
  [{ lowest: 0, highest: 0 }, '0 1', false],
  [{ lowest: 2, highest: 3 }, '0 1 2 3 4', false],
  [{ lowest: 7, highest: 61 }, '0 100', true],
  [{ lowest: 0, highest: 1000 }, '0 1,000', true],
  [{ lowest: -12, highest: -3 }, '-20 0', true],
  [{ lowest: 0.01, highest: 0.27, isWhole: false }, '0 0.4', true],
  [{ lowest: 1, highest: 1, oneOf: [1, -1] }, '-1 1', false],
])('the key of %o reads %s', (range, labels, isRamp) => {
  const key = columnKeyOf({ name: 'age', isWhole: true, bySite: new Uint8Array(), ...range });
  expect([key.entries.map(([label]) => label).join(' '), key.isRamp]).toEqual([labels, isRamp]);
  expect([key.entries[0][1], key.entries.at(-1)![1]]).toEqual([COLUMN_COLORS[0], COLUMN_COLORS.at(-1)]);
});

test.each([1, 3, 8, 30])('at %i pixels a site, each organism has the shade of its age', (scale) => {
  const organisms = [0, 44, 100].map((age, at) => ({ x: 1 + 2 * at, y: 3, age }));
  const { pixels } = paintPicture(pictureOf({ mods: ['old-age'], organisms }), BY_AGE, scale);
  expect(COLUMN_COLORS.flatMap((color, shade) => (pixels.includes(pixelOf(color)) ? shade : []))).toEqual([
    0, 4, 9,
  ]);
});

test('a run that lacks the column is painted by state', () => {
  const picture = pictureOf({ soup: {}, script: [{ step: 3 }] });
  const byState = paintPicture(picture, { colors: 'state', simplified: false }, 12);
  expect(paintPicture(picture, BY_AGE, 12).pixels).toEqual(byState.pixels);
});
