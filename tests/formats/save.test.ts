import { expect, test } from 'vitest';
import { openData, openText } from '../../src/formats/open.ts';
import { readColumn, writeColumn } from '../../src/formats/save-column.ts';
import { checksumOfSave, writeSave } from '../../src/formats/save.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { Run } from '../../src/history/run.ts';
import { BUSY, played, stateOf } from './runs.ts';

const VIEW = { colors: 'body', camera: { x: 3.5, y: 9, span: 20 }, speed: 'max', selection: [3, 4] };
const savedAt = (generation) => JSON.parse(writeSave(played({ scenario: BUSY }, generation).record()));

test.each([0, 4, 9, 10, 15, 24, 25])(
  'a save at generation %i opens with no replay, and its future is whole',
  (generation) => {
    const original = played({ scenario: BUSY }, generation);
    const { recording, view, notice } = openText(writeSave(original.record(), VIEW));
    const run = new Run(recording);
    expect([run.isSeeking, view, notice]).toEqual([false, VIEW, undefined]);
    expect(stateOf(run)).toEqual(stateOf(original));
    expect(run.record().statistics).toEqual(original.record().statistics);
    for (const next of [40, 2]) {
      run.seek(next);
      original.seek(next);
      expect(stateOf(run)).toEqual(stateOf(original));
    }
  },
);

test.each([3, 30, 31, 32, 62, 64])('every state of a run on a field of %i is accepted again', (size) => {
  for (const [life, edges] of [
    ['B3/S23', 'torus'],
    ['B8/S1234', 'bounded'],
    ['B014/S08', 'torus'],
  ]) {
    const run = played({ scenario: parseScenario({ size, edges, rules: { life, duration: 2 }, soup: {} }) });
    for (let generation = 1; generation < 8; generation++) {
      run.seek(generation);
      const { recording, notice } = openText(writeSave(run.record()));
      expect(notice).toBeUndefined();
      expect(stateOf(new Run(recording))).toEqual(stateOf(run));
    }
  }
});

test('turn clocks left over from a longer interval do not keep a save from opening', () => {
  const run = played({ scenario: BUSY });
  run.edit({ rules: { interval: 2 } }, { label: 'interval' });
  run.edit({ reset: true }, { label: 'reset' });
  run.edit(
    { place: [{ x: 1, y: 1, heading: 0, sense: 1, turn: 7, infection: 0, break: 0 }] },
    { label: 'paste' },
  );
  run.seek(6);
  const { scenario } = run.record();
  expect(stateOf(played(openText(writeSave({ scenario })).recording))).toEqual(stateOf(run));
});

test.each([
  ['rules', (save) => (save.rules.duration = 9)],
  ['script', (save) => save.script.push({ step: 3 })],
  ['generation', (save) => (save.generation = 12)],
])('a save whose %s were edited by hand is replayed, and says so', (_, edit) => {
  const save = savedAt(25);
  edit(save);
  const { recording, notice } = openData(save);
  const { version: _version, state: _state, history: _history, checksum: _checksum, ...plain } = save;
  expect(notice).toContain('replayed');
  expect(recording).toEqual(openData(plain).recording);
});

test('renaming, reordering and indenting a save leave its state in use', () => {
  const save = { ...savedAt(9), name: 'Mine', view: { speed: 2 } };
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const { recording, notice } = openText(JSON.stringify(save, reversed, 8));
  expect([recording.snapshot.generation, notice]).toEqual([9, undefined]);
});

function forged(part, name, change) {
  const save = savedAt(9);
  const numbers = readColumn(save[part][name], part === 'state' ? BUSY.size ** 2 : 26, name);
  save[part][name] = writeColumn(change(numbers));
  return { ...save, checksum: checksumOfSave(save) };
}

test.each([
  ['both clocks', 'state', 'organisms', (all) => all.with(34, 0x01010010), 'organism at (1, 1)'],
  ['a turn past the interval', 'state', 'organisms', (all) => all.with(0, 0x0510), 'organism at (0, 0)'],
  ['clocks with no organism', 'state', 'organisms', (all) => all.with(0, 0x0100), 'organism at (0, 0)'],
  ['too few sites', 'state', 'draws', (all) => all.subarray(1), 'draws does not hold 1089'],
  ['evidence of another field', 'state', 'evidence', (all) => all.fill(0), 'evidence at'],
  ['unknown evidence', 'state', 'evidence', (all) => all.with(2, -1), 'evidence at (2, 0)'],
  [
    'more organisms than sites',
    'history',
    'population',
    (all) => all.with(3, 2000),
    'statistics of generation 3',
  ],
])('a state with %s is set aside even under a right checksum', (_, part, name, change, words) => {
  const { recording, notice } = openData(forged(part, name, change));
  expect(notice).toContain(words);
  expect(stateOf(played(recording))).toEqual(stateOf(played({ scenario: BUSY }, 9)));
});

test('a save from a newer version is refused as such, whatever else it holds', () => {
  expect(() => openText('{"version": 4, "compassSeed": 1, "hexagons": true, "layers": 2}')).toThrow(
    /newer version .* format 4/,
  );
});

test('a run whose save would be too large to open again is refused when it is written', () => {
  const place = Array.from({ length: 10_000 }, (_, at) => ({
    ...BUSY.organisms[0],
    x: at % 100,
    y: Math.floor(at / 100),
  }));
  const scenario = { ...BUSY, size: 100, script: Array.from({ length: 95 }, () => ({ place })) };
  expect(() => writeSave({ scenario })).toThrow('past the limit of 64 MB');
});
