/** Watches what each system touches and changes, and compares that with what it declares. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMPONENTS, createWorld, infect, MARKS, step, SYSTEMS, type World } from '../../systems/index.ts';
import { runs, setups, TINY_SIZES } from '../support/arbitraries.ts';

type Place = readonly [name: string, holder: object, key: string];

/** Every way to each piece of data. */
function placesIn(world: World): Place[] {
  const { components, plan } = world;
  const keysOf = (holder: object, keys: string[], prefix = '') =>
    keys.map((key): Place => [prefix + key, holder, key]);
  return [
    ...Object.keys(COMPONENTS).flatMap((name) =>
      name === 'Position'
        ? []
        : Object.keys(components[name]).map((key): Place => [name, components[name], key]),
    ),
    ['Position', world.index, 'entities'],
    ['Position', world.index, 'occupied'],
    ...keysOf(plan.marks, Object.keys(MARKS)),
    ['exempt', plan, 'exempt'],
    ['bodies', plan.bodies.pieces, 'bits'],
    ...keysOf(plan.bodies, ['votes', 'direction', 'outcome'], 'bodies.'),
    ...keysOf(world, ['rules', 'edges', 'draws', 'newborn', 'evidence', 'generation']),
  ];
}

function watch(world: World, run: () => void, touched: Set<string>, changed: Set<string>): void {
  const places = placesIn(world);
  const values = places.map(([, holder, key]) => holder[key]);
  const before = values.map((value) => JSON.stringify(value));
  places.forEach(([name, holder, key], at) =>
    Object.defineProperty(holder, key, {
      get: () => (touched.add(name), values[at]),
      set(value) {
        values[at] = value;
      },
    }),
  );
  run();
  places.forEach(([name, holder, key], at) => {
    Object.defineProperty(holder, key, { value: values[at], writable: true });
    if (JSON.stringify(values[at]) !== before[at]) changed.add(name);
  });
}

const named = SYSTEMS.map((system) => [system.name, system] as const);

test.each(named)('%s reads and writes exactly what it says', (_, system) => {
  const [touched, changed] = [new Set<string>(), new Set<string>()];
  for (const setup of fc.sample(setups(TINY_SIZES), runs(150))) {
    // After a Step, so that what a system only blanks is seen to change too.
    const world = createWorld(setup);
    if (system === infect) step(world);
    const watched = () => watch(world, () => system(world), touched, changed);
    step(
      world,
      SYSTEMS.map((each) => (each === system ? watched : each)),
    );
  }
  const { name, reads, writes } = system.about;
  expect(name).toBe(system.name);
  expect(changed).toEqual(new Set(writes));
  expect(new Set([...touched].filter((data) => !changed.has(data)))).toEqual(new Set(reads));
});
