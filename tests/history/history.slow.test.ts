import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scenarioOf } from '../../src/formats/scenario.ts';
import { writeScript, type LoggedEdit, type ScriptEntry } from '../../src/formats/script.ts';
import type { Command } from '../../src/session/commands.ts';
import { scenarioUpTo, updatedLog, type Log } from '../../src/history/log-mirror.ts';
import { mergeEdits } from '../../src/history/merge-edits.ts';
import { Run } from '../../src/history/run.ts';
import {
  applyEdit,
  countSites,
  createWorld,
  isRestart,
  listOrganisms,
  step,
  takeSnapshot,
  type Edit,
  type Setup,
  type World,
} from '../../systems/index.ts';
import { fitEdit, looseEdits, runs, setups } from '../support/arbitraries.ts';
import { command, openSession } from '../support/sessions.ts';
import { playScript, replay } from '../support/state.ts';

const SIZES = [4, 7, 12];

type Move =
  | { type: 'step' | 'stepBack' | 'undo' | 'redo' }
  | { type: 'seek'; generation: number }
  | { type: 'edit'; edit: Edit; label: string; gesture?: number };

// Keyframes fall 64 Steps apart on fields this small.
const generations = fc.oneof(fc.nat(330), fc.constantFrom(0, 63, 64, 65, 127, 128, 129, 256, 257));
const sliderTicks = fc.nat(2).map((interval): Edit => ({ rules: { interval } }));
const moves = fc.array(
  fc.oneof(
    fc.record({ type: fc.constantFrom('step', 'stepBack', 'undo', 'undo', 'redo') }),
    generations.map((generation): Move => ({ type: 'seek', generation })),
    fc
      .tuple(fc.oneof(looseEdits(SIZES), sliderTicks), fc.constantFrom(undefined, 1, 1, 2))
      .map(([edit, gesture]): Move => ({ type: 'edit', edit, label: 'edit', gesture })),
  ),
  { minLength: 10, maxLength: 30 },
);

/** Where a player stands: all that came before the last restart, the edits since, and the generation. */
interface Standing {
  before: ScriptEntry[];
  log: LoggedEdit[];
  generation: number;
}

/** History the plain way: whole copies on two stacks, and every state replayed from the very start. */
class PlainHistory {
  private here: Standing = { before: [], log: [], generation: 0 };
  private past: Standing[] = [];
  private future: Standing[] = [];
  private gesture: number | undefined;
  /** Set while the last move was a gesture's only edit. */
  private only: { edit: Edit; future: Standing[] } | null = null;

  constructor(private readonly setup: Setup) {}

  get world(): World {
    const { before, log, generation } = this.here;
    return playScript(createWorld(this.setup), [...before, ...writeScript(log, generation)]);
  }

  make(move: Move): void {
    const { generation } = this.here;
    if (move.type === 'edit') this.edit(move.edit, move.gesture);
    else if (move.type !== 'redo' || this.future.length > 0) this.only = null;
    if (move.type === 'seek') this.here = { ...this.here, generation: move.generation };
    if (move.type === 'step') this.here = { ...this.here, generation: generation + 1 };
    if (move.type === 'stepBack') this.here = { ...this.here, generation: Math.max(0, generation - 1) };
    if (move.type === 'undo') this.exchange(this.past, this.future);
    if (move.type === 'redo') this.exchange(this.future, this.past);
  }

  private edit(asked: Edit, gesture?: number): void {
    const merged = this.only && gesture === this.gesture ? mergeEdits(this.only.edit, asked) : null;
    if (merged) [this.here, this.future, this.gesture] = [this.past.pop()!, this.only!.future, undefined];
    this.only = null;
    const edit = merged ?? asked;
    const isSameOpening = 'open' in edit && JSON.stringify(edit.open) === JSON.stringify(this.world.opening);
    if ((isSameOpening && gesture !== undefined) || !applyEdit(this.world, edit)) return;
    if (gesture === undefined || gesture !== this.gesture) {
      this.past.push(this.here);
      if (gesture !== undefined) this.only = { edit, future: this.future };
    }
    this.gesture = gesture;
    this.future = [];
    const { before, generation } = this.here;
    const log = this.here.log.filter((logged) => logged.generation <= generation);
    this.here = isRestart(edit)
      ? { before: [...before, ...log.map((logged) => logged.edit), edit], log: [], generation: 0 }
      : { before, log: [...log, { generation, edit }], generation };
  }

  private exchange(from: Standing[], to: Standing[]): void {
    if (from.length === 0) return;
    to.push(this.here);
    this.here = from.pop()!;
    this.gesture = undefined;
  }
}

function fitted(world: World, move: Move): Move {
  return move.type === 'edit' ? { ...move, edit: fitEdit(world, move.edit) } : move;
}

function makeOnRun(run: Run, move: Move): void {
  if (move.type === 'edit') run.edit(move.edit, move);
  if (move.type === 'seek') run.startSeek(move.generation);
  if (move.type === 'step') run.startSeek(run.generation + 1);
  if (move.type === 'stepBack') run.startSeek(run.generation - 1);
  if (move.type === 'undo') run.undo();
  if (move.type === 'redo') run.redo();
  run.settle();
}

/** Through JSON for the setup, since fast-check makes objects without a prototype. */
function expectSame(world: World, expected: World): void {
  const [ours, theirs] = [world, expected].map(takeSnapshot).map(({ setup, ...state }) => {
    return { ...state, setup: JSON.parse(JSON.stringify(setup)) };
  });
  deepStrictEqual(ours, theirs);
}

test('any mix of Steps, edits, undo, redo and seeks ends as a straight replay does, under any budget', () => {
  const budgets = fc.constantFrom(0, 9000, 14_000, 1e9);
  const property = fc.property(setups(SIZES), budgets, moves, (setup, budget, loose) => {
    const [run, plain] = [new Run({ scenario: scenarioOf(setup) }, budget), new PlainHistory(setup)];
    for (const each of loose) {
      const move = fitted(run.world, each);
      makeOnRun(run, move);
      plain.make(move);
      expectSame(run.world, plain.world);
      expect(run.keyframes.bytes).toBeLessThanOrEqual(budget);
    }
  });
  fc.assert(property, runs(70));
});

test("the same holds through a session's commands, and the page's copy of the log replays each frame", () => {
  const property = fc.property(setups(SIZES), moves, (setup, loose) => {
    const [session, plain] = [openSession(setup), new PlainHistory(setup)];
    let log: Log = { origin: { setup }, edits: [] };
    loose.forEach((each, at) => {
      const move = fitted(session.run.world, each);
      const frame = command(session, { type: 'select', point: [at % 12, 1] }, move satisfies Command);
      plain.make(move);
      log = updatedLog(log, frame.logUpdate);
      expectSame(session.run.world, plain.world);
      expectSame(replay(scenarioUpTo(log, frame.generation)), plain.world);
      expect(frame.commandsDone).toBe(2 * (at + 1));
    });
  });
  fc.assert(property, runs(20));
});

test('a recording holds the future and the statistics too, and opens at the same moment', () => {
  const property = fc.property(setups(SIZES), moves, (setup, loose) => {
    const run = new Run({ scenario: scenarioOf(setup) });
    for (const move of loose) makeOnRun(run, fitted(run.world, move));
    const recording = run.record();
    const opened = new Run(recording);
    expectSame(opened.world, run.world);

    const { script, ...start } = recording.scenario;
    const straight = replay({ ...start, script: [] });
    const statistics = [];
    const count = () => {
      const organisms = listOrganisms(straight);
      const [infected, recovering] = (['infection', 'break'] as const).map(
        (clock) => organisms.filter((one) => one[clock] > 0).length,
      );
      return { population: organisms.length, infected, recovering };
    };
    for (const entry of script) {
      if (!('step' in entry)) applyEdit(straight, entry);
      const steps = 'step' in entry ? entry.step : 0;
      for (let taken = 0; taken < steps; taken++) {
        const counts = count();
        step(straight);
        statistics.push({
          ...counts,
          members: countSites(straight.evidence.members),
          moving: countSites(straight.evidence.arrivals),
        });
      }
    }
    expect(opened.statistics.between(0, opened.branch.end - 1)).toMatchObject(statistics);
    opened.seek(run.branch.end);
    expect(opened.statistics.at(run.branch.end)).toMatchObject(count());
    expectSame(opened.world, straight);
  });
  fc.assert(property, runs(40));
});
