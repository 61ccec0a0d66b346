import { csvRow } from '../formats/csv.ts';
import { StatisticsTable } from '../history/statistics-table.ts';

const HEADER = ['generation', 'population', 'healthy', 'ill', 'recovering', 'in_bodies', 'moving'];

/** The plot as CSV, from `StatisticsTable.toArray`: a row for each generation from 0 to `last`. */
export function statisticsCsv(rows: Int32Array, last: number): string {
  const lines = StatisticsTable.fromArray(rows)
    .between(0, last)
    .map(({ population, infected, recovering, members, moving }, generation) =>
      csvRow([
        generation,
        population,
        population - infected - recovering,
        infected,
        recovering,
        members,
        moving,
      ]),
    );
  return csvRow(HEADER) + lines.join('');
}
