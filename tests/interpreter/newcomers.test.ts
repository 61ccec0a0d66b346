/** Three mods that were written from the manual alone. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readMod } from '../../src/formats/read-mod.ts';
import { loadInterpreter } from '../../src/interpreter/load.ts';
import { createWorld } from '../../src/library/world.ts';
import { listOrganisms, step } from '../../systems/index.ts';
import food from '../fixtures/mods/food.ts';
import predators from '../fixtures/mods/predators.ts';
import spores from '../fixtures/mods/spores.ts';

await loadInterpreter();

function organismsUnder(...mods) {
  const world = createWorld({ size: 24, soup: { density: 0.3 }, mods });
  for (let steps = 0; steps < 12; steps++) step(world);
  return listOrganisms(world);
}

test.each([predators, food, spores])('$name changes a run, from its source as it does natively', (mod) => {
  const played = organismsUnder(readMod(readFileSync(`tests/fixtures/mods/${mod.name}.ts`, 'utf8')));
  expect(played).toEqual(organismsUnder(mod));
  expect(played.map(({ x, y }) => [x, y])).not.toEqual(organismsUnder().map(({ x, y }) => [x, y]));
});
