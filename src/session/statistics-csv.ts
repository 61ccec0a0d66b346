import { csvRow } from '../formats/csv.ts';
import { STATISTIC_COLUMNS, StatisticsTable } from '../history/statistics-table.ts';
import { populationOf } from '../history/statistics.ts';

const HEADER = ['step', 'population', 'ordinary', 'infected', 'recovering', 'moved'];

/** The plot as CSV, from `StatisticsTable.toArray`: a row for each Step taken, counting the organisms that began it. */
export function statisticsCsv(rows: Int32Array): string {
  const statistics = StatisticsTable.fromArray(rows);
  const lines = [csvRow(HEADER)];
  for (let step = 1; step <= rows.length / STATISTIC_COLUMNS; step++) {
    const one = statistics.at(step);
    if (one)
      lines.push(csvRow([step, populationOf(one), one.ordinary, one.infected, one.recovering, one.moved]));
  }
  return lines.join('');
}
