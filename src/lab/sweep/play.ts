import { bodySizes, living, ModError, type AnyMod, type World } from '../../../systems/index.ts';
import { Run } from '../../history/run.ts';
import type { StatisticsTable } from '../../history/statistics-table.ts';
import {
  averageShares,
  hasDiedOut,
  isJammed,
  isLively,
  STATUS_STEPS,
  type Shares,
} from '../../session/status.ts';
import { traitsOf, type Measures } from './measures.ts';
import { OutbreakTally } from './outbreak-tally.ts';
import { courseSteps, lastGeneration, scenarioOfRun, type Sweep } from './sweep.ts';

/** By measure, its value after each of the sweep's `courseSteps`. NaN is no value. */
export type Courses = Readonly<Record<string, Float32Array>>;

export interface Played {
  readonly run: Run;
  readonly measures: Measures;
  /** Empty, unless asked for. */
  readonly courses: Courses;
}

/** Plays one run of a sweep to its end. */
export function playRun(sweep: Sweep, index: number, withCourses = false): Played {
  const { window = STATUS_STEPS } = sweep;
  const goal = lastGeneration(sweep);
  const run = new Run({ scenario: scenarioOfRun(sweep, index), generation: goal }, 0);
  const { world } = run;
  const { statistics } = run.branch;
  const outbreak = new OutbreakTally();
  // Running totals over the window, so that a long one costs no more than a short one.
  const total = { population: 0, infected: 0, recovering: 0, members: 0, moving: 0, shape: 0 };
  const count = (generation: number, sign: number): void => {
    const census = statistics.at(generation)!;
    for (const name of ['population', 'members', 'moving'] as const) total[name] += sign * census[name];
  };
  const shares = (): Shares => ({
    ...averageShares([total], world.field.size),
    alive: total.population / (Math.min(world.generation, window) * world.field.size ** 2),
  });
  let largestBody = 0;
  let deadSince = hasDiedOut(world) ? 0 : null;
  let jamSeenAt: number | null = null;

  const sampled = withCourses ? courseSteps(sweep) : [];
  const courses: Record<string, Float32Array> = {};
  let samples = 0;
  // A mod's measures are dear, and the last sample and the result share them unless an edit comes between.
  let ofMods: Measures['ofMods'] | undefined;
  const sample = (largest: number): void => {
    const now = {
      ...averageShares([statistics.at(world.generation - 1)!], world.field.size),
      population: world.index.population,
      largestBody: largest,
      attack: outbreak.attack,
      ...(ofMods = readMods(world)),
    };
    for (const [name, value] of Object.entries<number | null>(now))
      (courses[name] ??= new Float32Array(sampled.length).fill(NaN))[samples] = value ?? NaN;
    samples++;
  };

  const afterStep = (): void => {
    count(world.generation - 1, 1);
    if (world.generation > window) count(world.generation - 1 - window, -1);
    const [isInWindow, isSampled] = [goal - world.generation < window, world.generation === sampled[samples]];
    const largest = isInWindow || isSampled ? largestBodyIn(world) : 0;
    if (isInWindow) largestBody = Math.max(largestBody, largest);
    if (isSampled) sample(largest);
  };
  run.cursor.watcher = () => {
    ofMods = undefined;
    outbreak.note(world);
  };
  while (run.isSeeking) {
    run.advance(afterStep);
    const jammed = world.generation >= Math.min(goal, window) && isJammed(shares());
    jamSeenAt = jammed ? (jamSeenAt ?? world.generation) : null;
    deadSince = hasDiedOut(world) ? (deadSince ?? world.generation) : null;
  }
  run.cursor.watcher = null;

  const goingOn = isLively(shares()) ? 'lively' : 'quiet';
  const { attack, peak, outbreakSteps } = outbreak;
  const measures: Measures = {
    ending: deadSince !== null ? 'dead' : jamSeenAt !== null ? 'jammed' : goingOn,
    endedAt: deadSince ?? (jamSeenAt && jamStart(statistics, jamSeenAt, window, world.field.size)),
    population: world.index.population,
    ...shares(),
    largestBody,
    attack,
    peak,
    outbreakSteps,
    ofMods: ofMods ?? readMods(world),
  };
  return { run, measures, courses };
}

function largestBodyIn({ plan }: World): number {
  return bodySizes(plan.bodies).reduce((largest, size) => Math.max(largest, size), 0);
}

/** In the window that first showed a jam: the generation from which jammed Steps always outnumber the others. */
function jamStart(statistics: StatisticsTable, seenAt: number, window: number, size: number): number {
  let [start, lead] = [Math.max(0, seenAt - window), 0];
  for (let generation = start; generation < seenAt; generation++) {
    lead += isJammed(averageShares([statistics.at(generation)!], size)) ? 1 : -1;
    if (lead <= 0) [start, lead] = [generation + 1, 0];
  }
  return start;
}

function readMods(world: World): Measures['ofMods'] {
  const values: Record<string, number | null> = {};
  let everyone: number[] | undefined;
  for (const mod of world.rulebook.mods) {
    for (const [name, trait] of traitsOf(mod)) {
      const column = world.columns[trait];
      everyone ??= living(world);
      values[name] = finite(everyone.reduce((sum, entity) => sum + column[entity], 0) / everyone.length);
    }
    for (const name of Object.keys(mod.measures ?? {})) values[name] = finite(readMeasure(mod, name, world));
  }
  return values;
}

function readMeasure(mod: AnyMod, name: string, world: World): number {
  try {
    const value: unknown = mod.measures![name].read(world as never);
    if (typeof value !== 'number') throw new TypeError('read must return a number.');
    return value;
  } catch (error) {
    throw new ModError(mod.name, name, error, 'measure');
  }
}

function finite(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}
