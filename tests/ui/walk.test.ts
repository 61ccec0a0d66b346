import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseScenario, scenarioOf } from '../../src/formats/scenario.ts';
import { Run } from '../../src/history/run.ts';
import { Walker } from '../../src/lab/walk/walker.ts';
import { Walk } from '../../src/ui/panels/systems/walk.ts';
import { SYSTEMS, takeSnapshot, type Snapshot } from '../../systems/index.ts';
import { fitEdit, looseEdits, runs, setups, TINY_SIZES } from '../support/arbitraries.ts';
import { fakeStore } from '../support/fake-worker.ts';
import { stateOf } from '../support/state.ts';

const SOUP = { scenario: parseScenario({ size: 12, soup: {} }) };

function openWalk(recording = SOUP) {
  const { store, clock, workers } = fakeStore(recording);
  const walker = new Walker(() => 0);
  const remote = {
    walk: async (start: Snapshot) => {
      await clock.nextPaint();
      return walker.walk(start);
    },
    time: async () => ({ milliseconds: [], resolution: 1, runs: 1 }),
  };
  const walk = new Walk(store, remote);
  const stop = walk.start();
  const settle = async () => {
    await clock.advance(500);
    return [walk.shown.value?.step.from, walk.shown.value?.scene.about.name, store.frame?.generation];
  };
  return { store, clock, walk, remote, stop, settle, run: workers[0].session.run };
}

const actions = fc.oneof(
  looseEdits(TINY_SIZES),
  fc.integer({ min: -8, max: 8 }),
  fc.constantFrom('step', 'stepBack', 'undo', 'redo', 'togglePlay', 'open'),
);
/** Each with a wait, which may be too short for any answer. */
const plays = fc.array(fc.tuple(actions, fc.constantFrom(0, 5, 30, 300)), { maxLength: 12 });

test('whatever the player does, the walk shows the true Step, and walking through it equals pressing Step', async () => {
  const property = fc.asyncProperty(setups(TINY_SIZES), plays, async (setup, played) => {
    const { store, clock, walk, settle, run } = openWalk({ scenario: scenarioOf(setup) });
    await settle();
    for (const [action, wait] of played) {
      if (typeof action === 'number') walk.goBy(action);
      else if (action === 'open') store.open(SOUP, { label: 'opening' });
      else if (typeof action === 'string') store.send({ type: action });
      else {
        // An edit must fit the field, which a pending Undo or Redo may be about to change.
        await clock.advance(100);
        store.edit(fitEdit(store.asked, action), 'edit');
      }
      await clock.advance(wait);
    }
    store.send({ type: 'pause' });
    await settle();
    expect(walk.isReady.value).toBe(true);
    expect(run.generation).toBe(walk.shown.value!.scene.generation);
    const twin = new Run({ scenario: store.recording().scenario, generation: walk.shown.value!.step.from });
    twin.settle();
    expect(walk.shown.value!.scene).toEqual(
      new Walker(() => 0).walk(takeSnapshot(twin.world))[walk.at.value],
    );

    while (walk.at.value < SYSTEMS.length - 1) walk.goBy(1);
    await settle();
    twin.seek(twin.generation + 1);
    expect(stateOf(run.world)).toEqual(stateOf(twin.world));
  });
  await fc.assert(property, runs(60));
});

test('it walks on into the next Step and back, and no quick press is lost', async () => {
  const { walk, settle } = openWalk();
  expect(await settle()).toEqual([0, 'freeze', 0]);
  walk.goTo(-1);
  expect(await settle()).toEqual([0, 'freeze', 0]);
  for (let press = 0; press < 15; press++) walk.goBy(1);
  expect(await settle()).toEqual([2, 'infect', 2]);
  walk.goTo(-1);
  expect(await settle()).toEqual([1, 'tick', 2]);
  walk.goTo(4);
  expect(await settle()).toEqual([1, 'life', 1]);
});

test.each([
  [2, 'vote', 0],
  [30, 'tick', 1],
])('%i presses before the systems are listed lead to %s', async (presses, name, generation) => {
  const { walk, settle } = openWalk();
  for (let press = 0; press < presses; press++) walk.goBy(1);
  expect(await settle()).toEqual([0, name, generation]);
});

test('it follows the player, and never moves the run after them', async () => {
  const { store, walk, settle } = openWalk();
  await settle();
  walk.goTo(2);
  store.send({ type: 'seek', generation: 9 });
  expect(await settle()).toEqual([9, 'vote', 9]);
  walk.goTo(5);
  expect(await settle()).toEqual([9, 'commit', 10]);
  store.edit({ rules: { duration: 9 } }, 'tuning');
  expect(await settle()).toEqual([10, 'freeze', 10]);
  store.send({ type: 'play' });
  await settle();
  expect(walk.shown.value).toBeNull();
  walk.goTo(1);
  const [from, name, generation] = await settle();
  expect([from, name, store.asked.playing]).toEqual([generation, 'infect', false]);
});

test('it stays with its system as mods come and go, or else goes to the one before', async () => {
  const { store, walk, settle } = openWalk();
  await settle();
  walk.goTo(4);
  store.edit({ mods: ['immunity', 'one-ring', 'hermits'] }, 'mods');
  expect(await settle()).toEqual([0, 'life', 0]);
  walk.goBy(1);
  expect(await settle()).toEqual([0, 'spare-hermits', 0]);
  store.send({ type: 'undo' });
  expect(await settle()).toEqual([0, 'life', 0]);
});

test('a switch pressed past commit takes the same Step again, however fast it is pressed', async () => {
  const { store, walk, settle } = openWalk();
  await settle();
  walk.goTo(6);
  await settle();
  for (const off of [['tick'], [], ['tick']]) walk.retake(() => store.edit({ off }, 'switch'));
  expect(await settle()).toEqual([0, 'tick', 1]);
  expect(walk.shown.value!.scene.about.isOff).toBe(true);
});

test('walking back into a Step with more systems leads to its last', async () => {
  const scenario = parseScenario({ size: 12, mods: ['old-age'], script: [{ step: 1 }, { mods: [] }] });
  const { walk, settle } = openWalk({ scenario });
  await settle();
  walk.goTo(-1);
  expect(await settle()).toEqual([0, 'age', 1]);
});

test('a worker that fails is reported, and tried again only when asked', async () => {
  const { walk, remote, settle } = openWalk();
  const works = remote.walk;
  remote.walk = () => Promise.reject(new Error('Out of memory.'));
  await settle();
  remote.walk = works;
  await settle();
  expect([walk.failure.value, walk.shown.value]).toEqual(['Out of memory.', null]);
  walk.goTo(0);
  expect(await settle()).toEqual([0, 'freeze', 0]);
});

test('a stopped walk leaves the run alone, and comes back to its place or to where the run has gone', async () => {
  const { store, walk, stop, settle } = openWalk();
  await settle();
  walk.goTo(5);
  expect(await settle()).toEqual([0, 'commit', 1]);
  stop();
  const stopAgain = walk.start();
  expect(await settle()).toEqual([0, 'commit', 1]);
  stopAgain();
  store.send({ type: 'seek', generation: 4 });
  expect(await settle()).toEqual([0, 'commit', 4]);
  walk.start();
  expect(await settle()).toEqual([4, 'freeze', 4]);
});

test('a walk that is stopped while its worker is busy reports no failure, and asks again', async () => {
  const { walk, remote, stop, settle } = openWalk();
  const works = remote.walk;
  let endWorker = (): void => {};
  remote.walk = () => new Promise((_, reject) => (endWorker = reject));
  await settle();
  stop();
  endWorker();
  remote.walk = works;
  walk.start();
  expect([await settle(), walk.failure.value]).toEqual([[0, 'freeze', 0], null]);
});
