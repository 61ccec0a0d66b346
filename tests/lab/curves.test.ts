import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { readAxis, valuesText } from '../../src/lab/sweep/axes.ts';
import { cellsOf, coursesOf, csvOfCourses, curveOf } from '../../src/charts/curves.ts';
import { playRun } from '../../src/lab/sweep/play.ts';
import { drawnOf, linkOfRequest, planRequest, readRequestLink } from '../../src/lab/sweep/request.ts';
import { sweepHeader, sweepRow } from '../../src/lab/sweep/rows.ts';
import { svgOfCourses, svgOfSweep } from '../../src/charts/svg.ts';
import { countRuns } from '../../src/lab/sweep/sweep.ts';
import { shadingOf } from '../../src/charts/tiles.ts';
import { illustrateChart } from '../../src/render/illustration/of-chart.ts';

const scenario = parseScenario({
  size: 12,
  mods: ['one-ring'],
  off: ['vote', 'life'],
  rules: { threshold: null },
  soup: { density: 1 },
  cells: [[3, 1]],
  organisms: [{ infection: 1, x: 5, y: 5 }],
  script: [{ erase: [0, 0] }],
});
const written = {
  scenario,
  axes: [
    ['duration', '2,3'],
    ['chance', '100,0,10'],
  ] as const,
  seeds: 3,
  steps: 12,
};
const request = planRequest({ ...written, measure: 'attack', isCurve: true });
const { sweep } = request;
const results = Array.from({ length: countRuns(sweep) }, (_, index) => ({
  index,
  ...playRun(sweep, index, true),
}));
const cells = cellsOf(sweep, results);
const attack = drawnOf(request).measure!;

test.each([
  'chance=15..35:2',
  'density=0.26..0.56:0.03',
  'duration=1..9',
  'threshold=1,2,3,4,5,6,off',
  'birth=1,2,3,4,5,6,7',
  'break=9,8,7,6,5,4,3',
])('%s is written as it was read', (text) => {
  const { name, values } = readAxis(text);
  expect(`${name}=${valuesText(values)}`).toBe(text);
});

describe('a curve', () => {
  test('has a line for each value of the first axis, through the means of its dots, from left to right', () => {
    const { x, y, traces } = curveOf(sweep, attack, cells);
    expect(x.ticks).toEqual([
      [0, '0%'],
      [10, '10%'],
      [100, '100%'],
    ]);
    expect([x.title, y.title, y.range]).toEqual(['Chance of catching', 'Attack rate', [0, 1]]);
    expect(traces.map(({ label }) => label)).toEqual(['2', '3']);
    const { means, runs, spreads } = traces[1];
    expect(runs.map(({ index }) => index)).toEqual([12, 13, 14, 15, 16, 17, 9, 10, 11]);
    const dots = runs.map(({ points: [[, value]] }) => value);
    expect(dots).toEqual(runs.map(({ index }) => results[index].measures.attack));
    expect(means.map(([, mean]) => mean)).toEqual(
      [1 / 143, (dots[3] + dots[4] + dots[5]) / 3, 1].map((mean) => expect.closeTo(mean, 9)),
    );
    expect(spreads.filter(([, low, high]) => high - low > 1e-9)).toHaveLength(1);
  });

  test('is drawn from whatever has been played, and in the end is the same in any order', () => {
    const svgOf = (some: typeof results) => svgOfSweep(sweep, drawnOf(request), cellsOf(sweep, some));
    for (const count of [0, 1, 7])
      expect(svgOf(results.slice(0, count))).not.toMatch(/NaN|Infinity|undefined/);
    expect(svgOf(results.toReversed())).toBe(svgOf(results));
    expect(svgOf(results)).toContain('<title>Attack rate by chance of catching and duration</title>');
  });

  test("overlays each seed's course, which ends at its measure", () => {
    const [{ runs, means }] = coursesOf(sweep, attack, cells[0]).traces;
    expect(runs.map(({ points }) => points.at(-1))).toEqual([
      [12, 1],
      [12, 1],
      [12, 1],
    ]);
    // With a chance of 100% the first Step takes the first ring.
    expect(means[0]).toEqual([1, expect.closeTo(9 / 143, 5)]);
  });
});

test("a cell's courses are exported as a row for each run and Step, and as a figure that names them", () => {
  const rows = csvOfCourses(sweep, attack, cells[3]).trim().split('\n');
  expect([rows.length, rows[0], rows[1], rows.at(-1)]).toEqual([
    1 + 3 * 12,
    'run,step,attack',
    '10,1,0.06293707',
    '12,12,1',
  ]);
  const svg = svgOfCourses(sweep, attack, 3, cells[3].slice(0, 2));
  expect(svg).toContain('<title>Attack rate over time, at duration 3, chance of catching 100%</title>');
  expect(svg).toContain('2 seeds');
  expect(svg.match(/stroke-width="2.5"/g)).toHaveLength(2);
});

test("a map's tiles give the mean, or else the commonest ending", () => {
  expect(shadingOf(sweep, attack, cells).tiles.slice(0, 2)).toEqual([
    { caption: '100%', shade: 1 },
    { caption: '0.7%', shade: expect.closeTo(1 / 143, 9) },
  ]);
  expect(svgOfSweep(sweep, drawnOf({ sweep }), cells).match(/>(Quiet|Jams)</g)).toHaveLength(6);
});

describe('a link', () => {
  const link = linkOfRequest(request)!;

  test('that version 3 wrote gives the rows that it gave then', () => {
    const fixture = (ending: string) => readFileSync(`tests/fixtures/version-3.curve.${ending}`, 'utf8');
    const { sweep: read } = readRequestLink(fixture('link.txt').trim().replace('#atlas/', ''));
    const rows = Array.from({ length: countRuns(read) }, (_, at) =>
      sweepRow(read, at, playRun(read, at).measures),
    );
    expect(sweepHeader(read) + rows.join('')).toBe(fixture('csv'));
  });

  test('gives the same request, and so the same rows, also if a mail program escapes it', () => {
    for (const sent of [link, link.replaceAll('=', '%3D').replaceAll(',', '%2C'), `${link}.`]) {
      const read = readRequestLink(sent);
      expect(read).toEqual(request);
      expect(sweepRow(read.sweep, 4, results[4].measures)).toBe(sweepRow(sweep, 4, results[4].measures));
    }
  });

  test.each([
    [link.slice(0, -12), 'cut short'],
    [link.slice(0, 30), 'cut short'],
    [link.replace('seeds=3', 'seeds=201'), 'seeds: expected a whole number from 1 to 200'],
    [link.replace('steps=12', 'steps=x'), 'steps: expected'],
    [link.replace('vary.chance', 'vary.luck'), '"luck" cannot be varied'],
    [`vary.break=1&${link}`, 'one rule or two'],
  ])('that is changed is refused with the cause (%#)', (place, cause) => {
    expect(() => readRequestLink(place)).toThrow(cause);
  });

  test('with a measure that the run lacks plots the attack rate', () => {
    expect(drawnOf(readRequestLink(link.replace('=attack', '=%22odd'))).measure?.name).toBe('attack');
  });
});

test('a request past the limits is refused with its size', () => {
  const asking =
    (axes: [string, string][], seeds = 1) =>
    () =>
      planRequest({ ...written, axes, seeds });
  expect(asking([['chance', '0..100']], 200)).toThrow(
    'That is 20,200 runs, and a map or a curve holds 10,000',
  );
  expect(asking([['duration', '1..200']])).toThrow('200 values, and there is room for 101');
  expect(
    asking([
      ['duration', '1..17'],
      ['chance', '1'],
    ]),
  ).toThrow('17 values, and there is room for 16');
});

test('even ticks are labeled in even strides, however narrow the chart', () => {
  const ticks = Array.from({ length: 11 }, (_, at) => [8 * at, `${8 * at}%`] as const);
  const x = { title: 'Across', range: [0, 80], ticks } as const;
  const y = { title: 'Up', range: [0, 1], ticks: [[0, '0']] } as const;
  for (let width = 500; width <= 1500; width += 20) {
    const { labels } = illustrateChart({ x, y, traces: [] }, [width, 600]);
    const shown = labels.filter(({ text }) => text.endsWith('%')).map(({ text }) => parseInt(text));
    expect(new Set(shown.slice(1).map((value, at) => value - shown[at])).size).toBe(1);
  }
});
