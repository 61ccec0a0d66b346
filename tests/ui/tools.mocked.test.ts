import { beforeEach, expect, test, vi } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { stampOfCells } from '../../src/session/stamp.ts';
import { TOOLS } from '../../src/ui/stage/tools/index.ts';
import { putStamp, useRulesOf } from '../../src/ui/stage/tools/stamping.ts';
import { SHORTCUTS } from '../../src/ui/widgets/shortcuts.ts';
import { DEFAULT_TRAITS, listOrganisms } from '../../systems/index.ts';
import { fakeStore } from '../support/fake-worker.ts';

const notices = vi.hoisted(() => new Map());
vi.mock('../../src/ui/widgets/notices.ts', () => ({
  notify: (message, { key, action }) => notices.set(key, { message, action }),
  withdrawNotice: (key) => notices.delete(key),
}));
beforeEach(() => notices.clear());

const one = (traits) => stampOfCells([], [{ x: 0, y: 0, ...DEFAULT_TRAITS, ...traits }]);
const SLOW = { ...one({ turn: 6 }), rules: { interval: 8 } };
const OLD = { ...one({ age: 9 }), rules: {}, mods: ['old-age'] };

async function stamped(stamp, interval = 3) {
  const { store, clock, workers } = fakeStore({ scenario: parseScenario({ size: 9, rules: { interval } }) });
  const living = async () => (await clock.advance(100), listOrganisms(workers[0].session.run.world));
  await living();
  putStamp({ store, stamp: { value: stamp }, field: { size: 9 } }, [4, 4]);
  await living();
  return { store, living, notice: [...notices.values()][0] };
}

test.each([
  [SLOW, '1 turn clock went back to 0, since the interval here is only 3.', { turn: 6 }],
  [OLD, "The stamp's age could not be kept without its mods.", { age: 9 }],
])('what a stamp loses is told, and Use its rules brings it back: %#', async (stamp, message, traits) => {
  const { store, living, notice } = await stamped(stamp);
  expect(notice.message).toBe(message);
  expect(await living()).toEqual([{ x: 4, y: 4, ...DEFAULT_TRAITS }]);
  notice.action.run();
  expect(await living()).toMatchObject([{ x: 4, y: 4, ...traits }]);
  expect(notices.size).toBe(0);
  store.send({ type: 'undo' });
  expect([await living(), store.asked.rules.interval, store.asked.mods]).toEqual([[], 3, []]);
});

test('Use its rules keeps a clock that the change of interval would restart', async () => {
  const { store, living, notice } = await stamped(SLOW, 20);
  expect(notice).toBeUndefined();
  useRulesOf(store, SLOW);
  expect([await living(), store.asked.rules.interval]).toMatchObject([[{ turn: 6 }], 8]);
});

test('after another edit, Use its rules takes nothing back', async () => {
  const { store, living } = await stamped(SLOW);
  store.edit({ paint: [0, 0] }, 'drawing');
  useRulesOf(store, SLOW);
  expect([(await living()).length, store.asked.rules.interval]).toEqual([2, 8]);
});

test('a stamp that is larger than the field says that it was cut', async () => {
  const { notice } = await stamped(
    stampOfCells([
      [0, 0],
      [11, 0],
    ]),
  );
  expect(notice).toEqual({ message: 'The stamp is larger than the field, so part of it was left out.' });
});

test('no key has two meanings', () => {
  const keys = [...SHORTCUTS.flatMap(({ input }) => input), ...TOOLS.map(({ key }) => key)];
  expect(keys).toEqual([...new Set(keys)]);
});
