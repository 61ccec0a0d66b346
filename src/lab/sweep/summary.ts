/** What all the seeds of a combination come to. */
import { csvRow } from '../../formats/csv.ts';
import { ENDINGS, type Measure, type Measures } from './measures.ts';
import { settingsOf } from './rows.ts';
import { lastGeneration, measuresIn, type Sweep } from './sweep.ts';

export interface Spread {
  readonly count: number;
  readonly mean: number;
  /** The sample standard deviation, which a single value does not have. */
  readonly deviation: number | null;
}

/** A run that has not ended counts as ending at its last generation. */
export function valueOfRun(sweep: Sweep, measure: Measure, run: Measures): number | null {
  return measure.of(run) ?? (measure.name === 'endedAt' ? lastGeneration(sweep) : null);
}

/** Over the runs that have a value; `null` if none has. */
export function spreadOf(sweep: Sweep, measure: Measure, runs: readonly Measures[]): Spread | null {
  const values = runs.flatMap((run) => valueOfRun(sweep, measure, run) ?? []);
  const count = values.length;
  if (count === 0) return null;
  const mean = values.reduce((sum, value) => sum + value) / count;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return { count, mean, deviation: count > 1 ? Math.sqrt(squares / (count - 1)) : null };
}

export function summaryHeader(sweep: Sweep): string {
  return csvRow([
    'run',
    ...Object.keys(settingsOf(sweep, 0)),
    'seeds',
    ...ENDINGS,
    ...measuresIn(sweep).flatMap(({ name }) => [`${name}Mean`, `${name}Se`]),
  ]);
}

/** `first` is the number of the first seed's run. */
export function summaryRow(sweep: Sweep, first: number, runs: readonly Measures[]): string {
  return csvRow([
    first + 1,
    ...Object.values(settingsOf(sweep, first)),
    runs.length,
    ...ENDINGS.map((ending) => runs.filter((run) => run.ending === ending).length),
    ...measuresIn(sweep).flatMap((measure) => meanAndError(spreadOf(sweep, measure, runs))),
  ]);
}

function meanAndError(spread: Spread | null): (number | null)[] {
  if (!spread) return [null, null];
  const { count, mean, deviation } = spread;
  const rounded = (value: number): number => Number(value.toFixed(6));
  return [rounded(mean), deviation && rounded(deviation / Math.sqrt(count))];
}
