/** What mods cost, against a plain Step from the same jam in the same run. */
import {
  applyEdit,
  availableMods,
  createWorld,
  restoreSnapshot,
  step,
  takeSnapshot,
  type Setup,
  type World,
} from '../../systems/index.ts';
import { takeSteps } from '../support/state.ts';
import { inUnit, median, printRows, timeOf, type Row } from './report.ts';
import { SETTLED_AT, soup } from './workloads.ts';

const CARGO = { name: 'cargo', components: { Cargo: { weight: { type: Uint16Array } } } };
/** Some mods soon end a jam, so each is timed over this many Steps from it, again and again. */
const STEPS_FROM_THE_JAM = 100;

export function benchMods(): void {
  // The large fields come last, since their garbage slows whatever follows.
  printRows([...stockMods(), ...unusedParts(160, 2000), ...unusedParts(1024, 100)]);
}

/** The worlds take their Steps in turn, so that a slow spell of the machine weighs on all alike. */
function unusedParts(size: number, steps: number): Row[] {
  const jam = (setup: Setup) => takeSteps(createWorld(setup), SETTLED_AT);
  const worlds = [
    jam(soup(size)),
    jam({ ...soup(size), mods: ['cargo'], ownMods: [CARGO] }),
    jam(soup(size)),
  ];
  // Reading it is what makes the engine check it at every Step.
  worlds[2].components.Position.x.at(0);
  const rounds = Array.from({ length: steps }, () => worlds.map((world) => timeOf(() => step(world))));
  const [plain, ...others] = worlds.map((_, at) => median(rounds.map((times) => times[at])));
  return [
    { work: `${size}², plain`, measured: inUnit(plain, 'ms') },
    ...['a declared component', 'Position read'].map((work, at) =>
      over(`${size}², ${work}`, others[at], plain, 1.15),
    ),
  ];
}

function stockMods(): Row[] {
  const jam = takeSnapshot(takeSteps(createWorld(soup(160)), SETTLED_AT));
  const names = availableMods().map(({ name }) => name);
  const lists = [[], ...names.map((name) => [name])];
  const worlds = lists.map(() => createWorld(soup(160)));
  const timeFromJam = (world: World, mods: string[]) => {
    restoreSnapshot(world, jam);
    applyEdit(world, { mods });
    return timeOf(() => takeSteps(world, STEPS_FROM_THE_JAM)) / STEPS_FROM_THE_JAM;
  };
  const rounds = Array.from({ length: 21 }, () => worlds.map((world, at) => timeFromJam(world, lists[at])));
  const [plain, ...modded] = worlds.map((_, at) => median(rounds.map((times) => times[at])));
  return names.map((name, at) => over(`160², ${name}`, modded[at], plain, 2));
}

function over(work: string, time: number, plain: number, limit: number): Row {
  const ratio = time / plain;
  return {
    work,
    measured: inUnit(time, 'ms'),
    ratio: inUnit(ratio, '×'),
    target: `at most ${limit}×`,
    met: ratio <= limit,
  };
}
