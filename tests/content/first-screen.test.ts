import { expect, test } from 'vitest';
import { setupOfScenario } from '../../src/formats/scenario.ts';
import { presetCalled } from '../../src/ui/panels/collection/presets.ts';
import { OUTBREAK, STORY_STEPS } from '../../src/ui/pages/sandbox/outbreak.ts';
import { applyEdit, createWorld, step as takeStep } from '../../systems/index.ts';
import { watch } from './watch.ts';

const { scenario, view } = presetCalled('first-screen');
const { steps } = watch(setupOfScenario(scenario), 2000);
const firstHundred = steps.slice(0, 100);
const firstTenSeconds = steps.slice(0, 60);

test("it is a small field under Conway's rules, at a speed that the eye can follow", () => {
  expect(scenario).toMatchObject({ size: 60, rules: { life: 'B3/S23' }, script: [] });
  expect(view.speed).toBe(6);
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
  expect(Math.max(...firstTenSeconds.map((step) => step.caught))).toBeGreaterThanOrEqual(4);
});

test('a body is blocked in the first ten seconds', () => {
  expect(firstTenSeconds.some((step) => step.blocked.some((body) => body.size >= 4))).toBe(true);
});

test('an organism dies on its break in the first ten seconds', () => {
  expect(firstTenSeconds.some((step) => step.diedOnBreak > 0)).toBe(true);
});

test('up to Step 2,000 it stays under twice its first population, and three bodies of four or more go on moving', () => {
  expect(Math.max(...steps.map((step) => step.population))).toBeLessThan(2 * scenario.organisms.length);
  expect(steps.slice(-100).filter((step) => step.movers.length >= 3).length).toBeGreaterThan(75);
});

test('whenever it is started, the outbreak doubles the population within 150 Steps', () => {
  const fizzles = (start: number) => {
    const world = createWorld(setupOfScenario(scenario));
    for (let taken = 0; taken < start; taken++) takeStep(world);
    const before = world.index.population;
    applyEdit(world, OUTBREAK);
    for (let taken = 0; taken < 150 && world.index.population < 2 * before; taken++) takeStep(world);
    return world.index.population < 2 * before;
  };
  expect(Array.from({ length: 200 }, (_, at) => STORY_STEPS + at).filter(fizzles)).toEqual([]);
});
