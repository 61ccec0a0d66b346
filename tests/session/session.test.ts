import { expect, test } from 'vitest';
import type { Edit } from '../../systems/index.ts';
import { writeSave } from '../../src/formats/save.ts';
import { openText } from '../../src/formats/open.ts';
import { parseScenario, scenarioOf } from '../../src/formats/scenario.ts';
import { Session } from '../../src/session/session.ts';
import { replay, stateOf } from '../support/state.ts';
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

test.each(['stop', 'pause'] as const)(
  'a long replay shows its progress, and %s ends it where it has got to',
  (type) => {
    const session = onBusyClock();
    session.takeFrame();
    session.send({ type: 'seek', generation: 100_000 });
    while (!session.hasNews) session.work();
    const { generation, seeking } = session.takeFrame();
    expect(seeking).toEqual({ from: 0, to: 100_000, share: expect.closeTo(generation / 100_000, 9) });
    expect(command(session, { type })).toMatchObject({ generation, seeking: null });
  },
);

test('a long replay gives way to a seek that was sent just after it began', () => {
  const session = onBusyClock();
  session.send({ type: 'seek', generation: 100_000 });
  session.work();
  const frame = command(session, { type: 'seek', generation: 7 });
  expect(frame.generation).toBe(7);
  expect(frame.end).toBeLessThan(1000);
});

test('a seek does not wait behind a speed or a selection, but does behind an edit', () => {
  const endAfter = (...waiting: Command[]) =>
    command(onBusyClock(), { type: 'seek', generation: 3000 }, ...waiting, { type: 'seek', generation: 7 })
      .end;
  expect(endAfter({ type: 'speed', stepsPerSecond: 2 }, { type: 'select', point: null })).toBeLessThan(1000);
  expect(endAfter({ type: 'edit', edit: { paint: [2, 2] }, label: 'drawing' })).toBe(3000);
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

test('an Undo that keeps playing finishes its replay though play is toggled meanwhile', () => {
  let now = 0;
  const session = openSession(SAILOR, () => (now += 200));
  command(session, { type: 'seek', generation: 37 });
  command(session, { type: 'edit', edit: { reset: true }, label: 'Reset' });
  const frame = command(
    session,
    { type: 'play' },
    { type: 'undo', keepPlaying: true },
    { type: 'togglePlay' },
  );
  expect(frame).toMatchObject({ generation: 37, playing: false });
});

function untilNews(session: Session) {
  do session.work();
  while (!session.hasNews);
  return session.takeFrame();
}

/** 2,000 edits, each of which leaves its mark on a birth stream. */
const EDITS = Array.from({ length: 2000 }, (_, at): Edit =>
  at % 2 === 0 ? { paint: [3, 3] } : { erase: [3, 3] },
);

test('logged edits are replayed in slices that show progress, and can be stopped and taken up again', () => {
  let now = 0;
  const scenario = scenarioOf(SAILOR, EDITS);
  const session = new Session({ scenario }, () => now++);
  const { seeking, editsLeft } = untilNews(session);
  expect(editsLeft).toBeGreaterThan(1000);
  expect(seeking?.share).toBeCloseTo(1 - editsLeft / 2000, 9);
  expect(command(session, { type: 'stop' })).toMatchObject({ seeking: null, editsLeft });

  // The state between two edits belongs to no generation, so a save does not hold it.
  expect(session.run.record()).toEqual({ scenario, generation: 0, statistics: new Int32Array() });
  expect(command(session, { type: 'step' }).editsLeft).toBe(0);
  expect(stateOf(session.run.world)).toEqual(stateOf(replay(scenarioOf(SAILOR, [...EDITS, { step: 1 }]))));
  session.send({ type: 'stepBack' });
  session.work();
  expect(session.takeFrame()).toMatchObject({ generation: 0, editsLeft: 0, seeking: null });
});

test.each(['pause', 'togglePlay'] as const)('%s stops play in the middle of a long list of edits', (type) => {
  let now = 0;
  const session = new Session(
    { scenario: scenarioOf(SAILOR, [{ step: 1 }, ...EDITS]), generation: 0 },
    () => now++,
  );
  session.send({ type: 'play' });
  expect(untilNews(session)).toMatchObject({ playing: true, seeking: { to: 1 } });
  const frame = command(session, { type });
  expect([frame.playing, frame.editsLeft > 1000]).toEqual([false, true]);
});

test('after Stop, a record holds nothing for the Steps never taken', () => {
  let now = 0;
  const session = new Session({ scenario: scenarioOf(SAILOR, [{ step: 5_000_000 }]) }, () => now++);
  const { generation, end, plot } = command(session, { type: 'stop' });
  const { recording, notice } = openText(writeSave(session.run.record()));
  expect([end, notice, recording.statistics?.length]).toEqual([5_000_000, undefined, 6 * (generation + 1)]);
  expect(session.run.statistics.bytes).toBeLessThan(20_000);
  expect(plot.generation.length).toBeLessThanOrEqual(401);
});

test('a question is answered in its turn, unless that means waiting for a long replay', () => {
  const session = onBusyClock();
  const answers: number[][] = [];
  const ask = () =>
    session.ask(() => answers.push([session.run.generation, session.run.world.index.population]));
  session.send({ type: 'step' });
  ask();
  command(session, { type: 'edit', edit: { wipe: [0, 0, 5, 5] }, label: 'cut' });
  expect(answers).toEqual([[1, 1]]);

  session.send({ type: 'seek', generation: 100_000 });
  ask();
  while (answers.length < 2) session.work();
  expect(answers[1][0]).toBeLessThan(1000);
  expect(session.run.goal).toBe(100_000);
});

test('a list of edits is one action, whole in any frame', () => {
  let now = 0;
  const session = openSession(SAILOR, () => (now += 100));
  session.send({
    type: 'edit',
    edit: [{ rules: { life: 'B2/S' } }, { edges: 'bounded' }],
    label: 'rule change',
  });
  expect(untilNews(session)).toMatchObject({ rules: { life: 'B2/S' }, edges: 'bounded' });
  expect(command(session, { type: 'undo' })).toMatchObject({
    rules: SAILOR.rules,
    edges: 'torus',
    labels: { undo: null },
  });
});

test('keepPlaying spares a change of rules its pause, but not a restart', () => {
  const after = (edit: Edit) =>
    command(openSession(SAILOR), { type: 'play' }, { type: 'edit', edit, label: '', keepPlaying: true })
      .playing;
  expect([after({ rules: { interval: 3 } }), after({ reset: true })]).toEqual([true, false]);
});

test('a frame carries the number of the run that was opened, through restarts and Undo', () => {
  const session = openSession(SAILOR);
  const open: Command = { type: 'open', recording: { scenario: scenarioOf(SAILOR) }, label: '', run: 7 };
  const commands: Command[] = [
    open,
    { type: 'edit', edit: { clear: true }, label: '' },
    { type: 'undo' },
    { type: 'undo' },
    { type: 'redo' },
  ];
  expect(commands.map((each) => command(session, each).run)).toEqual([7, 7, 7, 0, 7]);
});

test("the plot's last point and the statistics are those of the generation on show, after an edit too", () => {
  const session = new Session({ scenario: parseScenario({ size: 20, soup: {} }) }, () => 0);
  const commands: Command[] = [
    { type: 'pause' },
    { type: 'seek', generation: 9 },
    { type: 'edit', edit: { wipe: [0, 0, 9, 9] }, label: '' },
  ];
  for (const each of commands) {
    const { generation, population, statistics, plot } = command(session, each);
    const { organisms } = stateOf(session.run.world);
    const [infected, recovering] = (['infection', 'break'] as const).map(
      (clock) => organisms.filter((one) => one[clock] > 0).length,
    );
    expect(statistics).toMatchObject({ population, infected, recovering });
    expect(
      [plot.generation, plot.ordinary, plot.infected, plot.recovering].map((column) => column.at(-1)),
    ).toEqual([generation, population - infected - recovering, infected, recovering]);
  }
});

test('a seek that is passed over is not counted before the commands ahead of it', () => {
  const session = onBusyClock();
  const seek = (generation: number): Command => ({ type: 'seek', generation });
  const stroke: Command = { type: 'edit', edit: { paint: [2, 2] }, label: 'drawing' };
  for (const each of [seek(100_000), stroke, seek(5), seek(6)]) session.send(each);
  expect(untilNews(session).commandsDone).toBe(1);
});

test('a turn clock that the interval cannot hold is not set, and a dial’s drag is logged once', () => {
  const { size, compassSeed, edges, rules } = parseScenario({ size: 9 });
  const session = openSession({ opening: { size, compassSeed, cells: [[4, 4]] }, edges, rules });
  const turn = (heading) => ({ type: 'edit', edit: { set: { x: 4, y: 4, heading } }, label: '', gesture: 1 });
  const first = command(session, { type: 'select', point: [4, 4] }).inspection.organism.heading;
  command(session, turn((first + 1) % 8), turn((first + 2) % 8));
  command(session, { type: 'steer', traits: { turn: rules.interval }, cluster: false });
  expect(session.run.record().scenario.script).toEqual([turn((first + 2) % 8).edit]);
});
