import { csvRow } from '../formats/csv.ts';
import { FIGURE_COLUMNS, Figures } from './figures.ts';
import { populationOf } from './step-figures.ts';

const HEADER = ['step', 'population', 'ordinary', 'infected', 'recovering', 'moved'];

/** The plot as CSV, from `Figures.toArray`: a row for each Step taken, counting the organisms that began it. */
export function figuresCsv(rows: Int32Array): string {
  const figures = Figures.fromArray(rows);
  const lines = [csvRow(HEADER)];
  for (let step = 1; step <= rows.length / FIGURE_COLUMNS; step++) {
    const one = figures.at(step);
    if (one)
      lines.push(csvRow([step, populationOf(one), one.ordinary, one.infected, one.recovering, one.moved]));
  }
  return lines.join('');
}
