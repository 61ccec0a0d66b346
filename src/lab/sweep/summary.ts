/** One row for all the seeds of a combination. */
import { csvRow } from '../../formats/csv.ts';
import { ENDINGS, type Measures } from './measure.ts';
import { settingsOf } from './rows.ts';
import type { Sweep } from './sweep.ts';

const AVERAGED = ['endedAt', 'population', 'alive', 'infected', 'moving', 'largestBody'] as const;

export function summaryHeader(sweep: Sweep): string {
  return csvRow([
    'run',
    ...Object.keys(settingsOf(sweep, 0)),
    'seeds',
    ...ENDINGS,
    ...AVERAGED.flatMap((name) => [`${name}Mean`, `${name}Se`]),
  ]);
}

/** `first` is the number of the first seed's run. One that has not ended counts as ending at its last generation. */
export function summaryRow(sweep: Sweep, first: number, runs: readonly Measures[]): string {
  return csvRow([
    first + 1,
    ...Object.values(settingsOf(sweep, first)),
    runs.length,
    ...ENDINGS.map((ending) => runs.filter((run) => run.ending === ending).length),
    ...AVERAGED.flatMap((name) => meanAndError(runs.map((run) => run[name] ?? sweep.start + sweep.steps))),
  ]);
}

/** A single value has no standard error. */
function meanAndError(values: readonly number[]): (number | null)[] {
  const count = values.length;
  const mean = values.reduce((sum, value) => sum + value) / count;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const rounded = (value: number): number => Number(value.toFixed(6));
  return [rounded(mean), count > 1 ? rounded(Math.sqrt(squares / (count - 1) / count)) : null];
}
