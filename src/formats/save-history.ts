/** The plot's statistics, as one column each. */
import { InputError } from './input-error.ts';
import { readColumn, writeColumn } from './save-column.ts';

/** In the order of a recording's statistics. */
export const STATISTIC_NAMES = ['ordinary', 'infected', 'recovering', 'moved', 'shape'] as const;
export type StoredHistory = Readonly<Record<(typeof STATISTIC_NAMES)[number], string>>;

const WIDTH = STATISTIC_NAMES.length;
const NOT_TAKEN = -1;

export function writeHistory(statistics: Int32Array, steps: number): StoredHistory {
  const column = (place: number): string =>
    writeColumn(new Int32Array(steps).map((_, step) => statistics[step * WIDTH + place] ?? NOT_TAKEN));
  return {
    ordinary: column(0),
    infected: column(1),
    recovering: column(2),
    moved: column(3),
    shape: column(4),
  };
}

export function readHistory(history: StoredHistory, steps: number, size: number): Int32Array {
  const columns = STATISTIC_NAMES.map((name) => readColumn(history[name], steps, name));
  const statistics = new Int32Array(steps * WIDTH);
  for (let step = 0; step < steps; step++) {
    const row = columns.map((column) => column[step]);
    const [ordinary, infected, recovering, moved] = row;
    const possible =
      Math.min(ordinary, recovering, moved) >= 0 &&
      moved <= infected &&
      ordinary + infected + recovering <= size * size;
    if (!possible && row.some((figure) => figure !== NOT_TAKEN))
      throw new InputError(`the statistics of Step ${step + 1} are impossible`);
    statistics.set(row, step * WIDTH);
  }
  return statistics;
}
