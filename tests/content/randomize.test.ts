import { describe, expect, test } from 'vitest';
import { parseScenario, scenarioOf, setupOfScenario } from '../../src/formats/scenario.ts';
import { drawSetup, JUDGED_AT, LONGEST_STALL, POOL, SHORTEST_CYCLE } from '../../src/lab/randomize.ts';
import { isLively } from '../../src/session/status.ts';
import { MAX_SIZE, MIN_SIZE } from '../../systems/index.ts';
import { mean, watch } from './watch.ts';

const twentyDraws = (size, edges) =>
  Array.from({ length: 20 }, (_, at) => drawSetup(100 * size + at, size, edges));
const spread = (numbers) => Math.max(...numbers) / Math.min(...numbers);

describe.each([
  [80, 'torus'],
  [120, 'torus'],
  [160, 'torus'],
  [120, 'bounded'],
])('twenty draws at size %i, %s', (size, edges) => {
  test('keep the field, differ widely, and at least eighteen are lively', () => {
    const draws = twentyDraws(size, edges);
    const runs = draws.map((setup) => watch(setup, JUDGED_AT));
    const shares = runs.map((run) => run.sharesAt(JUDGED_AT));
    for (const setup of draws) expect(setup).toMatchObject({ opening: { size }, edges });
    for (const { steps } of runs)
      expect(steps.slice(0, LONGEST_STALL).some((step) => step.movers.length > 0)).toBe(true);
    expect(shares.filter(isLively).length).toBeGreaterThanOrEqual(18);

    const distinct = (read) => new Set(draws.map(read)).size;
    expect(distinct(({ rules }) => rules.life)).toBeGreaterThanOrEqual(15);
    expect(distinct(({ rules }) => rules.duration)).toBeGreaterThanOrEqual(10);
    expect(distinct(({ rules }) => rules.threshold)).toBeGreaterThanOrEqual(3);
    expect(distinct(({ opening }) => opening.soup.worldSeed)).toBe(20);
    expect(spread(shares.map((share) => share.alive))).toBeGreaterThan(4);
    expect(
      spread(runs.map(({ steps }) => mean(steps.slice(-50).map((step) => step.largest)))),
    ).toBeGreaterThan(8);
  });
});

test('a seed always gives the same draw', () => {
  expect(drawSetup(5, 120, 'torus')).toEqual(drawSetup(5, 120, 'torus'));
});

test.each(['torus', 'bounded'])('the largest %s field gets a valid draw that is quick to pour', (edges) => {
  for (let seed = 0; seed < 5; seed++) {
    const setup = drawSetup(seed, MAX_SIZE, edges);
    expect(setupOfScenario(parseScenario(scenarioOf(setup)))).toEqual(setup);
    expect(setup.opening.size).toBe(MAX_SIZE);
    expect(setup.opening.soup.density).toBeLessThan(0.14);
  }
});

test.each([MIN_SIZE, 16, 40])('a field of %i is lively too, if need be by growing', (size) => {
  const lively = twentyDraws(size, 'torus').filter((setup) =>
    isLively(watch(setup, JUDGED_AT).sharesAt(JUDGED_AT)),
  );
  expect(lively.length).toBeGreaterThanOrEqual(18);
});

test('every recipe, served unchanged, is on the move within the first second', () => {
  for (const { rules, density } of POOL) {
    const { steps } = watch(
      { opening: { size: 120, compassSeed: 1, soup: { worldSeed: 1, density } }, edges: 'torus', rules },
      LONGEST_STALL,
    );
    expect(
      steps.some((step) => step.movers.length > 0),
      rules.life,
    ).toBe(true);
  }
});

test('the pool holds valid rules that do not flicker', () => {
  for (const { rules } of POOL) {
    expect(parseScenario({ rules }).rules).toEqual(rules);
    expect(rules.duration + rules.break).toBeGreaterThanOrEqual(SHORTEST_CYCLE);
  }
});
