import * as v from 'valibot';
import type { Rules, RuleValues } from '../../systems/index.ts';
import { LIMITS } from '../formats/limits.ts';
import type { Recording } from '../formats/recording.ts';
import { setupAt } from '../formats/scenario.ts';
import { expected, isObject, parseWith, record, wholeNumber } from '../formats/schema.ts';
import type { Run } from '../history/run.ts';
import { readAxis, valueText, type AxisName, type AxisValue } from '../lab/sweep/axes.ts';
import type { Measures } from '../lab/sweep/measures.ts';
import { playRun } from '../lab/sweep/play.ts';
import { countRuns, knownRules, planSweep, scenarioOfRun, SWEEP_LIMITS } from '../lab/sweep/sweep.ts';

/** As the flags of `shared-fever sweep`. */
export interface SweepOptions {
  /** For each axis, a list or the text that `--vary` takes. */
  readonly vary?: Readonly<Record<AxisName, string | readonly AxisValue[]>>;
  readonly seeds?: number;
  readonly steps?: number;
  readonly window?: number;
}

export interface SweepRow<Measured> extends Measures {
  readonly rules: Rules & RuleValues;
  readonly density: number | null;
  /** What was added to the game's own seeds. */
  readonly seed: number;
  readonly measured: Measured;
}

export function sweepRows<Measured>(
  recording: Recording,
  options: SweepOptions,
  measure: (run: Run) => Measured,
): SweepRow<Measured>[] {
  const schema = record({
    vary: v.optional(v.custom<NonNullable<SweepOptions['vary']>>(isObject, expected('an object')), {}),
    seeds: v.optional(wholeNumber(1, SWEEP_LIMITS.runs), 1),
    steps: v.optional(wholeNumber(1, LIMITS.steps), 200),
    window: v.optional(wholeNumber(1, LIMITS.steps)),
  });
  const { vary, ...design } = parseWith(schema, options);
  const axes = Object.entries(vary).map(([name, values]) =>
    readAxis(`${name}=${[values].flat().map(valueText).join()}`, knownRules(recording.scenario)),
  );
  const sweep = planSweep(recording, { axes, ...design });
  return Array.from({ length: countRuns(sweep) }, (_, index) => {
    const {
      rules,
      opening: { soup },
    } = setupAt(scenarioOfRun(sweep, index), 0);
    const { run, measures } = playRun(sweep, index);
    const settings = { rules, density: soup?.density ?? null, seed: index % sweep.seeds };
    return { ...settings, ...measures, measured: measure(run) };
  });
}
