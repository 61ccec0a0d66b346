import { expect, test } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { DEFAULT_VIEW } from '../../src/formats/view.ts';
import { predict } from '../../src/session/predict.ts';
import { countRuns, scenarioOfRun } from '../../src/lab/sweep/sweep.ts';
import { onChange } from '../../src/signals.ts';
import { SOURCES } from '../../src/ui/pages/atlas/sources.ts';
import { restWhileHidden } from '../../src/ui/rest.ts';
import { makeGif } from '../../src/workers/gif.ts';
import { fakeStore } from '../support/fake-worker.ts';

const organisms = [{ x: 10, y: 10, heading: 3, infection: 99 }];
const TRAVELER = { scenario: parseScenario({ size: 60, rules: { interval: 0 }, organisms }) };
const CLOSE_UP = { x: 10.5, y: 10.5, span: 8 };

test('the camera that follows is the stored one, and stays where it was led', async () => {
  const { store, clock } = fakeStore(TRAVELER, { camera: CLOSE_UP, follow: true, selection: [10, 10] });
  for (let steps = 0; steps < 20; steps++) store.send({ type: 'step' });
  await clock.advance(500);
  expect(store.storedView().camera).toEqual({ ...CLOSE_UP, x: 30.5 });
  store.setView({ follow: false });
  store.send({ type: 'step' });
  await clock.advance(100);
  expect(store.storedView()).toMatchObject({ camera: { x: 30.5 }, selection: [31, 10] });
});

test('a GIF follows the organism in every frame, and so is the same wherever it sets out', () => {
  const gifFrom = (x: number, follow: boolean) => {
    const scenario = { ...TRAVELER.scenario, organisms: [{ ...TRAVELER.scenario.organisms![0], x }] };
    const recording = { scenario: { ...scenario, script: [{ step: 6 }] } };
    const view = { ...DEFAULT_VIEW, camera: CLOSE_UP, follow, selection: [x + 6, 10] as const };
    return Buffer.from(makeGif({ recording, from: 0, to: 8, view, speed: 6 }, () => {}));
  };
  expect(gifFrom(10, true).equals(gifFrom(30, true))).toBe(true);
  expect(gifFrom(30, true).equals(gifFrom(30, false))).toBe(false);
});

test('the rectangle turns back with Undo, and again with Redo', async () => {
  const { store, clock } = fakeStore(TRAVELER);
  const [flat, upright] = [
    [9, 10, 3, 1],
    [10, 9, 1, 3],
  ] as const;
  store.area.value = flat;
  store.edit({ move: { area: flat, to: [10, 9], turns: 1, flip: false } }, 'rotation');
  for (const [type, area] of [
    ['undo', flat],
    ['redo', upright],
  ] as const) {
    await clock.advance(100);
    store.send({ type });
    await clock.advance(100);
    expect(store.area.value).toEqual(area);
  }
});

test('the rectangle turns with a rewind past its turn, and at once with Undo', async () => {
  const { store, clock } = fakeStore(TRAVELER);
  const [flat, upright] = [
    [10, 10, 3, 1],
    [11, 9, 1, 3],
  ] as const;
  store.area.value = flat;
  store.send({ type: 'step' });
  store.edit({ move: { area: flat, to: [11, 9], turns: 1, flip: true } }, 'rotation', store.beginGesture());
  for (const [type, area] of [
    ['stepBack', flat],
    ['step', upright],
    ['undo', flat],
  ] as const) {
    store.send({ type });
    expect(store.area.value).toEqual(area);
    await clock.advance(100);
    expect(store.area.value).toEqual(area);
  }
});

test('an empty rectangle stays turned, though its turn is not logged', async () => {
  const { store, clock } = fakeStore(TRAVELER);
  store.area.value = [30, 30, 3, 1];
  store.edit({ move: { area: [30, 30, 3, 1], to: [31, 29], turns: 1, flip: false } }, 'rotation');
  await clock.advance(100);
  expect([store.area.value, store.log.edits.length]).toEqual([[31, 29, 1, 3], 1]);
});

test('a new size fits the camera, since the pattern moves to the middle of the new field', () => {
  const { store } = fakeStore(TRAVELER, { camera: CLOSE_UP });
  store.edit({ reset: true }, 'Reset');
  expect(store.camera).toEqual(CLOSE_UP);
  store.edit({ open: { size: 256, compassSeed: 1 } }, 'change of size');
  expect(store.camera).toBeNull();
});

test('no rectangle outlives its run, even on a field of the same size', async () => {
  const { store, clock } = fakeStore(TRAVELER);
  const changes = [
    () => store.open(TRAVELER, { label: 'opening' }),
    () => store.send({ type: 'undo' }),
    () => store.edit({ clear: true }, 'Clear'),
  ];
  for (const change of changes) {
    store.area.value = [1, 1, 5, 5];
    store.send({ type: 'step' });
    await clock.advance(100);
    expect(store.area.value).not.toBeNull();
    change();
    await clock.advance(100);
    expect(store.area.value).toBeNull();
  }
});

test('a hidden tab takes no Step, knows where it stands, and plays on when it is shown', async () => {
  const { store, clock, workers } = fakeStore(TRAVELER, { speed: 'max' });
  const tab = Object.assign(new EventTarget(), { hidden: false });
  const turn = async (hidden: boolean) => {
    Object.assign(tab, { hidden }).dispatchEvent(new Event('visibilitychange'));
    await clock.advance(100);
    return store.asked.generation;
  };
  restWhileHidden(store, tab);
  store.send({ type: 'play' });
  await clock.advance(100);
  const left = await turn(true);
  await clock.advance(60_000);
  expect([workers[0].session.run.generation, clock.timerCount]).toEqual([left, 0]);
  expect(await turn(false)).toBeGreaterThan(left);

  store.send({ type: 'pause' });
  const paused = await turn(true);
  expect(await turn(false)).toBe(paused);
});

test('the first seed of every tile around my field is my field, and the others keep its edits', () => {
  const scenario = parseScenario({
    size: 30,
    soup: { worldSeed: 77 },
    fleet: { worldSeed: 3 },
    compassSeed: 5,
    script: [{ paint: [1, 1] }],
  });
  const { sweep } = SOURCES.find(({ label }) => label === 'Around my field')!.request(
    predict({ recording: { scenario } }, []),
  );
  expect(countRuns(sweep)).toBeGreaterThan(9);
  for (let run = 0; run < countRuns(sweep); run++) {
    const played = { ...scenarioOfRun(sweep, run), rules: scenario.rules };
    const seed = run % sweep.seeds;
    if (seed === 0) expect(played).toEqual(scenario);
    else expect(played).toMatchObject({ script: scenario.script, compassSeed: 5 + seed });
  }
});

test('Undo and Redo of an open bring back the view of each run, even after the worker was replaced', async () => {
  const { store, clock, workers } = fakeStore(TRAVELER);
  store.open(TRAVELER, { label: 'opening', view: { camera: CLOSE_UP, speed: 2, selection: [10, 10] } });
  await clock.advance(100);
  workers[0].die();
  await clock.advance(100);
  const mine = store.storedView();
  expect(mine).toMatchObject({ camera: CLOSE_UP, colors: 'state', speed: 2, selection: [10, 10] });

  store.open(
    { scenario: parseScenario({ size: 9 }) },
    { label: 'opening', view: { colors: 'body', speed: 'max' } },
  );
  store.setView({ simplified: true });
  const other = store.storedView();
  expect(other).toEqual({ camera: null, colors: 'body', speed: 'max', simplified: true, follow: false });
  const seen = new Set<string>();
  onChange(
    () => [store.asked, store.storedView()],
    () => seen.add(JSON.stringify([store.asked.opening.size, store.storedView()])),
  );
  for (const [type, view] of [
    ['undo', mine],
    ['redo', other],
  ] as const) {
    await clock.advance(100);
    store.send({ type });
    await clock.advance(100);
    expect(store.storedView()).toEqual(view);
  }
  // Storage writes whatever it is told of, so no run may ever be announced with the other's view.
  expect([...seen].map((text) => JSON.parse(text))).toEqual([
    [9, other],
    [60, mine],
  ]);
});
