/** The plot's statistics, as one column each, with a row for each generation from 0. */
import * as v from 'valibot';
import { InputError } from './input-error.ts';
import { columnSchema, readColumn, writeColumn } from './save-column.ts';
import { isObject, parseWith, record, wholeNumber } from './schema.ts';

/** The fields of a Census, in the order of a row. */
export const STATISTIC_NAMES = [
  'population',
  'infected',
  'recovering',
  'members',
  'moving',
  'shape',
] as const;
/** Fills the row of a generation that was never reached. It is also `infected` in rows from version 1. */
export const UNKNOWN = -1;

const VERSION_1_NAMES = ['ordinary', 'infected', 'recovering', 'moved', 'shape'] as const;
const WIDTH = STATISTIC_NAMES.length;

export function writeHistory(statistics: Int32Array): object {
  const rows = statistics.length / WIDTH;
  const column = (place: number): string =>
    writeColumn(new Int32Array(rows).map((_, row) => statistics[row * WIDTH + place]));
  return { rows, ...Object.fromEntries(STATISTIC_NAMES.map((name, place) => [name, column(place)])) };
}

/** `end` is the generation that the script ends at. Only the plain rules keep all the ill in bodies. */
export function readHistory(history: unknown, end: number, size: number, isPlain = true): Int32Array {
  const columns =
    isObject(history) && 'ordinary' in history ? readVersion1(history, end) : readVersion2(history, end);
  const [population, infected, recovering, members, moving] = columns;
  const rows = population.findLastIndex((count) => count !== UNKNOWN) + 1;
  const statistics = new Int32Array(rows * WIDTH).fill(UNKNOWN);
  for (let row = 0; row < rows; row++) {
    if (population[row] === UNKNOWN) continue;
    const isPossible =
      Math.min(infected[row] - UNKNOWN, recovering[row], moving[row]) >= 0 &&
      moving[row] <= members[row] &&
      infected[row] + recovering[row] <= population[row] &&
      Math.max(population[row], members[row]) <= size * size &&
      (!isPlain || (infected[row] <= members[row] && members[row] + recovering[row] <= population[row]));
    if (!isPossible) throw new InputError(`the statistics of generation ${row} are impossible`);
    columns.forEach((column, place) => (statistics[row * WIDTH + place] = column[row]));
  }
  return statistics;
}

function readVersion2(history: unknown, end: number): Int32Array[] {
  const stored = parseWith(
    record({ rows: wholeNumber(0, end + 1), ...columnEntries(STATISTIC_NAMES) }),
    history,
  );
  return STATISTIC_NAMES.map((name) => readColumn(stored[name], stored.rows, name));
}

/** Version 1 has a row for each Step, which counts the generation that began it. Its `infected` are the members. */
function readVersion1(history: unknown, steps: number): Int32Array[] {
  const stored = parseWith(record(columnEntries(VERSION_1_NAMES)), history);
  const [ordinary, members, recovering, moving, shape] = VERSION_1_NAMES.map((name) =>
    readColumn(stored[name], steps, name),
  );
  const population = ordinary.map((count, row) =>
    count === UNKNOWN ? UNKNOWN : count + members[row] + recovering[row],
  );
  return [population, ordinary.fill(UNKNOWN), recovering, members, moving, shape];
}

function columnEntries<Name extends string>(names: readonly Name[]): Record<Name, v.GenericSchema<string>> {
  return Object.fromEntries(names.map((name) => [name, columnSchema])) as Record<Name, typeof columnSchema>;
}
