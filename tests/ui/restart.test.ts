import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { parseScenario, scenarioOf } from '../../src/formats/scenario.ts';
import { isDrawing } from '../../src/history/drawing.ts';
import { Game } from '../../src/library/game.ts';
import { reseed, reset, resize } from '../../src/ui/restart.ts';
import { applyEdit, createWorld, isRestart, listDraws, listOrganisms, step } from '../../systems/index.ts';
import { fitEdit, looseEdits, runs, setups, TINY_SIZES } from '../support/arbitraries.ts';
import { fakeStore } from '../support/fake-worker.ts';

const stateOf = (world) => {
  const { generation, rules, edges } = world;
  return { generation, rules, edges, organisms: listOrganisms(world), draws: listDraws(world) };
};

async function bench(data) {
  const { store, clock, workers } = fakeStore({ scenario: parseScenario(data) });
  const settled = async () => {
    do await clock.advance(100);
    while (!store.upToDate);
    return stateOf(workers[0].session.run.world);
  };
  await settled();
  return { store, settled, clock };
}

const STROKES = [
  { paint: [3, 3] },
  { erase: [3, 3] },
  { paint: [3, 3] },
  { paint: [4, 3] },
  { paint: [5, 4] },
];
const DRAWN = { name: 'Mine', size: 30, soup: {}, script: [{ clear: true }, ...STROKES] };

test('Reset returns to any drawing, birth streams included, whatever was done to it later', async () => {
  const edits = fc.array(looseEdits(TINY_SIZES).filter((edit) => !isRestart(edit)));
  const property = fc.asyncProperty(
    setups(TINY_SIZES),
    edits,
    fc.boolean(),
    async (setup, loose, meddles) => {
      const world = createWorld(setup);
      const script = [{ clear: true }, { paint: [0, 0] }, ...loose].map((edit) => {
        const fitted = fitEdit(world, edit);
        applyEdit(world, fitted);
        return fitted;
      });
      const later = meddles ? [{ paint: [1, 1] }, { step: 2 }] : [];
      const { store, settled } = await bench(scenarioOf(setup, [...script, { step: 3 }, ...later]));
      reset(store);
      expect(await settled()).toEqual(stateOf(world));
      store.send({ type: 'seek', generation: 6 });
      for (let steps = 0; steps < 6; steps++) step(world);
      expect(await settled()).toEqual(stateOf(world));
    },
  );
  await fc.assert(property, runs(40));
});

test('Reset keeps the present rules and the name, and Undo then goes back through every stroke', async () => {
  const { store, settled } = await bench({ size: 30, soup: {} });
  for (const edit of [{ clear: true }, ...STROKES]) store.edit(edit, 'drawing');
  store.send({ type: 'step' });
  store.edit({ rules: { duration: 9 } }, 'tuning');
  reset(store);
  expect(await settled()).toMatchObject({ generation: 0, rules: { duration: 9 }, organisms: { length: 3 } });
  const populations = [];
  for (let undone = 0; undone < 6; undone++) {
    store.send({ type: 'undo' });
    populations.push((await settled()).organisms.length);
  }
  expect(populations).toEqual([2, 2, 2, 1, 0, 1]);

  const named = await bench({ ...DRAWN, script: [...DRAWN.script, { step: 1 }, { paint: [9, 9] }] });
  reset(named.store);
  expect(named.store.asked.log.origin.name).toBe('Mine');
});

test('a drawing begun after the blank field was played starts at generation 0', async () => {
  const { store, settled } = await bench({ ...DRAWN, script: [{ clear: true }, { step: 7 }, ...STROKES] });
  const drawn = await settled();
  reset(store);
  expect(await settled()).toEqual({ ...drawn, generation: 0 });
});

test('the first stroke on a blank field pauses play, so Reset keeps the whole drawing', async () => {
  const { store, settled, clock } = await bench({ size: 30 });
  store.send({ type: 'play' });
  for (const stroke of STROKES) {
    await clock.advance(1000);
    store.edit(stroke, 'drawing');
  }
  const drawn = await settled();
  expect(drawn.generation).toBeGreaterThan(0);
  store.send({ type: 'play' });
  await clock.advance(1000);
  store.edit({ paint: [9, 9] }, 'drawing');
  expect(store.asked.playing).toBe(true);
  reset(store);
  expect(await settled()).toEqual({ ...drawn, generation: 0 });
  expect(drawn.organisms).toHaveLength(3);
});

test.each([
  ['a blank field', {}, 0],
  ['a pattern', { cells: [[5, 4]] }, 1],
  ['a drawing that was rubbed out', { script: STROKES.slice(0, 2) }, 0],
])('%s keeps its name and caption through a new size and seed', async (_, data, population) => {
  const titles = { name: 'Mine', description: 'To be built.' };
  const { store, settled } = await bench({ ...titles, size: 30, ...data });
  await Promise.all([resize(store, 24, 'size', [{ rules: { duration: 9 } }]), settled()]);
  reseed(store, (opening) => ({ ...opening, compassSeed: 7 }), 'seed');
  expect(await settled()).toMatchObject({ rules: { duration: 9 }, organisms: { length: population } });
  const { scenario } = readLink(writeLink(store.recording())!).recording;
  expect(scenario).toMatchObject({ ...titles, size: 24, compassSeed: 7 });
});

test('with nothing drawn, and in a script, Reset rebuilds the opening that was cleared', async () => {
  const soup = new Game({ size: 30, soup: {} }).organisms();
  const { store, settled } = await bench({ ...DRAWN, script: [{ clear: true }] });
  reset(store);
  expect((await settled()).organisms).toEqual(soup);
  expect(new Game({ ...DRAWN, script: [...DRAWN.script, { reset: true }] }).organisms()).toEqual(soup);
});

test('a new compass seed paints the same drawing again', async () => {
  const { store, settled } = await bench(DRAWN);
  reseed(store, (opening) => ({ ...opening, compassSeed: 7 }), 'seed');
  expect((await settled()).organisms).toEqual(new Game({ ...DRAWN, compassSeed: 7 }).organisms());
});

test.each([
  ['a drawing', DRAWN],
  ['an edited pattern', { size: 30, cells: [[5, 4]], script: STROKES.slice(0, 4) }],
])('a new size centers %s with its compasses, or changes nothing', async (_, data) => {
  const { store, settled } = await bench(data);
  store.edit({ paint: [9, 3] }, 'drawing');
  const before = await settled();
  await Promise.all([expect(resize(store, 6, 'size', [])).rejects.toThrow('7 sites across'), settled()]);
  expect(await settled()).toEqual(before);

  store.send({ type: 'step' });
  await Promise.all([resize(store, 9, 'size', []), settled()]);
  expect((await settled()).organisms).toEqual(before.organisms.map((one) => ({ ...one, x: one.x - 2 })));
  expect([store.asked.opening.size, isDrawing(store.asked.log)]).toEqual([9, true]);
});

test('an action that follows Redo gets the rectangle that Redo leaves, and later commands keep their turn', async () => {
  const { store, settled } = await bench(DRAWN);
  store.area.value = [3, 3, 3, 2];
  store.edit({ move: { area: [3, 3, 3, 2], to: [10, 10], flip: false, turns: 1 } }, 'rotation');
  store.send({ type: 'undo' });
  await settled();
  store.send({ type: 'redo' });
  store.whenKnown(() => store.edit({ wipe: store.area.value }, 'clearing'));
  store.edit({ paint: [10, 10] }, 'drawing');
  expect((await settled()).organisms).toMatchObject([{ x: 10, y: 10 }]);
});

test('an action that awaits an answer keeps its turn, and one whose answer fails holds nothing up', async () => {
  const { store, settled } = await bench(DRAWN);
  const before = await settled();
  let answer, fail;
  const site = new Promise((resolve) => (answer = resolve));
  const failure = new Promise((_, reject) => (fail = reject));
  void store.keepTurn(
    () => site,
    (paint) => store.edit({ paint }, 'drawing'),
  );
  const failed = store.keepTurn(
    () => failure,
    () => store.edit({ clear: true }, 'Clear'),
  );
  store.send({ type: 'undo' });
  expect(await settled()).toEqual(before);
  answer([10, 10]);
  fail(new Error('No answer'));
  await expect(failed).rejects.toThrow('No answer');
  expect([await settled(), store.frame.labels.redo]).toEqual([before, 'drawing']);
});

test('an Undo straight after a new size takes back the size, and not the drawing', async () => {
  const { store, settled } = await bench(DRAWN);
  store.edit({ paint: [6, 6] }, 'drawing');
  const before = await settled();
  const resized = resize(store, 30, 'size', []);
  store.send({ type: 'undo' });
  await Promise.all([resized, settled()]);
  expect([await settled(), store.frame.labels.redo]).toEqual([before, 'size']);
});

test('a kept turn, and what waits behind it, outlive the worker', async () => {
  const { store, clock, workers } = fakeStore({ scenario: parseScenario({ size: 9 }) });
  await clock.advance(100);
  let answer;
  const site = new Promise((resolve) => (answer = resolve));
  store.edit({ paint: [1, 1] }, 'drawing');
  void store.keepTurn(
    () => site,
    (paint) => store.edit({ paint }, 'drawing'),
  );
  store.edit({ paint: [3, 3] }, 'drawing');
  workers[0].die();
  await clock.advance(100);
  answer([2, 2]);
  await clock.advance(100);
  expect(store.log.edits.slice(1).map(({ edit }) => edit.paint[0])).toEqual([1, 2, 3]);
});
