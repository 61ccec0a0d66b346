import { expect, test } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { Run } from '../../src/history/run.ts';
import { listOrganisms, QUARTER_TURN, snapshotBytes, takeSnapshot, type Edit } from '../../systems/index.ts';
import { replay } from '../support/state.ts';

const SOUP = { size: 24, soup: { density: 0.3 } };
const KEYFRAME_SPACING = 64;
const STROKE = { label: 'stroke' };

function played(steps: number, budget?: number): Run {
  const run = new Run({ scenario: parseScenario(SOUP) }, budget);
  run.seek(steps);
  return run;
}

/** How many Steps a seek has to replay. */
function costOfSeek(run: Run, generation: number): number {
  return generation - (run.keyframes.latestBefore(run.entries, generation)?.generation ?? 0);
}

test('with room to spare, no seek replays more than the Steps between two keyframes', () => {
  const run = played(2000);
  const costs = Array.from({ length: 2001 }, (_, generation) => costOfSeek(run, generation));
  expect(Math.max(...costs)).toBe(KEYFRAME_SPACING - 1);
});

test('at the memory cap, keyframes thin out in the distance and the past stays whole', () => {
  const budget = 600_000;
  const run = played(0, budget);
  for (let generation = 1000; generation <= 15_000; generation += 1000) {
    run.seek(generation);
    expect(run.keyframes.bytes + run.branch.statistics.bytes).toBeLessThanOrEqual(budget);
  }
  for (let back = 0; back < 1000; back++)
    expect(costOfSeek(run, 15_000 - back)).toBeLessThan(KEYFRAME_SPACING);
  const costs = Array.from({ length: 150 }, (_, hundreds) => costOfSeek(run, hundreds * 100));
  expect(Math.max(...costs)).toBeGreaterThan(KEYFRAME_SPACING);
  expect(Math.max(...costs)).toBeLessThan(2500);

  run.seek(777);
  expect(takeSnapshot(run.world)).toEqual(
    takeSnapshot(replay(parseScenario({ ...SOUP, script: [{ step: 777 }] }))),
  );
});

test('opening one save after another stays under the cap', () => {
  const recording = played(10).record();
  const budget = 4 * snapshotBytes(recording.snapshot!);
  const run = played(0, budget);
  for (let opened = 0; opened < 10; opened++) run.open(recording, { label: 'open' });
  expect(run.keyframes.bytes).toBeLessThanOrEqual(budget);
  expect(run.isSeeking).toBe(false);
});

test('an edit in the past replaces the future, and undoing it brings that future back', () => {
  const run = played(100);
  run.edit({ wipe: [0, 0, 9, 9] }, STROKE);
  run.seek(200);
  const future = takeSnapshot(run.world);
  run.seek(50);
  run.edit({ rules: { duration: 2 } }, { label: 'duration' });
  expect([run.branch.end, run.entries.length]).toEqual([50, 2]);
  run.undo();
  run.settle();
  expect([run.generation, run.branch.end, run.undoStack.labels]).toEqual([
    50,
    200,
    { undo: 'stroke', redo: 'duration' },
  ]);
  run.seek(200);
  expect(takeSnapshot(run.world)).toEqual(future);
});

test('an edit that changes nothing keeps the future and leaves nothing to undo', () => {
  const run = played(100);
  run.seek(50);
  expect(run.edit({ rules: { duration: 6 } }, STROKE)).toBe(false);
  expect([run.branch.end, run.undoStack.labels.undo]).toEqual([100, null]);
});

test('a drag is undone as one', () => {
  const run = played(5);
  for (const duration of [7, 8, 9]) run.edit({ rules: { duration } }, { label: 'duration', gesture: 1 });
  run.undo();
  run.settle();
  expect([run.world.rules.duration, run.undoStack.labels.undo]).toEqual([6, null]);
});

const soupOf = (density: number): Edit => ({
  open: { size: 24, compassSeed: 1, soup: { worldSeed: 1, density } },
});

test.each<[string, Edit[]]>([
  ['the interval', [9, 12, 8].map((interval) => ({ rules: { interval } }))],
  ['the density', [0.4, 0.5, 0.3].map(soupOf)],
])('dragging %s away and back leaves no edit, and keeps the future and Redo', (_, ticks) => {
  const run = played(100);
  run.edit({ wipe: [0, 0, 9, 9] }, STROKE);
  run.undo();
  run.seek(50);
  const [before, { branch }] = [takeSnapshot(run.world), run];
  for (const edit of ticks) run.edit(edit, { label: 'slider', gesture: 1 });
  expect(run.branch).toBe(branch);
  expect([run.isSeeking, run.branch.end, run.undoStack.labels]).toEqual([
    false,
    100,
    { undo: null, redo: 'stroke' },
  ]);
  expect(takeSnapshot(run.world)).toEqual(before);
});

test('turns in a row are one entry, and do not keep what they covered on the way', () => {
  const run = new Run({ scenario: parseScenario({ size: 5, soup: { density: 1 } }) });
  const [row, column] = [
    [1, 2, 3, 1],
    [2, 1, 1, 3],
  ] as const;
  const turn = (area: typeof row | typeof column, [x, y]: readonly number[]) =>
    run.edit({ move: { area, to: [x, y], ...QUARTER_TURN } }, { label: 'rotation', gesture: 1 });
  turn(row, column);
  expect(listOrganisms(run.world)).toHaveLength(23);
  turn(column, row);
  expect(listOrganisms(run.world)).toHaveLength(25);
  expect(run.record().scenario.script).toEqual([{ move: { area: row, to: [1, 2], flip: false, turns: 2 } }]);
});
