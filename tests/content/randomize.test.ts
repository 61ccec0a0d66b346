import { describe, expect, test } from 'vitest';
import { parseScenario, scenarioOf, setupOfScenario } from '../../src/formats/scenario.ts';
import { drawSetup, JUDGED_AT, LONGEST_STALL, POOL, SHORTEST_CYCLE } from '../../src/lab/randomize.ts';
import { averageShares, isLively, STATUS_STEPS } from '../../src/session/status.ts';
import { bodySizes, createWorld, MAX_SIZE, MIN_SIZE, step, takeCensus } from '../../systems/index.ts';
import { watch } from './watch.ts';

const twentyDraws = (size, edges) =>
  Array.from({ length: 20 }, (_, at) => drawSetup(100 * size + at, size, edges));
const spread = (numbers) => Math.max(...numbers) / Math.min(...numbers);

/** What a draw has come to by the Step at which it is judged. */
function outcomeOf(setup) {
  const world = createWorld(setup);
  const censuses = Array.from({ length: JUDGED_AT }, () => (step(world), takeCensus(world.plan)));
  return {
    movesAtOnce: censuses.slice(0, LONGEST_STALL).some(({ moving }) => moving > 0),
    shares: averageShares(censuses.slice(-STATUS_STEPS), world.field.size),
    largestBody: Math.max(1, ...bodySizes(world.plan.bodies)),
  };
}

// The pool was chosen on other seeds. The benchmark plays every size on offer.
describe.each([
  ...[24, 60, 80, 120].map((size) => [size, 'torus']),
  ...[48, 60, 120].map((size) => [size, 'bounded']),
])('twenty draws at size %i, %s', (size, edges) => {
  test('keep the field, differ widely, and at least eighteen are lively at Step 1,000', () => {
    const draws = twentyDraws(size, edges);
    const runs = draws.map(outcomeOf);
    for (const setup of draws) expect(setup).toMatchObject({ opening: { size }, edges });
    expect(runs.filter(({ movesAtOnce }) => !movesAtOnce)).toEqual([]);
    const lively = runs.filter(({ shares }) => isLively(shares));
    expect(lively.length).toBeGreaterThanOrEqual(18);

    const distinct = (read) => new Set(draws.map(read)).size;
    expect(distinct(({ rules }) => rules.life)).toBeGreaterThanOrEqual(15);
    expect(distinct(({ rules }) => rules.duration)).toBeGreaterThanOrEqual(10);
    expect(distinct(({ rules }) => rules.threshold)).toBeGreaterThanOrEqual(3);
    expect(distinct(({ opening }) => opening.soup.worldSeed)).toBe(20);
    // On a small field the sparsest rules do not last, and are not served.
    expect(spread(lively.map(({ shares }) => shares.alive))).toBeGreaterThan(size < 80 ? 3 : 4);
    expect(spread(runs.map(({ largestBody }) => largestBody))).toBeGreaterThan(8);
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
  const lively = twentyDraws(size, 'torus').filter((setup) => isLively(outcomeOf(setup).shares));
  expect(lively.length).toBeGreaterThanOrEqual(18);
});

test('every recipe, served unchanged, is on the move within the first second', () => {
  for (const { rules, density } of POOL) {
    const { steps } = watch(
      { opening: { size: 120, compassSeed: 1, soup: { worldSeed: 1, density } }, edges: 'torus', rules },
      LONGEST_STALL,
    );
    expect(
      steps.some(({ movers }) => movers.length > 0),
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
