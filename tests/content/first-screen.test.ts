import { expect, test } from 'vitest';
import { setupOfScenario } from '../../src/formats/scenario.ts';
import { isJammed } from '../../src/session/status.ts';
import { FIRST_SCREEN } from '../../src/ui/panels/collection/presets.ts';
import { watch } from './watch.ts';

const { steps, sharesAt } = watch(setupOfScenario(FIRST_SCREEN.scenario), 200);
const firstHundred = steps.slice(0, 100);
const firstTenSeconds = steps.slice(0, 10 * FIRST_SCREEN.view.speed);

test("it is a fleet under Conway's rules, at a speed that the eye can follow", () => {
  expect(FIRST_SCREEN.scenario).toMatchObject({
    size: 120,
    rules: { life: 'B3/S23' },
    script: [],
  });
  expect(FIRST_SCREEN.view.speed).toBe(6);
  expect(FIRST_SCREEN.scenario.fleet).toBeDefined();
});

test('at least three bodies of four or more move in most of the first 100 Steps', () => {
  expect(firstHundred.filter((step) => step.movers.length >= 3).length).toBeGreaterThan(75);
});

test('they do not move in unison', () => {
  const diverging = firstHundred.filter(
    (step) => new Set(step.movers.map((body) => body.direction)).size >= 3,
  );
  const staggered = firstHundred.filter((step) => step.movers.length > 0 && step.recovering >= 4);
  expect(diverging.length).toBeGreaterThan(50);
  expect(staggered.length).toBeGreaterThan(50);
});

test('a healthy cluster catches the fever by contact in the first ten seconds', () => {
  expect(Math.max(...firstTenSeconds.map((step) => step.caught))).toBeGreaterThanOrEqual(6);
});

test('a body is blocked in the first ten seconds', () => {
  expect(firstTenSeconds.some((step) => step.blocked.some((body) => body.size >= 4))).toBe(true);
});

test('an organism dies on its break in the first ten seconds', () => {
  expect(firstTenSeconds.some((step) => step.diedOnBreak > 0)).toBe(true);
});

test('the field is not jammed at any Step up to 200', () => {
  expect(steps.findIndex((_, at) => isJammed(sharesAt(at + 1)))).toBe(-1);
});
