/** The plot's figures, as one column each. */
import { InputError } from './input-error.ts';
import { readColumn, writeColumn } from './save-column.ts';

/** In the order of a recording's figures. */
export const FIGURE_NAMES = ['ordinary', 'infected', 'recovering', 'moved', 'shape'] as const;
export type StoredHistory = Readonly<Record<(typeof FIGURE_NAMES)[number], string>>;

const WIDTH = FIGURE_NAMES.length;
const NOT_TAKEN = -1;

export function writeHistory(figures: Int32Array, steps: number): StoredHistory {
  const column = (place: number): string =>
    writeColumn(new Int32Array(steps).map((_, step) => figures[step * WIDTH + place] ?? NOT_TAKEN));
  return {
    ordinary: column(0),
    infected: column(1),
    recovering: column(2),
    moved: column(3),
    shape: column(4),
  };
}

export function readHistory(history: StoredHistory, steps: number, size: number): Int32Array {
  const columns = FIGURE_NAMES.map((name) => readColumn(history[name], steps, name));
  const figures = new Int32Array(steps * WIDTH);
  for (let step = 0; step < steps; step++) {
    const row = columns.map((column) => column[step]);
    const [ordinary, infected, recovering, moved] = row;
    const possible =
      Math.min(ordinary, recovering, moved) >= 0 &&
      moved <= infected &&
      ordinary + infected + recovering <= size * size;
    if (!possible && row.some((figure) => figure !== NOT_TAKEN))
      throw new InputError(`the figures of Step ${step + 1} are impossible`);
    figures.set(row, step * WIDTH);
  }
  return figures;
}
