/** What a Step costs, against Golly doing plain Life in the same run. */
import { createWorld, restartWorld, step, SYSTEMS, type Setup } from '../../systems/index.ts';
import { BGOLLY, runGolly } from '../support/golly.ts';
import { takeSteps } from '../support/state.ts';
import { inUnit, median, printRows, printTable, sample, timeOf, type Row } from './report.ts';
import { FIFTY_BLOCKS, JAMMED_AT, LIVELY, ONE_BODY, SETTLED_AT, soup } from './workloads.ts';

type Timing = ReturnType<typeof timeSteps>;

export function benchEngine(): void {
  if (!BGOLLY) console.log('bgolly is not on PATH, so there is no comparison with Golly.\n');
  // Until the compiler has seen every path, timings are its own and not the engine's.
  takeSteps(createWorld(soup(160)), 1000);
  const small = timeSteps('160², jammed', soup(160), SETTLED_AT, 2000);
  const smallGolly = timeGolly(160, 20_000);
  const swinging = timeSteps(`1024², Steps ${JAMMED_AT} to ${JAMMED_AT + 200}`, soup(1024), JAMMED_AT, 200);
  const large = timeSteps('1024², jammed', soup(1024), SETTLED_AT, 200);
  const largeGolly = timeGolly(1024, 1000);
  const oneBody = timeSteps('1024², one moving body', ONE_BODY, 20, 60);
  const lively = timeSteps('1024², lively', LIVELY, 200, 100);
  const plain = timeSteps('1024², no fever', soup(1024, { threshold: null }), 200, 100);
  const sparse = timeSteps('1024², 200 organisms', FIFTY_BLOCKS, 8, 40);
  const speedUp = large.milliseconds / sparse.milliseconds;

  printRows([
    againstGolly(large, largeGolly, 15.5),
    againstGolly(swinging, largeGolly),
    againstGolly(small, smallGolly, 15),
    perSite('Cost per site, 1024² over 160²', large, small),
    perSite('Cost per site, one moving body over jammed', oneBody, large),
    { ...rowOf(sparse), ratio: `${inUnit(speedUp, '×')} faster`, target: 'at least 20×', met: speedUp >= 20 },
    rowOf(lively),
    rowOf(plain),
    ...timeOpenings(),
  ]);
  const timings = [small, large, oneBody, lively, plain, sparse];
  printTable([
    ['Milliseconds', ...timings.map(({ name }) => name)],
    ...SYSTEMS.map(({ name }, at) => [name, ...timings.map(({ systems }) => systems[at].toFixed(3))]),
    ['(organisms)', ...timings.map(({ population }) => population.toLocaleString('en-US'))],
  ]);
}

/** Whole Steps first, then as many more a system at a time. */
function timeSteps(name: string, setup: Setup, from: number, steps: number) {
  const world = takeSteps(createWorld(setup), from);
  const milliseconds = median(sample(steps, () => step(world)));
  const { population } = world.index;
  const samples = Array.from({ length: steps }, () => SYSTEMS.map((system) => timeOf(() => system(world))));
  const medians = SYSTEMS.map((_, at) => median(samples.map((times) => times[at])));
  return { name, sites: setup.opening.size ** 2, population, milliseconds, systems: medians };
}

/** The difference between a long run and a short one leaves out starting up, reading and writing. */
function timeGolly(size: number, generations: number): number | null {
  if (!BGOLLY) return null;
  const world = createWorld(soup(size, { life: 'B34/S34' }));
  const until = (generation: number) => runGolly(world, generation).milliseconds;
  return median([1, 2, 3].map(() => until(JAMMED_AT + generations) - until(JAMMED_AT))) / generations;
}

function timeOpenings(): Row[] {
  const created = median(sample(3, () => createWorld(soup(1024))));
  const world = createWorld(soup(1024));
  // A Reset gives back the entities that the run has gained, so each is timed from a grown field.
  const reset = median(
    [1, 2, 3].map(() => (takeSteps(world, JAMMED_AT), timeOf(() => restartWorld(world, soup(1024))))),
  );
  return [
    { work: 'A new 1024² field with a 30% soup', measured: inUnit(created, 'ms') },
    { work: 'Reset of that field, once jammed', measured: inUnit(reset, 'ms') },
  ];
}

function rowOf({ name, milliseconds }: Timing): Row {
  return { work: `Step, ${name}`, measured: inUnit(milliseconds, 'ms') };
}

function againstGolly(timing: Timing, golly: number | null, limit?: number): Row {
  if (golly === null) return rowOf(timing);
  return { ...rowOf(timing), golly: inUnit(golly, 'ms'), ...atMost(timing.milliseconds / golly, limit) };
}

function perSite(work: string, ours: Timing, base: Timing): Row {
  const [cost, baseCost] = [ours, base].map(({ milliseconds, sites }) => (1e6 * milliseconds) / sites);
  return { work, measured: inUnit(cost, 'ns'), ...atMost(cost / baseCost, 1.5) };
}

function atMost(ratio: number, limit?: number) {
  return { ratio: inUnit(ratio, '×'), ...(limit && { target: `at most ${limit}×`, met: ratio <= limit }) };
}
