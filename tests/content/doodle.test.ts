import { expect, test } from 'vitest';
import { setupOfScenario } from '../../src/formats/scenario.ts';
import { sitesOfStamp } from '../../src/session/stamp.ts';
import { DOODLE, FIRST_SCREEN } from '../../src/ui/panels/collection/presets.ts';
import { SHAPES } from '../../src/ui/stage/tools/shapes.ts';
import { applyEdit, countBirthsAndDeaths, createWorld, listOrganisms, step } from '../../systems/index.ts';
import { doodle, playDoodle } from './doodles.ts';

const setupAt = (size, { scenario } = DOODLE) => setupOfScenario({ ...scenario, size });
/** None of those that the rules were chosen on, which are 1 to 130. */
const SEEDS = Array.from({ length: 30 }, (_, at) => 1000 + at);

test.each([
  [DOODLE.scenario.size, true],
  [60, false],
])('nine in ten doodles hold and go on changing: side %i, thrown %s', (size, isThrown) => {
  const good = SEEDS.filter((seed) => {
    let lateBirths = 0;
    const look = ({ generation, plan }) => {
      if (generation > 800) lateBirths += countBirthsAndDeaths(plan.journal).births;
    };
    return playDoodle(setupAt(size), doodle(seed, size), { isThrown, look }).holds && lateBirths > 0;
  });
  expect(good.length).toBeGreaterThanOrEqual(27);
});

test("the measure tells them apart: no doodle holds under the first screen's rules", () => {
  const setup = { ...setupAt(60), mods: [], rules: FIRST_SCREEN.scenario.rules };
  for (const seed of SEEDS.slice(0, 3))
    expect(playDoodle(setup, doodle(seed, 60), { isThrown: false }).holds).toBe(false);
});

test('forty strokes do not jam it', () => {
  const strokes = SEEDS.flatMap((seed) => doodle(seed, 48)).slice(0, 40);
  expect(playDoodle(setupAt(48), strokes, { isThrown: true }).moving).toBeGreaterThan(0.3);
});

test.each(SHAPES)('$name sails a whole loop as one body, and then blooms', (shape) => {
  const world = createWorld(setupAt(48));
  const sites = sitesOfStamp(shape);
  applyEdit(world, { brush: { tool: 'paint', sites, traits: { heading: 3, sense: 1 } } });
  step(world);
  expect(world.plan.bodies.count).toBe(1);
  expect(listOrganisms(world).map(({ x, y }) => [x - 1, y])).toEqual(sites);
  while (world.generation < world.rules.duration) step(world);
  expect(listOrganisms(world).map(({ x, y }) => [x, y])).toEqual(sites);
  step(world);
  expect(world.index.population).toBeGreaterThan(sites.length);
});
