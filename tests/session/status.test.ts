import { expect, test } from 'vitest';
import { parseScenario, scenarioOf, type Scenario } from '../../src/formats/scenario.ts';
import { isJammed, isLively, statusOf } from '../../src/session/status.ts';
import { Run } from '../../src/history/run.ts';
import { boardSetup } from '../support/board.ts';

function statusAt(scenario: Scenario, generation: number) {
  const run = new Run({ scenario });
  run.seek(generation);
  return statusOf(run.world, run.statistics, run.editedAt);
}

const drawn = (...given: Parameters<typeof boardSetup>) => scenarioOf(boardSetup(...given));

test('lively and jammed begin exactly at their limits', () => {
  expect(isLively({ alive: 0.01, infected: 1, moving: 0.15 })).toBe(true);
  expect(isLively({ alive: 0.009, infected: 1, moving: 1 })).toBe(false);
  expect(isLively({ alive: 1, infected: 1, moving: 0.149 })).toBe(false);
  expect(isJammed({ alive: 0.351, infected: 0.51, moving: 0.099 })).toBe(true);
  expect(isJammed({ alive: 0.35, infected: 1, moving: 0 })).toBe(false);
  expect(isJammed({ alive: 1, infected: 0.5, moving: 0 })).toBe(false);
  expect(isJammed({ alive: 1, infected: 1, moving: 0.1 })).toBe(false);
});

test('an empty field has died out, unless B0 can fill it again', () => {
  expect(statusAt(drawn('o', { life: 'B3/S23' }), 1)).toEqual({ kind: 'dead' });
  expect(statusAt(drawn('.', { life: 'B0/S' }), 60)).toEqual({ kind: 'repeats', period: 2 });
});

test('a Conway soup jams, and the verdict waits for 50 Steps after an edit', () => {
  const scenario = parseScenario({
    size: 64,
    soup: { density: 0.3 },
    script: [{ step: 100 }, { wipe: [0, 0, 4, 4] }],
  });
  const kinds = [49, 99, 149, 150].map((generation) => statusAt(scenario, generation).kind);
  expect(kinds).toEqual(['open', 'jammed', 'open', 'jammed']);
});

test('rules of lasting motion are lively', () => {
  const rules = { life: 'B7/S01234', threshold: 5, duration: 30, break: 1, interval: 8 };
  expect(statusAt(parseScenario({ size: 80, soup: {}, rules }), 200)).toEqual({ kind: 'lively' });
});

test('a still life, a blinker and a body that laps the torus repeat', () => {
  const life = 'B3/S23';
  expect(statusAt(drawn('o o\no o', { life }), 60)).toEqual({ kind: 'repeats', period: 1 });
  expect(statusAt(drawn('. . .\no o o', { life }), 60)).toEqual({ kind: 'repeats', period: 2 });
  const lapping = drawn('E . . . .', { edges: 'torus', threshold: 0 });
  expect(statusAt(lapping, 60)).toEqual({ kind: 'repeats', period: 20 });
});

test.each([
  ['its compasses', 'N*255 S*255', { interval: 100, duration: 255, threshold: 0 }],
  ['the end of its fever', 'N*200 S*200', { duration: 200, life: 'B/S' }],
  ['the end of its break', 'E~200', { break: 200, threshold: 0 }],
])('a body that is only waiting for %s does not repeat', (_, drawing, rules) => {
  expect(statusAt(drawn(drawing, rules), 90)).toEqual({ kind: 'open' });
});
