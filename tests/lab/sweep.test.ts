import { expect, test } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { numbersOf, readShard } from '../../src/lab/shard.ts';
import { axisAround, overview } from '../../src/lab/sweep/atlas.ts';
import { axisNames, readAxis } from '../../src/lab/sweep/axes.ts';
import { playRun } from '../../src/lab/sweep/play.ts';
import { countRuns, planSweep, rulesOf, scenarioOfRun } from '../../src/lab/sweep/sweep.ts';
import { BLOCK, shape } from './support.ts';

const sweepOf = (scenario: object, axes: string[] = [], seeds = 1, steps = 100) =>
  planSweep(
    { scenario: parseScenario(scenario) },
    { axes: axes.map((text) => readAxis(text)), seeds, steps },
  );

test.each([
  ['duration=2..5', [2, 3, 4, 5]],
  [' Duration = 1..10:4, 20 ', [1, 5, 9, 20]],
  ['threshold=0,7..8,off', [0, 7, 8, null]],
  ['density=0.1..0.3:0.1', [0.1, 0.2, 0.3]],
  ['density=0.1..0.25', [0.1, 0.15, 0.2, 0.25]],
  ['density=.5,1', [0.5, 1]],
  ['density=7%, 25 %, 0.3, 0%', [0.07, 0.25, 0.3, 0]],
  ['density=10%..30%:10%', [0.1, 0.2, 0.3]],
  ['birth=B63,none,4..5', ['36', '', '4', '5']],
  ['survival=0123,S', ['0123', '']],
])('%s is read', (text, values) => {
  expect(readAxis(text).values).toEqual(values);
});

test.each([
  ['duration', /NAME=VALUES/],
  ['speed=1..2', /cannot be varied/],
  ['duration=', /whole number from 1 to 255/],
  ['duration=6..2', /backwards/],
  ['duration=0..2', /from 1 to 255/],
  ['duration=1..1e9', /from 1 to 255/],
  ['duration=1.5', /whole number/],
  ['duration=1..5:0', /above 0/],
  ['duration=2,1..3', /2 is listed twice/],
  ['density=0...5', /FROM\.\.TO/],
  ['density=0..1:0.000000001', /past the limit/],
  ['density=25', /from 0 to 1, or 0% to 100%, not "25"/],
  ['density=101%', /0% to 100%/],
  ['duration=200%', /whole number/],
  ['birth=39', /counts from 0 to 8/],
  ['birth=3,', /counts from 0 to 8/],
])('%s is refused', (text, cause) => {
  expect(() => readAxis(text)).toThrow(cause);
});

test('seeds change fastest, then the last axis', () => {
  const sweep = sweepOf({ compassSeed: 2 ** 32 - 1, soup: { worldSeed: 7 } }, ['birth=3,36', 'break=4,5'], 2);
  const runs = [0, 1, 2, 4].map((run) => scenarioOfRun(sweep, run));
  expect(
    runs.map(({ rules, soup, compassSeed }) => [rules.life, rules.break, soup?.worldSeed, compassSeed]),
  ).toEqual([
    ['B3/S23', 4, 7, 2 ** 32 - 1],
    ['B3/S23', 4, 8, 0],
    ['B3/S23', 5, 7, 2 ** 32 - 1],
    ['B36/S23', 4, 7, 2 ** 32 - 1],
  ]);
});

test('a sweep with a run that could not be played is refused whole', () => {
  expect(() => sweepOf({}, ['break=1', 'break=2'])).toThrow('varied twice');
  expect(() => sweepOf({ organisms: shape('o', 1, 1, { turn: 5 }) }, ['interval=9,3'])).toThrow(
    'interval of 3',
  );
  expect(() => sweepOf({ script: [{ clear: true }] }, ['density=0.5'])).toThrow('clears');
});

test('the measures of runs that can be followed by hand', () => {
  const measuresOf = (scenario: object) => playRun(sweepOf({ size: 20, ...scenario }), 0).measures;
  // Of Steps 51 to 100, the block is ill and moving in 38.
  expect(measuresOf({ organisms: shape(BLOCK, 5, 5) })).toEqual({
    ending: 'lively',
    endedAt: null,
    population: 4,
    alive: 0.01,
    infected: 38 / 50,
    moving: 38 / 50,
    largestBody: 4,
    attack: 1,
    peak: 1,
    outbreakSteps: 100,
    ofMods: {},
  });
  expect(measuresOf({ organisms: shape('o', 5, 5, { infection: 9 }) })).toMatchObject({
    ending: 'dead',
    endedAt: 10,
  });
  expect(measuresOf({ rules: { threshold: null }, organisms: shape(BLOCK, 5, 5) }).ending).toBe('quiet');
});

test('a jam ends at the generation at which it stopped, whatever the window', () => {
  const sweep = sweepOf({ size: 80, rules: { life: 'B3/S234' }, soup: {} });
  const [usual, short] = [50, 20].map((window) => playRun({ ...sweep, window }, 0).measures);
  expect(usual).toMatchObject({ ending: 'jammed', endedAt: short.endedAt });
  expect(usual.endedAt).toBeGreaterThan(2);
  expect(usual.endedAt).toBeLessThan(15);
});

test('dying, lively and jammed runs each fill a fifth or more of the overview', () => {
  const sweep = { ...overview(), seeds: 1 };
  const endings = Array.from({ length: countRuns(sweep) }, (_, run) => playRun(sweep, run).measures.ending);
  for (const ending of ['dead', 'lively', 'jammed'])
    expect(endings.filter((one) => one === ending).length, ending).toBeGreaterThanOrEqual(endings.length / 5);
});

test('the values offered around a scenario include its own, once', () => {
  const own = {
    threshold: 7,
    duration: 255,
    break: 1,
    interval: 0,
    density: 0.12,
    birth: '36',
    survival: '',
  };
  const { density, birth, survival, ...fever } = own;
  const scenario = parseScenario({ rules: { ...fever, life: `B${birth}/S${survival}` }, soup: { density } });
  for (const name of axisNames(rulesOf(scenario)))
    expect(axisAround(scenario, name).values.filter((value) => value === own[name])).toHaveLength(1);
});

test('shards deal out every number once, even when there are more shards than numbers', () => {
  for (const total of [2, 10]) {
    const dealt = ['1/4', '2/4', '3/4', '4/4'].flatMap((text) => numbersOf(readShard(text), total));
    expect(dealt.sort((a, b) => a - b)).toEqual(Array.from({ length: total }, (_, at) => at));
  }
});

test('a rule in percent takes its values as a curve shows them', () => {
  expect(readAxis('chance=5 %, 10%..50%:20%').values).toEqual([5, 10, 30, 50]);
  expect(() => readAxis('duration=5%')).toThrow('expected a whole number');
});

test.each(['2 4 8', '2-8', '2 to 8', '2;4'])(
  'the refusal of %s shows how to write several values',
  (values) => {
    expect(() => readAxis(`duration=${values}`)).toThrow('write a list as 2,4,8 and a range as 2..8');
  },
);
