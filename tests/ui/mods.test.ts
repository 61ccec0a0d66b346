import { expect, test } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { reseed } from '../../src/ui/restart.ts';
import { fakeStore } from '../support/fake-worker.ts';

async function openStore(written, column?: string) {
  const { store, clock } = fakeStore({ scenario: parseScenario({ size: 12, ...written }) });
  store.send({ type: 'picture', options: { column } });
  const settle = () => clock.advance(500);
  await settle();
  return { store, settle };
}

test('the scale of a column holds while its clocks run down, and is fitted again after an edit', async () => {
  const { store, settle } = await openStore({ organisms: [{ x: 2, y: 2, infection: 30 }] }, 'infection');
  store.send({ type: 'seek', generation: 25 });
  await settle();
  expect(store.frame!.picture.columnValues!.highest).toBe(30);
  store.edit({ paint: [9, 0] }, 'stroke');
  await settle();
  expect(store.frame!.picture.columnValues!.highest).toBe(5);
});

test('two futures share one scale, even where the other lacks the column', async () => {
  const { store, settle } = await openStore({ organisms: [{ x: 2, y: 2, infection: 30 }] }, 'infection');
  const values = () =>
    [store.frame!, store.frame!.comparison!.other].map(({ picture }) => picture.columnValues!);
  store.send({ type: 'step' }, { type: 'stepBack' });
  store.edit([{ set: { x: 2, y: 2, infection: 4 } }, { mods: ['old-age'] }], 'change');
  store.send({ type: 'compare' });
  await settle();
  expect(values().map(({ highest, bySite }) => [highest, Math.max(...bySite)])).toEqual([
    [30, 4],
    [30, 30],
  ]);
  store.send({ type: 'picture', options: { column: 'age' } });
  await settle();
  expect(values().map(({ name, bySite }) => [name, bySite.length > 0])).toEqual([
    ['age', true],
    ['age', false],
  ]);
});

test('a drawing keeps its switches under a new seed, and no trait of a mod that is gone', async () => {
  const { store, settle } = await openStore({ mods: ['old-age'], organisms: [{ x: 2, y: 2, age: 7 }] });
  store.edit([{ mods: ['bounce'] }, { off: ['life'] }, { clear: true }, { paint: [5, 5] }], 'drawing');
  await settle();
  reseed(store, (opening) => ({ ...opening, compassSeed: 9 }), 'change of seed');
  await settle();
  expect(store.frame).toMatchObject({ mods: ['bounce'], off: ['life'], population: 1 });
  expect(parseScenario(store.recording().scenario).compassSeed).toBe(9);
});
