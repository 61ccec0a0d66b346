import { expect, test } from 'vitest';
import type { Edit } from '../../systems/index.ts';
import type { Command } from '../../src/session/commands.ts';
import { boardSetup } from '../support/board.ts';
import { command, openSession } from '../support/sessions.ts';

const SAILOR = boardSetup('E*9 . . . .', { edges: 'torus' });

/** A session whose clock gains a millisecond whenever it is read. */
function onBusyClock() {
  let now = 0;
  return openSession(SAILOR, () => now++);
}

test('play takes Steps at the speed asked for, and a paused session asks for no more work', () => {
  let now = 0;
  const session = openSession(SAILOR, () => now);
  command(session, { type: 'speed', stepsPerSecond: 10 }, { type: 'play' });
  while (now < 2000) now += session.work();
  expect(session.takeFrame()).toMatchObject({ generation: 20, rate: 10, playing: true });
  session.send({ type: 'pause' });
  expect(session.work()).toBe(Infinity);
});

test.each<[Edit, boolean]>([
  [{ paint: [2, 2] }, true],
  [{ rules: { interval: 3 } }, false],
  [{ edges: 'bounded' }, false],
  [{ open: { size: 9, compassSeed: 2 } }, false],
])('after %j, playing is %s', (edit, playing) => {
  const frame = command(openSession(SAILOR), { type: 'play' }, { type: 'edit', edit, label: 'edit' });
  expect(frame.playing).toBe(playing);
});

test('no command is skipped, however fast they come', () => {
  const steps = Array.from({ length: 300 }, () => ({ type: 'step' }) as const);
  expect(command(onBusyClock(), ...steps, { type: 'stepBack' })).toMatchObject({
    generation: 299,
    commandsDone: 301,
  });
});

test('a long replay shows its progress, and Stop ends it where it has got to', () => {
  const session = onBusyClock();
  session.takeFrame();
  session.send({ type: 'seek', generation: 100_000 });
  while (!session.hasNews) session.work();
  const { generation, seeking } = session.takeFrame();
  expect(seeking).toEqual({ from: 0, to: 100_000 });
  expect(command(session, { type: 'stop' })).toMatchObject({ generation, seeking: null });
});

test('a long replay gives way to a seek that was sent just after it began', () => {
  const session = onBusyClock();
  session.send({ type: 'seek', generation: 100_000 });
  session.work();
  const frame = command(session, { type: 'seek', generation: 7 });
  expect(frame.generation).toBe(7);
  expect(frame.end).toBeLessThan(1000);
});

test('Stop also ends a long replay that had not yet begun', () => {
  const frame = command(onBusyClock(), { type: 'seek', generation: 100_000 }, { type: 'stop' });
  expect(frame.generation).toBeLessThan(1000);
});

test.each<Command>([
  { type: 'undo' },
  { type: 'edit', edit: { reset: true }, label: 'Reset' },
  { type: 'edit', edit: { open: { size: 9, compassSeed: 2 } }, label: 'change of size' },
])('%j does not wait for a long replay that it would throw away', (leave) => {
  const session = onBusyClock();
  let steps = 0;
  session.onStep = () => steps++;
  command(session, { type: 'edit', edit: { paint: [2, 2] }, label: 'drawing' });
  expect(command(session, { type: 'seek', generation: 100_000 }, leave).generation).toBe(0);
  expect(steps).toBeLessThan(1000);
});

test('quick undos each finish their replay, so that redo returns to the right generations', () => {
  let now = 0;
  const session = openSession(SAILOR, () => (now += 200));
  const reset = { type: 'edit', edit: { reset: true }, label: 'Reset' } as const;
  for (const generation of [37, 23]) {
    command(session, { type: 'seek', generation });
    command(session, reset);
  }
  expect(command(session, { type: 'undo' }, { type: 'undo' }).generation).toBe(37);
  expect(command(session, { type: 'redo' }).generation).toBe(23);
});
