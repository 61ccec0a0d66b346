import { expect, test } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { onChange } from '../../src/signals.ts';
import { fakeStore } from '../support/fake-worker.ts';

const soup = (steps = 0) => ({
  scenario: parseScenario({ size: 20, soup: {}, script: steps ? [{ step: steps }] : [] }),
});
const EMPTY = { scenario: parseScenario({ size: 20 }) };

test('a log stays the same object when the worker confirms it, and a Reset begins another', async () => {
  const { store, clock } = fakeStore(EMPTY);
  const actions = [
    () => store.edit({ paint: [1, 1] }, 'drawing'),
    () => store.edit({ reset: true }, 'Reset'),
    () => store.edit({ clear: true }, 'Clear'),
    () => store.open(soup(3), { label: 'opening' }),
  ];
  const origins = new Set();
  for (const act of actions) {
    act();
    const { log } = store.asked;
    origins.add(log.origin);
    await clock.advance(100);
    expect(store.upToDate).toBe(true);
    expect(store.asked.log).toBe(log);
  }
  expect(origins.size).toBe(4);
});

test('an open is announced once, together with its view', async () => {
  const { store, clock } = fakeStore(EMPTY);
  await clock.advance(100);
  const heard: unknown[] = [];
  onChange(
    () => [store.asked, store.storedView()],
    () => heard.push([store.asked.generation, store.storedView().speed]),
  );
  store.open(soup(3), { label: 'opening', view: { speed: 'max' } });
  await Promise.resolve();
  expect(heard).toEqual([[3, 'max']]);
});

test.each(['dies', 'hangs'])('a worker that %s is replaced, with its pending commands', async (how) => {
  const { store, clock, workers } = fakeStore(EMPTY, { speed: 20, selection: [2, 2] });
  store.edit({ paint: [1, 1] }, 'drawing');
  await clock.advance(100);
  workers[0].hung = true;
  store.edit({ paint: [2, 2] }, 'drawing');
  const { log } = store.asked;
  if (how === 'dies') workers[0].die();
  await clock.advance(9000);
  expect([workers.length, store.health.value]).toEqual([2, 'restarted']);
  expect(store.frame).toMatchObject({ population: 2, speed: 20, inspection: { x: 2, y: 2 } });
  expect(store.asked.log).toEqual(log);
  expect(store.asked.log.origin).toBe(log.origin);
});

test('a worker that dies twice running is left until the next command', async () => {
  const { store, clock, workers } = fakeStore(soup(5));
  for (const at of [0, 1]) {
    await clock.advance(100);
    workers[at].die();
  }
  await clock.advance(60_000);
  expect([workers.length, store.health.value]).toEqual([2, 'stopped']);
  store.send({ type: 'step' });
  await clock.advance(100);
  expect(store.frame?.generation).toBe(6);
});

test('a long replay is no hang, even to a question that waits behind it', async () => {
  const { store, clock, workers } = fakeStore(soup(30_000));
  const answer = store.ask((host) => host.record());
  await clock.advance(10_000);
  expect(store.frame?.seeking).not.toBeNull();
  store.send({ type: 'stop' });
  await clock.advance(100);
  expect((await answer).generation).toBe(store.frame?.generation);
  expect(workers).toHaveLength(1);
});

test('a paused run keeps no timer', async () => {
  const { clock } = fakeStore(soup(5));
  await clock.advance(100);
  expect(clock.timerCount).toBe(0);
});
