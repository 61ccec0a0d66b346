import type { Remote } from 'comlink';
import { expect, test } from 'vitest';
import { WorkerClient } from '../../src/ui/worker-client.ts';
import { FakeClock } from '../support/fake-clock.ts';

function setUp() {
  const clock = new FakeClock();
  const jobs = { wait: (seconds: number) => new Promise<void>((done) => clock.after(seconds * 1000, done)) };
  const workers: { die: () => void; ended: boolean }[] = [];
  const connect = (die: () => void) => {
    const worker = { die, ended: false };
    workers.push(worker);
    return { api: Promise.resolve(jobs as Remote<typeof jobs>), terminate: () => (worker.ended = true) };
  };
  const client = new WorkerClient('The worker', connect, clock, 8);
  const wait = (seconds: number, signal?: AbortSignal) =>
    client
      .call((api) => api.wait(seconds), { signal })
      .then(
        () => 'done',
        (error: Error) => error.message,
      );
  return { clock, workers, wait };
}

const STOPPED = 'The worker stopped unexpectedly.';

test('it starts on demand, fails every call when it dies, and starts again', async () => {
  const { clock, workers, wait } = setUp();
  expect(workers).toEqual([]);
  const calls = [wait(1), wait(2)];
  workers[0].die();
  calls.push(wait(1));
  workers[0].die();
  await clock.advance(3000);
  expect(await Promise.all(calls)).toEqual([STOPPED, STOPPED, 'done']);
  expect(workers.map(({ ended }) => ended)).toEqual([true, false]);
});

test('silence is a hang, and the next worker is given longer', async () => {
  const { clock, wait } = setUp();
  for (const outcome of [STOPPED, 'done']) {
    const call = wait(20);
    await clock.advance(21_000);
    expect(await call).toBe(outcome);
  }
});

test('any answer shows that it is alive', async () => {
  const { clock, wait } = setUp();
  const calls = [20, 5, 10, 15].map((seconds) => wait(seconds));
  await clock.advance(21_000);
  expect(await Promise.all(calls)).toEqual(['done', 'done', 'done', 'done']);
});

test('a call that can be canceled may take any time, and canceling ends the worker', async () => {
  const { clock, workers, wait } = setUp();
  const controller = new AbortController();
  const call = wait(1000, controller.signal);
  await clock.advance(500_000);
  controller.abort(new Error('canceled'));
  expect([await call, await wait(1, controller.signal)]).toEqual(['canceled', 'canceled']);
  expect(workers.map(({ ended }) => ended)).toEqual([true]);
});
