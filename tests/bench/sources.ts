/** What running from source costs: each stock mod in the interpreter, against the same mod run natively. */
import rafts from '../../assets/presets/rafts.json';
import { readMod } from '../../src/formats/read-mod.ts';
import { parseScenario, setupOfScenario } from '../../src/formats/scenario.ts';
import { loadInterpreter } from '../../src/interpreter/load.ts';
import { STOCK_SOURCES } from '../../src/workshop/starters.ts';
import {
  applyEdit,
  createWorld,
  decide,
  restoreSnapshot,
  takeSnapshot,
  type ModEntry,
  type Snapshot,
} from '../../systems/index.ts';
import { takeSteps } from '../support/state.ts';
import { inUnit, median, printRows, timeOf, under, type Row } from './report.ts';
import { soup } from './workloads.ts';

const STEPS = 30;
const ENDLESS = {
  'An endless loop': 'for (;;);',
  'An endless loop of calls': 'for (;;) neighborsOf(world, 1, 1);',
  'An endless loop of changes':
    'for (const [first] = living(world); ; ) move(world, first, Position.x[first], Position.y[first]);',
  'An endless built-in': '[].indexOf.call({ length: 2 ** 50 }, 1);',
  'Ever more memory': 'for (const all = []; ; ) all.push({});',
};

export async function benchSources(): Promise<void> {
  await loadInterpreter();
  const start = under(
    'Starting the interpreter',
    timeOf(() => readMod(STOCK_SOURCES.bounce)),
    200,
  );
  const lively = takeSnapshot(takeSteps(createWorld(setupOfScenario(parseScenario(rafts))), 50));
  printRows([start, ...Object.keys(STOCK_SOURCES).map((name) => stockMod(name, lively)), ...endless()]);
}

/** A frame foretells the next Step, so at 60 Steps a second each is taken twice. */
function stockMod(name: string, lively: Snapshot): Row {
  const world = createWorld(lively.setup);
  const timeWith = (mod: ModEntry) => {
    restoreSnapshot(world, lively);
    applyEdit(world, { mods: [mod] });
    return timeOf(() => takeSteps(world, STEPS)) / STEPS;
  };
  const mods = [name, readMod(STOCK_SOURCES[name])];
  const rounds = Array.from({ length: 11 }, () => mods.map(timeWith));
  const [native, interpreted] = mods.map((_, at) => median(rounds.map((times) => times[at])));
  const work = `120² with ${lively.traits.heading.length} alive, ${name}`;
  return { ...under(work, interpreted, 1000 / 120), ratio: inUnit(interpreted / native, '×') };
}

function endless(): Row[] {
  return Object.entries(ENDLESS).map(([work, body]) => {
    const mod = readMod(`import { living, move, neighborsOf } from 'shared-fever/engine';
      export default { name: 'endless', systems: [{ name: 'endless', after: 'tick', run(world) {
        const { Position } = world.components; ${body} } }] };`);
    const world = createWorld({ ...soup(160), mods: [mod] });
    const time = timeOf(() => decide(world));
    if (!world.plan.failure) throw new Error(`${work} came to an end.`);
    return under(`${work} is stopped, at 160²`, time, 2000);
  });
}
