import {
  availableRules,
  missingModText,
  rulebookOf,
  type DeclaredRule,
  type RuleChanges,
} from '../../../systems/index.ts';
import { InputError } from '../../formats/input-error.ts';
import { LIMITS } from '../../formats/limits.ts';
import type { Recording } from '../../formats/recording.ts';
import { checked, setupAt, type Scenario } from '../../formats/scenario.ts';
import { branchOfScenario } from '../../history/branch.ts';
import { isCleared, varied, worldSeedOf } from '../../history/variation.ts';
import { numeral } from '../../text/names.ts';
import { WHOLE, type Shard } from '../shard.ts';
import { axisNames, sidesOf, type Axis, type AxisName, type AxisValue } from './axes.ts';
import { measuresOf, type Measure } from './measures.ts';

/** Every combination of the axes' values, each from several seeds. Runs are numbered from 0, seeds fastest. */
export interface Sweep {
  readonly base: Scenario;
  /** The generation that the base's own script reaches, from which `steps` are counted. */
  readonly start: number;
  readonly axes: readonly Axis[];
  readonly seeds: number;
  readonly steps: number;
  /** How many of the last Steps the measures are taken over, if not the usual number. */
  readonly window?: number;
}

/** The most work that one shard may be given. */
export const SWEEP_LIMITS = { runs: 1_000_000, siteSteps: 1e13 };
const COURSE_POINTS = 200;

/** Refuses, before any work, a sweep that is senseless, too large, or has a run that could not be played. */
export function planSweep(
  { scenario, generation }: Recording,
  design: Omit<Sweep, 'base' | 'start'>,
  shard: Shard = WHOLE,
): Sweep {
  // A row names the rules that its run was first stepped under, which a script may have set.
  const { rules, edges } = setupAt(scenario, 0);
  const base = varied(scenario, { rules, edges });
  const sweep = { base, start: generation ?? branchOfScenario(base).end, ...design };
  checked(base);
  checkAxes(sweep);
  checkSize(sweep, shard);
  return sweep;
}

/** The rules that a scenario's first Step is taken under. */
export function rulesOf(base: Scenario): readonly DeclaredRule[] {
  return rulebookOf(setupAt(base, 0)).rules;
}

/** With the rules of mods that are not on, so that a refusal of one can name the mod that it needs. */
export function knownRules(base: Scenario): DeclaredRule[] {
  return [...rulesOf(base), ...availableRules(base.ownMods)];
}

/** By the mods that its runs end under. */
export function measuresIn(sweep: Sweep): Measure[] {
  return measuresOf(rulebookOf(setupAt(sweep.base, lastGeneration(sweep))));
}

export function lastGeneration({ start, steps }: Sweep): number {
  return start + steps;
}

/** The Steps after which a course has a point: each of a short run's, and of a long one's the last of every stretch. */
export function courseSteps(sweep: Sweep): number[] {
  const last = lastGeneration(sweep);
  const stride = Math.ceil(last / COURSE_POINTS);
  return Array.from({ length: Math.ceil(last / stride) }, (_, at) => Math.min(last, (at + 1) * stride));
}

export function countRuns({ axes, seeds }: Sweep): number {
  return axes.reduce((count, { values }) => count * values.length, seeds);
}

/** A cell is one combination, with all its seeds. This gives its value on each axis. */
export function valuesOfCell({ axes }: Sweep, cell: number): AxisValue[] {
  return axes.map(({ values }, at) => {
    const stride = axes.slice(at + 1).reduce((count, later) => count * later.values.length, 1);
    return values[Math.floor(cell / stride) % values.length];
  });
}

export function scenarioOfRun(sweep: Sweep, run: number): Scenario {
  const { base, axes, seeds } = sweep;
  const values: Partial<Record<AxisName, AxisValue>> = Object.fromEntries(
    valuesOfCell(sweep, Math.floor(run / seeds)).map((value, at) => [axes[at].name, value]),
  );
  const { density, birth, survival, ...fever }: typeof values = { ...sidesOf(base.rules), ...values };
  const nthSeed = (seed: number): number => (seed + (run % seeds)) >>> 0;
  return varied(base, {
    rules: { ...(fever as RuleChanges), life: `B${birth}/S${survival}` },
    density: density as number | undefined,
    // The first seed of each combination keeps the file's own seeds, which may differ between a soup and a fleet.
    worldSeed: run % seeds === 0 ? undefined : nthSeed(worldSeedOf(base)),
    compassSeed: nthSeed(base.compassSeed),
  });
}

function checkAxes({ base, axes }: Sweep): void {
  axes.forEach(({ name, values }, at) => {
    if (axes.findIndex((axis) => axis.name === name) < at) throw new InputError(`${name} is varied twice.`);
    if (!axisNames(rulesOf(base)).includes(name))
      throw new InputError(`${missingModText('rule', name, base.ownMods) ?? `${name} cannot be varied`}.`);
    if (name === 'density' && isCleared(base))
      throw new InputError('Varying density would have no effect: the script clears the field.');
    // Only the shortest interval is checked: a turn clock that fits it fits the longer ones too.
    if (name === 'interval') checked(varied(base, { rules: { interval: Math.min(...values.map(Number)) } }));
  });
}

function checkSize(sweep: Sweep, shard: Shard): void {
  const steps = lastGeneration(sweep);
  if (steps > LIMITS.steps)
    throw new InputError(`Generation ${numeral(steps)} is past the limit of ${numeral(LIMITS.steps)} Steps.`);
  const runs = Math.ceil(countRuns(sweep) / shard.count);
  const { size } = sweep.base;
  const most = Math.min(SWEEP_LIMITS.runs, Math.floor(SWEEP_LIMITS.siteSteps / (steps * size ** 2)));
  if (runs > most) {
    throw new InputError(
      `${numeral(runs)} runs of ${numeral(steps)} Steps on a field of ${size} are past the limit of ` +
        `${numeral(most)} at a time. Narrow the sweep, or split it into shards.`,
    );
  }
}
