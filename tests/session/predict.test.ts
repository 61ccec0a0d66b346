import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseScenario, scenarioOf } from '../../src/formats/scenario.ts';
import { updatedLog, type Log } from '../../src/history/log-mirror.ts';
import type { Command } from '../../src/session/commands.ts';
import { logAfter, type Frame } from '../../src/session/frame.ts';
import { predict, recordingOf } from '../../src/session/predict.ts';
import { Session } from '../../src/session/session.ts';
import { changesSetup, type Setup } from '../../systems/index.ts';
import { fitEdit, looseEdits, runs, setups, TINY_SIZES } from '../support/arbitraries.ts';
import { command, openSession } from '../support/sessions.ts';

const NO_LOG = {} as Log;
const small = fc.nat(14);
const commands: fc.Arbitrary<Command> = fc.oneof(
  {
    weight: 4,
    arbitrary: looseEdits(TINY_SIZES).map((edit) => ({ type: 'edit' as const, edit, label: '' })),
  },
  {
    weight: 2,
    arbitrary: fc.constantFrom<Command>({ type: 'step' }, { type: 'stepBack' }, { type: 'pause' }),
  },
  { weight: 2, arbitrary: small.map((generation) => ({ type: 'seek' as const, generation })) },
  small.map((speed) => ({ type: 'speed' as const, stepsPerSecond: speed + 1 })),
  fc.constantFrom<Command>(
    { type: 'rename', titles: { name: 'Named' } },
    { type: 'rename', titles: { description: 'Captioned' } },
    { type: 'keep', future: 'this' },
    { type: 'keep', future: 'other' },
  ),
  fc.tuple(setups(TINY_SIZES), small, small).map(([setup, before, after]) => {
    const script = [{ step: before + 1 }, { rules: { duration: 9 } }, { step: after + 1 }];
    const scenario = { ...scenarioOf(setup, script), name: 'Opened' };
    const pair = before % 2 === 0 && { other: [{ step: 2 * after + 1 }, { rules: { duration: 8 } }] };
    return { type: 'open' as const, recording: { scenario, generation: after, ...pair }, label: '' };
  }),
);

/** Fits each edit to the run that it meets, and leaves out those that change no site, which only a world can tell. */
function fitted(setup: Setup, loose: readonly Command[]): Command[] {
  const session = openSession(setup);
  command(session);
  return loose.flatMap((each): Command[] => {
    const fit = each.type === 'edit' ? { ...each, edit: fitEdit(session.run.world, each.edit) } : each;
    const { logUpdate } = command(session, fit);
    return fit.type === 'edit' && !changesSetup(fit.edit) && !logUpdate ? [] : [fit];
  });
}

test('whatever is pending, the prediction is what the session goes on to do', () => {
  const lists = fc.array(commands, { maxLength: 16, size: 'max' });
  fc.assert(
    fc.property(setups(TINY_SIZES), lists, small, (setup, loose, shown) => {
      const all = fitted(setup, loose);
      const session = openSession(setup);
      const frame = command(session, ...all.slice(0, shown));
      const log = logAfter(NO_LOG, frame);
      const predicted = predict({ frame, log }, all.slice(shown));

      const last = command(session, ...all.slice(shown));
      const { generation, end, rules, edges, playing, speed } = last;
      const { opening } = session.run.world;
      expect(predicted).toMatchObject({
        generation,
        end,
        rules,
        edges,
        playing,
        speed,
        opening,
      });
      expect(predicted.log).toEqual(logAfter(log, last));
    }),
    runs(400),
  );
});

const scenario = parseScenario({ size: 20, script: [{ step: 5000 }] });
const brush = { tool: 'paint', sites: [[3, 4]] } as const;
const stroke: Command = { type: 'edit', edit: { brush }, label: 'drawing' };

test('a stroke that waits behind a long replay is logged at its goal', () => {
  let time = 0;
  const session = new Session({ scenario }, () => time++);
  while (!session.hasNews) session.work();
  const frame = session.takeFrame();
  expect(frame.generation).toBeLessThan(5000);
  const predicted = predict({ frame, log: updatedLog(NO_LOG, frame.logUpdate) }, [stroke]);
  expect(predicted.strokes).toEqual([brush]);
  command(session, stroke);
  expect(recordingOf(predicted)).toEqual({ scenario: session.run.record().scenario, generation: 5000 });
});

test('play and the selection are as last asked for', () => {
  const after = (...pending: Command[]) => predict({ recording: { scenario } }, pending);
  const select: Command = { type: 'select', point: [15, 2] };
  const edit = (made: Extract<Command, { type: 'edit' }>['edit']): Command => ({ ...stroke, edit: made });
  expect(after({ type: 'togglePlay' }, stroke, select)).toMatchObject({ playing: true, selection: [15, 2] });
  expect(after({ type: 'play' }, edit({ edges: 'bounded' })).playing).toBe(false);
  expect(after(select, edit({ open: { size: 10, compassSeed: 1 } })).selection).toBeNull();
  const dragged = { ...stroke, gesture: 1 };
  expect(after(stroke, dragged, dragged, { type: 'undo' }).log).toEqual(after(stroke).log);
});

test('any number of pending edits are predicted, and the log that was seen is left as it is', () => {
  const frame = command(new Session({ scenario: parseScenario({ size: 9 }) }, () => 0));
  const log = updatedLog(NO_LOG, frame.logUpdate);
  const stroke: Command = { type: 'edit', edit: { brush: { tool: 'paint', sites: [[1, 1]] } }, label: '' };
  const asked = predict({ frame, log }, Array<Command>(200_000).fill(stroke));
  expect([log.edits.length, asked.log.edits.length, asked.strokes.length]).toEqual([1, 200_001, 200_000]);
});

const painting = (x: number): Command => ({ type: 'edit', edit: { paint: [x, 1] }, label: '', gesture: x });
const UNDO: Command = { type: 'undo' };

test.each<[string, Command[]]>([
  ['a renaming', [{ type: 'rename', titles: { name: 'Named' }, gesture: 9 }]],
  ['leaving a comparison', [{ type: 'compare' }, { type: 'keep', future: 'this' }]],
])('Undo of %s is never taken for Undo of the stroke before it', (_, between) => {
  const start: Command[] = [
    { type: 'seek', generation: 3 },
    { type: 'seek', generation: 2 },
  ];
  for (const rest of [[UNDO], [painting(5), UNDO, UNDO]]) {
    const all = [painting(1), ...between, ...rest];
    for (let shown = 1; shown < all.length; shown++) {
      const session = new Session({ scenario: parseScenario({ size: 9 }) }, () => 0);
      const seen = [...start, ...all.slice(0, shown)].reduce(
        (before, each) => {
          const next = command(session, each);
          return { frame: next, log: logAfter(before.log, next) };
        },
        { frame: {} as Frame, log: NO_LOG },
      );
      const { edits } = predict(seen, all.slice(shown)).log;
      expect(edits[1]).toMatchObject({ edit: { paint: [1, 1] } });
    }
  }
});

test('each of several Undos in a row takes back one stroke', () => {
  const session = new Session({ scenario: parseScenario({ size: 9 }) }, () => 0);
  const frame = command(session, painting(1), painting(3), painting(5));
  const log = logAfter(NO_LOG, frame);
  const pending = [painting(7), UNDO, UNDO, UNDO];
  expect(predict({ frame, log }, pending).log).toEqual(logAfter(log, command(session, ...pending)));
});
