import { expect, test } from 'vitest';
import { setupOfScenario } from '../../src/formats/scenario.ts';
import { isLively } from '../../src/session/status.ts';
import { folderOf, presetCalled, PRESETS } from '../../src/ui/panels/collection/presets.ts';
import { listOrganisms, setupAfter } from '../../systems/index.ts';
import { mean, watch } from './watch.ts';

const withAndWithoutMods = (id: string) => {
  const setup = setupOfScenario(presetCalled(id).scenario);
  return [setup, setupAfter(setup, { mods: [] })];
};
const distanceFrom =
  (middle: number) =>
  ({ x, y }) =>
    Math.hypot(x - middle, y - middle);

test('the shelf holds the four runs that are checked here', () => {
  const shelf = PRESETS.filter((preset) => folderOf(preset) === 'mods');
  expect(shelf.map(({ scenario }) => scenario.mods)).toEqual([
    ['one-ring'],
    ['old-age'],
    ['one-ring', 'immunity'],
    ['quarantine'],
  ]);
});

test('Second wave spreads as a ring and comes back for good; without its mod it is over at once', () => {
  const [modded, plain] = withAndWithoutMods('mods/second-wave');
  const ill = listOrganisms(watch(modded, 15).world).filter(({ infection }) => infection > 0);
  const distances = ill.map(distanceFrom(50));
  expect(distances.filter((distance) => distance > 4 && distance < 16).length).toBeGreaterThan(
    0.9 * ill.length,
  );
  const { steps } = watch(modded, 400);
  expect([steps[0].census.population, steps[0].moved, steps[399].population]).toEqual([10_000, 0, 10_000]);
  expect(Math.min(...steps.slice(150).map(({ infected }) => infected))).toBeGreaterThan(1500);

  const without = watch(plain, 20).steps;
  expect([without[0].infected, without[19].infected]).toEqual([10_000, 0]);
});

test('Growth rings has bands of old and young; without its mod nobody dies, and it comes to a stop', () => {
  const [modded, plain] = withAndWithoutMods('mods/growth-rings');
  const organisms = listOrganisms(watch(modded, 140).world);
  const ages = Array.from({ length: 36 }, (_, ring) =>
    mean(organisms.filter((one) => Math.floor(distanceFrom(60)(one)) === ring + 1).map(({ age }) => age)),
  );
  const bands = ages.flatMap((age) => (age > 23 ? 'old' : age < 16 ? 'young' : []));
  expect(bands.filter((band, at) => band !== bands[at - 1]).length).toBeGreaterThanOrEqual(4);
  expect(watch(modded, 700).steps[699].born).toBeGreaterThan(50);

  const { steps } = watch(plain, 700);
  expect(steps.filter(({ population, census }) => population < census.population)).toEqual([]);
  expect(steps[699].born).toBe(0);
});

test('in the Closed town nobody moves or is ill twice, and the fever takes it only above a chance of 25%', () => {
  const [setup] = withAndWithoutMods('mods/town');
  const [raging, mild] = [setup, setupAfter(setup, { rules: { chance: 20 } })].map((each) => watch(each, 80));
  expect(raging.steps.filter(({ moved, born }) => moved + born > 0)).toEqual([]);
  const fevers = [raging, mild].map(({ world }) => listOrganisms(world).map((one) => one.fevers));
  expect(new Set(fevers.flat())).toEqual(new Set([0, 1]));
  expect(mean(fevers[0])).toBeGreaterThan(0.8);
  expect(mean(fevers[1])).toBeLessThan(0.1);
});

test('Thaw breaks up into bodies that sail, and its other future, without the mod, is one sheet', () => {
  const [modded, plain] = withAndWithoutMods('mods/thaw');
  const { scenario, other } = presetCalled('mods/thaw');
  expect([scenario.rules.life, other]).toEqual(['B3/S23', [{ mods: [] }]]);
  const { steps, sharesAt } = watch(modded, 600);
  for (const generation of [200, 400, 600]) expect(isLively(sharesAt(generation))).toBe(true);
  expect(mean(steps.slice(200).map(({ movers }) => movers.length))).toBeGreaterThan(8);
  const sheet = watch(plain, 150).steps.slice(50);
  expect(mean(sheet.map(({ largest }) => largest))).toBeGreaterThan(scenario.size ** 2 / 2);
});
