import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorld, DEFAULT_RULES, listOrganisms, spellLife, type World } from '../../systems/index.ts';
import { runs } from '../support/arbitraries.ts';
import { BGOLLY, runGolly } from '../support/golly.ts';
import { takeSteps } from '../support/state.ts';

const ABSENT =
  'bgolly is not on PATH, so the engine was NOT compared with Golly. Install the package "golly".';

function gollySites(rle: string): string[] {
  const body = rle.replaceAll(/^[#x].*\n|\s|!/gm, '');
  const rows = body.replaceAll(/(\d+)(.)/g, (_, count, tag: string) => tag.repeat(Number(count))).split('$');
  return rows.flatMap((row, y) => row.split('').flatMap((tag, x) => (tag === 'o' ? [`${x},${y}`] : [])));
}

function croppedSites(world: World): string[] {
  const organisms = listOrganisms(world);
  const left = organisms.reduce((least, { x }) => Math.min(least, x), Infinity);
  return organisms.map(({ x, y }) => `${x - left},${y - organisms[0].y}`);
}

function expectSameAsGolly(life: string, size: number, edges: World['edges'], seed: number, steps: number) {
  const opening = { size, compassSeed: 1, soup: { worldSeed: seed, density: 0.3 } };
  const world = createWorld({ opening, edges, rules: { ...DEFAULT_RULES, life, threshold: null } });
  const expected = gollySites(runGolly(world, steps).rle);
  expect(croppedSites(takeSteps(world, steps)).join(' ')).toBe(expected.join(' '));
}

test('with the threshold off, the game is the Life that Golly runs', ({ skip }) => {
  if (!BGOLLY) {
    process.stderr.write(`\nWARNING: ${ABSENT}\n\n`);
    skip(ABSENT);
  }
  expectSameAsGolly('B3/S23', 160, 'torus', 1, 1000);
  expectSameAsGolly('B3/S23', 160, 'bounded', 1, 1000);
  expectSameAsGolly('B34/S34', 1024, 'torus', 1, 20);

  // Golly only emulates B0, so those rules are left to the model.
  const life = fc.tuple(fc.nat(255), fc.nat(511)).map(([birth, survival]) => spellLife(birth << 1, survival));
  const [size, steps] = [fc.integer({ min: 3, max: 100 }), fc.integer({ min: 1, max: 60 })];
  const edges = fc.constantFrom('torus', 'bounded');
  fc.assert(fc.property(life, size, edges, fc.nat(), steps, expectSameAsGolly), runs(40));
});
