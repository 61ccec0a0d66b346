import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import {
  contains,
  DEFAULT_RULES,
  DEFAULT_SPACING,
  MAX_SIZE,
  MIN_SIZE,
  MIN_SPACING,
} from '../../systems/index.ts';
import { BUOYS, PRECURSORS, SHIPS } from '../../systems/openings/fleet-shapes.ts';
import { fleetCells } from '../../systems/openings/fleet.ts';
import { watch } from './watch.ts';

function watchAlone(shape) {
  const cells = shape
    .split('/')
    .flatMap((line, y) => line.split('').flatMap((mark, x) => (mark === 'O' ? [[x + 15, y + 15]] : [])));
  return watch({ opening: { size: 40, compassSeed: 1, cells }, edges: 'torus', rules: DEFAULT_RULES }, 40)
    .steps;
}

function expectToSailWhole(steps) {
  expect(steps[0].bodies).toMatchObject([{ size: steps[0].population }]);
  expect(steps.filter((step) => step.born > 0 || step.population !== steps[0].population)).toEqual([]);
}

test.each(SHIPS)('the ship %s falls ill at once and stays whole', (shape) => {
  expectToSailWhole(watchAlone(shape));
});

test('each precursor turns into a ship, and they take different times', () => {
  const delays = PRECURSORS.map((shape) => {
    const steps = watchAlone(shape);
    const delay = steps.findIndex((step) => step.infected > 0);
    expectToSailWhole(steps.slice(delay));
    return delay;
  });
  expect([...new Set(delays)]).toEqual([1, 2, 3, 4, 5, 7]);
});

test.each(BUOYS)('the buoy %s stays healthy when left alone', (shape) => {
  const steps = watchAlone(shape);
  expect(steps.filter((step) => step.infected > 0 || step.population !== steps[0].population)).toEqual([]);
});

test('at every size a fleet has cells, all on the field and no two on one site', () => {
  for (let size = MIN_SIZE; size <= MAX_SIZE; size++) {
    // Close spacings make many cells, so only the smaller fields try them.
    for (const spacing of size <= 130 ? [MIN_SPACING, 13, DEFAULT_SPACING, MAX_SIZE] : [100]) {
      const cells = fleetCells(size, { worldSeed: size, spacing });
      const sites = cells.filter(([x, y]) => contains(size, x, y)).map(([x, y]) => y * size + x);
      expect(cells.length, `size ${size}, spacing ${spacing}`).toBeGreaterThan(0);
      expect(new Set(sites).size, `size ${size}, spacing ${spacing}`).toBe(cells.length);
    }
  }
});

test.each([MIN_SPACING, 15, DEFAULT_SPACING])(
  'at spacing %i no shape disturbs another in plain Life',
  (spacing) => {
    const opening = { size: 240, compassSeed: 1, fleet: { worldSeed: 5, spacing } };
    const { steps } = watch({ opening, edges: 'torus', rules: { ...DEFAULT_RULES, threshold: null } }, 12);
    expect(steps[11].shape).toBe(steps[9].shape);
  },
);

// Saves and links name only the seed. If this fails, they would replay as other runs: undo the change.
test('the layout is what it was when it was released', () => {
  const layouts = [
    [3, 20],
    [17, 8],
    [80, 13],
    [120, 20],
    [1024, 20],
  ].map(([size, spacing]) => fleetCells(size, { worldSeed: 7, spacing }));
  expect(createHash('sha256').update(JSON.stringify(layouts)).digest('hex')).toBe(
    'd0fb09ae8e2c6091e4b5d6e6eca819bd48629e622fde838143b2cfa0076d39b6',
  );
});
