/** The ready-made curves against the known thresholds of percolation on a square lattice with eight neighbors. */
import { beforeAll, expect, test } from 'vitest';
import CURVES from '../../assets/curves.json';
import { readMod } from '../../src/formats/read-mod.ts';
import { loadInterpreter } from '../../src/interpreter/load.ts';
import { cellsOf, curveOf } from '../../src/charts/curves.ts';
import { playRun } from '../../src/lab/sweep/play.ts';
import { READY_MADE } from '../../src/lab/sweep/ready-made.ts';
import { drawnOf } from '../../src/lab/sweep/request.ts';
import { countRuns } from '../../src/lab/sweep/sweep.ts';
import { readCourse } from '../../src/puzzles/course.ts';

const [BOND, SITE] = [0.2504, 0.4073];

beforeAll(loadInterpreter);

/** Part of the line that the page draws. */
function meansOf(id: string, values: number[]) {
  const request = READY_MADE.find((curve) => curve.id === id)!.request();
  const [axis] = request.sweep.axes;
  expect(axis.values).toEqual(expect.arrayContaining(values));
  const sweep = { ...request.sweep, axes: [{ ...axis, values }] };
  const results = Array.from({ length: countRuns(sweep) }, (_, index) => ({
    index,
    measures: playRun(sweep, index).measures,
  }));
  return curveOf(sweep, drawnOf(request).measure!, cellsOf(sweep, results)).traces[0].means;
}

/** Where the line passes a level. */
function crossing(means: readonly (readonly number[])[], level: number): number {
  const at = means.findIndex(([, mean]) => mean >= level);
  expect(at).toBeGreaterThan(0);
  const [[x0, y0], [x1, y1]] = means.slice(at - 1);
  return x0 + ((x1 - x0) * (level - y0)) / (y1 - y0);
}

test.each([
  ['tipping-point', [21, 23, 25, 27], 100, BOND],
  ['crowding', [0.35, 0.38, 0.41, 0.44], 1, SITE],
])(
  'the curve %s passes an attack rate of one half within 0.02 of its threshold',
  (id, values, unit, threshold) => {
    const means = meansOf(id, values);
    expect(Math.abs(crossing(means, 0.5) / unit - threshold)).toBeLessThan(0.02);
    expect(means[0][1]).toBeLessThan(0.2);
    expect(means.at(-1)![1]).toBeGreaterThan(0.7);
  },
);

test('half of the unvaccinated are safe once all but the site threshold are vaccinated', () => {
  const ofUnvaccinated = meansOf('vaccination', [56, 64]).map(([percent, mean]) => [
    1 - percent / 100,
    mean / (1 - percent / 100),
  ]);
  expect(Math.abs(crossing(ofUnvaccinated.toReversed(), 0.5) - SITE)).toBeLessThan(0.03);
});

test('a mod that a curve carries is what its source declares, and a lesson that leads to a curve is in the course', () => {
  const mods = CURVES.flatMap((curve) => curve.mods);
  expect(mods).toHaveLength(1);
  expect(mods.map(({ source }) => readMod(source))).toEqual(mods);
  const lessons = CURVES.flatMap(({ lesson }) => lesson ?? []);
  expect(readCourse().filter(({ id }) => lessons.includes(id))).toHaveLength(2);
});
