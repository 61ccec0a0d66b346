import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { readMod } from '../../src/formats/read-mod.ts';
import { parseScenario, scenarioOf } from '../../src/formats/scenario.ts';
import { loadInterpreter } from '../../src/interpreter/load.ts';
import { playRun } from '../../src/lab/sweep/play.ts';
import { sweepHeader } from '../../src/lab/sweep/rows.ts';
import { summaryHeader, summaryRow } from '../../src/lab/sweep/summary.ts';
import { courseSteps, measuresIn, planSweep, scenarioOfRun } from '../../src/lab/sweep/sweep.ts';
import { Game } from '../../src/library/index.ts';
import { STOCK_SOURCES } from '../../src/workshop/starters.ts';
import { bodyOf, defineMod, living, type Edit, type Setup } from '../../systems/index.ts';
import { moddedSetups, runs, setups, TINY_SIZES } from '../support/arbitraries.ts';
import { createModel, editModel } from '../support/model/edits.ts';
import { decideModel, stepModel } from '../support/model/step.ts';
import { unruly } from '../support/unruly-mod.ts';

const SIZES = [...TINY_SIZES, 31, 33];
const STEPS = 7;
const WINDOW = 5;
const SOUP = { size: 12, soup: { density: 0.4 } };
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const sweepOf = (scenario, steps = STEPS) =>
  planSweep({ scenario }, { axes: [], seeds: 1, steps, window: WINDOW });

/** Gives every organism of the model a record, and plays some Steps, the edit, and as many again. */
function measureModel(setup: Setup, edit: Edit) {
  const model = createModel(setup);
  const everyone: { wasInBody: boolean }[] = [];
  const newcomer = () => everyone[everyone.push({ wasInBody: false }) - 1];
  let records = new Map<number, { wasInBody: boolean }>();
  const enroll = () =>
    (records = new Map([...model.organisms.keys()].map((site) => [site, records.get(site) ?? newcomer()])));
  const steps = Array.from({ length: 2 * STEPS }, (_, at) => {
    if (at === STEPS) editModel(model, edit);
    enroll();
    const { bodyOf, destinations, births } = decideModel(model);
    const [living, bodies] = [model.organisms.size, [...bodyOf.values()]];
    for (const site of bodyOf.keys()) records.get(site)!.wasInBody = true;
    records = new Map([...destinations].map(([from, to]) => [to, records.get(from)!]));
    for (const site of births) records.set(site, newcomer());
    stepModel(model);
    enroll();
    const moving = bodies.filter(({ outcome }) => outcome === 'moves').length;
    const largest = Math.max(0, ...bodies.map(({ members }) => members.length));
    return { living, members: bodies.length, moving, largest };
  });
  const last = steps.slice(-WINDOW);
  const organisms = sum(last.map(({ living }) => living));
  const left = [...model.organisms.values()];
  const mean = (value: (traits) => number) => (left.length > 0 ? sum(left.map(value)) / left.length : null);
  return {
    population: left.length,
    alive: organisms / (WINDOW * setup.opening.size ** 2),
    infected: sum(last.map(({ members }) => members)) / (organisms || 1),
    moving: sum(last.map(({ moving }) => moving)) / (organisms || 1),
    largestBody: Math.max(...last.map(({ largest }) => largest)),
    attack: everyone.filter(({ wasInBody }) => wasInBody).length / (everyone.length || 1),
    peak: Math.max(...steps.map(({ members, living }) => members / (living || 1))),
    outbreakSteps: steps.findLastIndex(({ members }) => members > 0) + 1,
    ofMods: {
      ...(setup.mods?.includes('old-age') && { meanAge: mean(({ age }) => age) }),
      ...(setup.mods?.includes('immunity') && {
        meanFevers: mean(({ fevers }) => fevers),
        immune: mean(({ fevers }) => Number(fevers >= model.rules.immunity)),
      }),
    },
  };
}

beforeAll(loadInterpreter);

test("the measures equal the plain model's", () => {
  const edits = fc.constantFrom<Edit>({ paint: [1, 1] }, { erase: [1, 2] }, { wipe: [0, 0, 3, 2] });
  let partial = 0;
  const property = fc.property(fc.oneof(setups(SIZES), moddedSetups(SIZES)), edits, (setup, edit) => {
    const {
      ending: _,
      endedAt: __,
      ...measures
    } = playRun(sweepOf(scenarioOf(setup, [{ step: STEPS }, edit])), 0).measures;
    expect(measures).toEqual(measureModel(setup, edit));
    if (measures.attack > 0 && measures.attack < 1) partial++;
  });
  fc.assert(property, runs(80));
  expect(partial).toBeGreaterThan(15);
});

test('the attack rate follows organisms that a mod moves, kills and spawns', () => {
  const numbers = new Set<number>();
  const witness = defineMod({
    name: 'witness',
    components: { Case: { number: { type: Uint32Array } } },
    systems: [
      {
        name: 'number-cases',
        after: 'infect',
        run(world) {
          const { number } = world.components.Case;
          for (const [at, entity] of living(world).entries())
            if (bodyOf(world, entity)) numbers.add((number[entity] ||= 10_000 * world.generation + at + 1));
        },
      },
    ],
  });
  const scenario = { ...SOUP, size: 33, rules: { threshold: 6 }, mods: ['unruly', 'witness'] };
  const game = new Game(scenario, { mods: [unruly, witness] });
  const [{ attack, measured }] = game.sweep({ steps: 15 }, (run) => ({
    caught: numbers.size,
    born: sum(Array.from(run.replay(14), (now) => now.statistics().births)),
  }));
  expect(attack).toBe(measured.caught / (game.population + measured.born));
  expect(attack).toBeGreaterThan(0.1);
  expect(attack).toBeLessThan(1);
});

test('a mod from source gives the measures that it gives natively, and taking courses changes none', () => {
  const native = sweepOf(parseScenario({ ...SOUP, mods: ['immunity'] }), 20);
  const carried = sweepOf({ ...scenarioOfRun(native, 0), mods: [readMod(STOCK_SOURCES.immunity)] }, 20);
  const { measures, courses } = playRun(carried, 0, true);
  expect(measures).toEqual(playRun(native, 0).measures);
  expect(measures.ofMods.immune).toBeGreaterThan(0);
  const withCourse = measuresIn(carried).filter(({ hasCourse }) => hasCourse);
  expect(Object.keys(courses).sort()).toEqual(withCourse.map(({ name }) => name).sort());
  for (const name of ['attack', 'population', 'immune', 'meanFevers'])
    expect(courses[name][19]).toBeCloseTo({ ...measures, ...measures.ofMods }[name], 5);
  expect(Math.max(...courses.infected)).toBeCloseTo(measures.peak, 5);
  expect(sweepHeader(carried)).toContain('largestBody,attack,peak,outbreakSteps,meanFevers,immune,opening');
  expect(summaryHeader(carried)).toContain('meanFeversMean,meanFeversSe,immuneMean,immuneSe\n');
});

function measuredBy(body: string) {
  const mod = readMod(`import { defineMod, kill, living } from 'shared-fever/engine';
    export default defineMod({ name: 'trial', measures: { odd: { read(world) { ${body} } } } });`);
  const sweep = sweepOf(parseScenario({ ...SOUP, mods: [mod] }));
  return { sweep, ...playRun(sweep, 0, true) };
}

test.each([
  ['kill(world, living(world)[0]); return 1;', /trial failed in its measure odd, at line 2: .*only looks/],
  ['return "many";', /measure odd: read must return a number/],
  ['for (;;);', /measure odd/],
])('a measure that does %s is a fault', (body, message) => {
  expect(() => measuredBy(body)).toThrow(message);
});

test('what a measure from source writes is dropped, and NaN is an empty cell', () => {
  const { sweep, measures } = measuredBy('world.components.Infection.left.fill(9); return NaN;');
  expect(measures).toEqual({ ...measuredBy('return 1;').measures, ofMods: { odd: null } });
  expect(summaryRow(sweep, 0, [measures])).toMatch(/,,\n$/);
});

test("a mod's measure is read once at each generation of its course, the last included", () => {
  const readAt: number[] = [];
  const mod = defineMod({
    name: 'trial',
    measures: { odd: { read: (world) => readAt.push(world.generation) } },
  });
  const sweep = sweepOf({ ...parseScenario(SOUP), mods: ['trial'], ownMods: [mod] });
  expect(playRun(sweep, 0, true).measures.ofMods).toEqual({ odd: readAt.length });
  expect(readAt).toEqual(courseSteps(sweep));
});

test('a measure needs a function, and a name of its own', () => {
  expect(() => defineMod({ name: 'trial', measures: { odd: {} as never } })).toThrow('odd needs read(world)');
  const mod = defineMod({ name: 'trial', measures: { peak: { read: () => 1 } } });
  expect(() => new Game({ mods: ['trial'] }, { mods: [mod] })).toThrow(
    "peak, which is one of the game's own",
  );
});
