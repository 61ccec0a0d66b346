import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openText } from '../../src/formats/open.ts';
import type { Recording } from '../../src/formats/recording.ts';
import { writeSave } from '../../src/formats/save.ts';
import { parseScenario, type Scenario } from '../../src/formats/scenario.ts';
import { HISTORY_BYTES } from '../../src/history/keyframes.ts';
import { branchOfScenario, entriesOf, scenarioOfLog } from '../../src/history/branch.ts';
import type { Command } from '../../src/session/commands.ts';
import type { Frame } from '../../src/session/frame.ts';
import { Session } from '../../src/session/session.ts';
import { isRestart, listOrganisms, type Edit, type World } from '../../systems/index.ts';
import { fitEdit, looseEdits, runs, setups, TINY_SIZES } from '../support/arbitraries.ts';
import { command, openSession } from '../support/sessions.ts';
import { replay, stateOf } from '../support/state.ts';

const COMPARE: Command = { type: 'compare' };
const UNDO: Command = { type: 'undo' };
const seek = (generation: number): Command => ({ type: 'seek', generation });
const edit = (made: Edit): Command => ({ type: 'edit', edit: made, label: 'edit' });
const keep = (future: 'this' | 'other'): Command => ({ type: 'keep', future });

/** A straight replay of one script alone. */
function alone(scenario: Scenario, generation: number): World {
  const branch = branchOfScenario(scenario);
  return replay(scenarioOfLog(branch.origin, entriesOf(branch), generation));
}

function bothAlone({ scenario, other = [] }: Recording, generation: number): World[] {
  return [alone(scenario, generation), alone({ ...scenario, script: other }, generation)];
}

function differenceOf(worlds: World[]): number {
  const [one, other] = worlds.map((world) => listOrganisms(world).map(({ x, y }) => `${x} ${y}`));
  return 2 * new Set([...one, ...other]).size - one.length - other.length;
}

function expectLockstep(session: Session, frame: Frame): void {
  const recording = session.record();
  const worlds = bothAlone(recording, frame.generation);
  expect(session.shown.all.map(({ run }) => stateOf(run.world))).toEqual(worlds.map(stateOf));
  expect(frame.comparison).toMatchObject({
    other: { population: worlds[1].index.population, rules: worlds[1].rules },
    difference: differenceOf(worlds),
  });
  frame.comparison?.differences.forEach((difference, generation) => {
    if (difference !== null || generation <= frame.generation)
      expect(difference).toBe(differenceOf(bothAlone(recording, generation)));
  });
}

const SIZES = [...TINY_SIZES, 31];
const edits = looseEdits(SIZES).filter((made) => !isRestart(made));
const small = fc.nat(12);
const moves: fc.Arbitrary<Command> = fc.oneof(
  { weight: 3, arbitrary: edits.map(edit) },
  { weight: 3, arbitrary: small.map(seek) },
  { weight: 2, arbitrary: fc.constantFrom<Command>({ type: 'step' }, { type: 'stepBack' }, COMPARE) },
  fc.constantFrom<Command>(UNDO, { type: 'redo' }, { type: 'selectSomeone' }),
  fc.constantFrom<Command>(UNDO, keep('this'), keep('other')),
);

test('each side of a comparison is that run alone, and the difference is theirs', () => {
  let compared = 0;
  const lists = fc.array(moves, { maxLength: 12, size: 'max' });
  fc.assert(
    fc.property(setups(SIZES), edits, edits, small, lists, (setup, early, late, at, rest) => {
      const session = openSession(setup);
      for (const each of [seek(6), edit(early), seek(13), seek(at), edit(late), COMPARE, ...rest]) {
        const fit = each.type === 'edit' ? edit(fitEdit(session.run.world, each.edit as Edit)) : each;
        const frame = command(session, fit);
        expect(session.shown.all).toHaveLength(frame.comparison ? 2 : 1);
        if (frame.comparison) expectLockstep(session, frame);
        else
          expect(stateOf(session.run.world)).toEqual(
            stateOf(alone(session.record().scenario, frame.generation)),
          );
        if (frame.comparison?.difference) compared++;
      }
      const reopened = new Session(openText(writeSave(session.record())).recording, () => 0);
      const frame = command(reopened);
      expect(reopened.shown.all).toHaveLength(session.shown.all.length);
      if (frame.comparison) expectLockstep(reopened, frame);
    }),
    runs(80),
  );
  expect(compared).toBeGreaterThan(100);
});

const SOUP = parseScenario({ size: 24, soup: { density: 0.3 } });
const [WIPE, WALLS, RULE]: Edit[] = [
  { wipe: [0, 0, 9, 9] },
  { edges: 'bounded' },
  { rules: { duration: 2 } },
];

function after(...commands: Command[]): { session: Session; frame: Frame } {
  const session = new Session({ scenario: SOUP }, () => 0);
  return { session, frame: commands.reduce((_, each) => command(session, each), command(session)) };
}

test('an edit in the past or a change of rule is offered for comparison, and nothing else is', () => {
  const offers = (...commands: Command[]): boolean => after(...commands).frame.canCompare;
  expect(offers(seek(9), seek(4), edit(WIPE))).toBe(true);
  expect(offers(seek(9), edit(RULE))).toBe(true);
  expect(offers(edit(WALLS), seek(9))).toBe(true);
  expect(offers(seek(9), edit(WIPE))).toBe(false);
  expect(offers(seek(9), seek(4), edit(WIPE), UNDO)).toBe(false);
  expect(offers(edit(RULE), edit({ reset: true }))).toBe(false);
  expect(after(seek(9), COMPARE, keep('other')).frame).toMatchObject({ comparison: null, generation: 9 });
});

test('edits in a row are compared with the future before the first, and later ones with the future they cut off', () => {
  const row = [seek(30), seek(8), edit(WIPE), edit(RULE), seek(3), edit(WALLS)];
  const { session, frame } = after(...row, COMPARE);
  expect([session.record().other, frame.end, frame.generation]).toEqual([[], 30, 3]);
  expect(after(...row, seek(20), seek(10), edit(WIPE), COMPARE).session.record().other).toEqual([
    { step: 3 },
    WALLS,
  ]);
});

test('further edits change this future only, and Undo takes them back within the comparison', () => {
  const { session } = after(
    seek(30),
    seek(8),
    edit(WIPE),
    edit(RULE),
    COMPARE,
    seek(20),
    seek(12),
    edit(WALLS),
  );
  expect(session.record().other).toEqual([]);
  expect([UNDO, UNDO, UNDO].map((undo) => command(session, undo).comparison !== null)).toEqual([
    true,
    true,
    false,
  ]);
  expect(command(session, { type: 'redo' }).comparison).not.toBeNull();
});

test.each(['this', 'other'] as const)(
  'keeping %s future goes on with it alone, and Undo brings the pair back',
  (future) => {
    const { session } = after(seek(20), edit(RULE), seek(30), seek(8), edit(WIPE), COMPARE, seek(25));
    const pair = session.record();
    const kept = command(session, keep(future));
    expect(kept).toMatchObject({ comparison: null, canCompare: false, generation: 25, end: 30 });
    expect(stateOf(session.run.world)).toEqual(stateOf(bothAlone(pair, 25)[future === 'this' ? 0 : 1]));
    expectLockstep(session, command(session, UNDO));
    expect(session.record()).toMatchObject({ scenario: pair.scenario, other: pair.other });
  },
);

test('far seeks past keyframes, play and a stopped replay all keep the two together', () => {
  let time = 0;
  const scenario = { ...SOUP, script: [{ step: 70 }, WIPE, { step: 5000 }] };
  const session = new Session({ scenario, other: [], generation: 0 }, () => time++);
  const expectTogether = (frame: Frame): void => {
    const worlds = bothAlone(session.record(), frame.generation);
    expect(session.shown.all.map(({ run }) => stateOf(run.world))).toEqual(worlds.map(stateOf));
    expect(frame.comparison?.differences.slice(0, 8)).not.toContain(null);
  };
  for (const generation of [300, 40, 200, 390]) expectTogether(command(session, seek(generation)));
  session.send(seek(5000));
  do session.work();
  while (!session.hasNews);
  expect(session.takeFrame().seeking).toMatchObject({ to: 5000 });
  const stopped = command(session, { type: 'stop' });
  expect(stopped.generation).toBeLessThan(1000);
  expectTogether(stopped);
  command(session, { type: 'speed', stepsPerSecond: Infinity }, { type: 'play' });
  for (let slices = 0; slices < 20; slices++) session.work();
  const played = command(session, { type: 'pause' });
  expect(played.generation).toBeGreaterThan(stopped.generation);
  expectTogether(played);
});

test('a selected organism is followed in each future', () => {
  const { session } = after(seek(9), seek(0), edit(WALLS), { type: 'selectSomeone' }, COMPARE);
  const { inspection, comparison } = [seek(6), seek(2)].map((each) => command(session, each))[1];
  const other = after({ type: 'selectSomeone' }, seek(2)).frame;
  expect(inspection).not.toBeNull();
  expect(comparison?.other).toMatchObject({ selection: other.selection, inspection: other.inspection });
});

test('on the largest field the two runs share one budget for their history', () => {
  const scenario = parseScenario({
    size: 1024,
    rules: { life: 'B/S012345678', threshold: null },
    soup: { density: 1 },
  });
  const session = new Session({ scenario }, () => 0);
  const bytes = (): number => session.shown.all.reduce((sum, { run }) => sum + run.keyframes.bytes, 0);
  command(session, seek(50));
  expect(bytes()).toBeGreaterThan(HISTORY_BYTES / 2);
  command(session, seek(30), edit(WIPE), COMPARE);
  expect(command(session, seek(50)).comparison?.difference).toBe(81);
  expect(bytes()).toBeLessThanOrEqual(HISTORY_BYTES);
  command(session, keep('other'), seek(80));
  expect(bytes()).toBeGreaterThan(HISTORY_BYTES / 2);
});
