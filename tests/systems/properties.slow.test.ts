import { deepStrictEqual } from 'node:assert';
import { getAllEntities, query } from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { ScriptEntry } from '../../src/formats/script.ts';
import { inspect } from '../../src/session/inspection.ts';
import {
  applyEdit,
  createWorld,
  listOrganisms,
  NOBODY,
  NOWHERE,
  restartWorld,
  restoreSnapshot,
  siteAfter,
  siteAt,
  step,
  takeSnapshot,
  type World,
} from '../../systems/index.ts';
import { EXACT_TIE, nearestDirection, ZERO_SUM } from '../../systems/world/tally.ts';
import {
  fitEdit,
  looseEdits,
  runs,
  setups,
  TINY_SIZES,
  WORD_BOUNDARY_SIZES,
} from '../support/arbitraries.ts';
import { createModel, editModel } from '../support/model/edits.ts';
import { inspectModel, stateOfModel } from '../support/model/report.ts';
import { decideModel, stepModel } from '../support/model/step.ts';
import { decideVote } from '../support/model/votes.ts';
import { allPoints, stateOf, takeSteps } from '../support/state.ts';

const SIZES = [...TINY_SIZES, 30, 31, 33];
const ONE_STEP = { step: 1 };

function scripts(sizes: readonly number[]): fc.Arbitrary<ScriptEntry[]> {
  const entry = fc.oneof({ arbitrary: fc.constant(ONE_STEP), weight: 3 }, looseEdits(sizes));
  return fc.array(entry, { minLength: 8, maxLength: 24 });
}

function play(world: World, entry: ScriptEntry): void {
  if ('step' in entry) step(world);
  else applyEdit(world, fitEdit(world, entry));
}

test.each([
  ['tiny fields', TINY_SIZES, 250],
  ['fields that end near the end of a word', WORD_BOUNDARY_SIZES, 30],
])('the engine equals the model, with its evidence and inspections, on %s', (_, sizes, count) => {
  const property = fc.property(setups(sizes), scripts(sizes), (setup, script) => {
    const [world, model] = [createWorld(setup), createModel(setup)];
    for (const entry of script) {
      if ('step' in entry) stepModel(model);
      else editModel(model, fitEdit(model, entry));
      play(world, entry);
      deepStrictEqual(stateOf(world), stateOfModel(model));
    }
    const decision = decideModel(model);
    allPoints(world.field.size).forEach((point, site) => {
      const inspection = inspect(world, point);
      deepStrictEqual(inspection, { ...inspection, ...inspectModel(model, decision, site) });
    });
  });
  fc.assert(property, runs(count));
});

test.each(['B3/S23', 'B8/S1234'])('the engine equals the model through a long run of %s', (life) => {
  const rules = { life, threshold: 4, duration: 7, break: 1, interval: 5 };
  const opening = { size: 97, compassSeed: 5, soup: { worldSeed: 3, density: 0.25 } };
  const setup = { opening, edges: 'torus', rules } as const;
  const model = createModel(setup);
  for (let taken = 0; taken < 140; taken++) stepModel(model);
  expect(stateOf(takeSteps(createWorld(setup), 140))).toEqual(stateOfModel(model));
});

test('every vote equals the model, in bodies of any size', () => {
  const counts = (max: number) => fc.array(fc.nat(max), { minLength: 8, maxLength: 8 });
  const property = fc.property(fc.oneof(counts(2), counts(12), counts(2 ** 17)), (votes) => {
    const result = decideVote(votes);
    expect(nearestDirection(votes)).toBe({ zero: ZERO_SUM, tie: EXACT_TIE }[result] ?? result);
  });
  fc.assert(property, runs(5000));
});

test('the order in which organisms were created changes nothing', () => {
  const property = fc.property(setups(SIZES), fc.nat(), (setup, seed) => {
    const { size, compassSeed } = setup.opening;
    const listed = listOrganisms(takeSteps(createWorld(setup), 2));
    const shuffles = fc.shuffledSubarray(listed, { minLength: listed.length });
    const [inOrder, shuffled] = [listed, ...fc.sample(shuffles, { seed, numRuns: 1 })].map((organisms) =>
      takeSnapshot(takeSteps(createWorld({ ...setup, opening: { size, compassSeed, organisms } }), 12)),
    );
    deepStrictEqual({ ...shuffled, setup }, { ...inOrder, setup });
  });
  fc.assert(property, runs(100));
});

test('inspecting changes nothing, and foretells the next Step', () => {
  const lastByFate = {
    moves: ['left', 'arrived'],
    protected: ['rested', 'blocked'],
    survives: ['survived'],
    dies: ['died'],
    arrival: ['arrived'],
    born: ['born'],
    empty: [null],
  };
  const property = fc.property(setups(TINY_SIZES), scripts(TINY_SIZES), (setup, script) => {
    const [watched, alone] = [createWorld(setup), createWorld(setup)];
    for (const entry of script) {
      const foretold = allPoints(watched.field.size).map((point) => inspect(watched, point));
      play(watched, entry);
      play(alone, entry);
      deepStrictEqual(takeSnapshot(watched), takeSnapshot(alone));
      for (const { x, y, fate, next, organism } of 'step' in entry ? foretold : []) {
        expect(lastByFate[fate]).toContain(inspect(watched, [x, y]).last);
        if (next) deepStrictEqual(inspect(watched, next).organism?.sense, organism?.sense);
      }
    }
  });
  fc.assert(property, runs(50));
});

test('after every Step and edit, a query gives exactly the living, where the index has them', () => {
  const property = fc.property(setups(SIZES), scripts(SIZES), (setup, script) => {
    const world = createWorld(setup);
    for (const entry of script) {
      play(world, entry);
      const { index, field, components } = world;
      const { x, y } = components.Position;
      const indexed = allPoints(field.size)
        .map((point) => [...point, index.entities[siteAt(field, ...point)]])
        .filter(([, , entity]) => entity !== NOBODY);
      const queried = Array.from(query(world, [components.Position]), (entity) => [
        x[entity],
        y[entity],
        entity,
      ]);
      deepStrictEqual(
        queried.sort((a, b) => a[1] - b[1] || a[0] - b[0]),
        indexed,
      );
      deepStrictEqual(
        listOrganisms(world).map((one) => [one.x, one.y]),
        indexed.map((one) => one.slice(0, 2)),
      );
      deepStrictEqual([index.population, getAllEntities(world).length], [indexed.length, indexed.length]);
    }
  });
  fc.assert(property, runs(100));
});

test('an organism keeps its entity for life, wherever it moves', () => {
  const property = fc.property(setups(SIZES), (setup) => {
    const world = createWorld(setup);
    for (let taken = 0; taken < 10; taken++) {
      const before = world.index.entities.slice();
      step(world);
      before.forEach((entity, site) => {
        const next = siteAfter(world.journal, site);
        if (next !== NOWHERE) deepStrictEqual(world.index.entities[next], entity);
      });
    }
  });
  fc.assert(property, runs(50));
});

test('a used world, restored or restarted, goes on just as a fresh one does', () => {
  const property = fc.property(setups(SIZES), setups(SIZES), fc.nat(6), (setup, other, steps) => {
    const fresh = takeSteps(createWorld(setup), steps);
    const [restored, restarted] = [takeSteps(createWorld(other), 5), takeSteps(createWorld(other), 5)];
    restoreSnapshot(restored, takeSnapshot(fresh));
    restartWorld(restarted, setup);
    takeSteps(restarted, steps);
    for (const more of [0, 7]) {
      const expected = takeSnapshot(takeSteps(fresh, more));
      for (const world of [restored, restarted])
        deepStrictEqual(takeSnapshot(takeSteps(world, more)), expected);
    }
  });
  fc.assert(property, runs(150));
});

test.each([30, 31, 62, 63])(
  'a field of %i as full of separate bodies as it can be equals the model',
  (size) => {
    const cells = allPoints(size).filter(([x, y]) => x % 2 === 0 && y % 2 === 0);
    const rules = { life: 'B/S', threshold: 0, duration: 9, break: 1, interval: 1 };
    const setup = { opening: { size, compassSeed: 1, cells }, edges: 'bounded', rules } as const;
    const [world, model] = [createWorld(setup), createModel(setup)];
    step(world);
    stepModel(model);
    deepStrictEqual(stateOf(world), stateOfModel(model));
  },
);
