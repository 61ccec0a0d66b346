import type { Census } from '../../systems/index.ts';
import { UNKNOWN } from '../formats/save-history.ts';
import type { StatisticsTable } from '../history/statistics-table.ts';

/** What the plot shows of one generation. `moving` is the share of organisms that move in the next Step. */
export type PlotPoint = Readonly<Record<'ordinary' | 'infected' | 'recovering' | 'moving', number>>;

/** Columns for the plot. A long run is thinned to a few hundred points; `null` is a generation not reached here. */
export type Plot = { readonly generation: number[] } & Readonly<Record<keyof PlotPoint, (number | null)[]>>;

const MOST_POINTS = 400;
/** A point averages this many generations at most: enough to smooth the fever's cycle, and quick on every frame. */
const MOST_AVERAGED = 16;

export function plotOf(statistics: StatisticsTable, end: number): Plot {
  const groups = groupsOf(end, (at) => statistics.at(at)).map((rows) => rows.map(plotPointOf));
  const column = (key: keyof PlotPoint): (number | null)[] =>
    groups.map((points) => meanOf(points.map((point) => point[key])));
  return {
    generation: generationsOf(end),
    ordinary: column('ordinary'),
    infected: column('infected'),
    recovering: column('recovering'),
    moving: column('moving'),
  };
}

export function populationsOf({ ordinary, infected, recovering }: Plot): (number | null)[] {
  return ordinary.map((count, at) =>
    count === null ? null : count + (infected[at] ?? 0) + (recovering[at] ?? 0),
  );
}

/** One more column for the plot that goes up to generation `end`. */
export function columnOf(end: number, valueAt: (generation: number) => number | null): (number | null)[] {
  return groupsOf(end, valueAt).map(meanOf);
}

/** A power of two, so that points keep their places as the run grows. */
function strideOf(end: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(end / MOST_POINTS)));
}

function generationsOf(end: number): number[] {
  const stride = strideOf(end);
  return Array.from({ length: Math.ceil(end / stride) + 1 }, (_, at) => Math.min(end, at * stride));
}

/** For each point, the known values that it averages. */
function groupsOf<Value>(end: number, valueAt: (generation: number) => Value | null): Value[][] {
  const length = Math.min(strideOf(end), MOST_AVERAGED);
  return generationsOf(end).map((last) =>
    Array.from({ length: Math.min(length, last + 1) }, (_, back) => valueAt(last - back)).filter(
      (value) => value !== null,
    ),
  );
}

function meanOf(values: readonly number[]): number | null {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
}

export function plotPointOf({ population, recovering, members, moving, ...census }: Census): PlotPoint {
  // A version 1 save plotted the members, and holds no other count until its generations are played again.
  const infected = census.infected === UNKNOWN ? members : census.infected;
  return {
    ordinary: population - infected - recovering,
    infected,
    recovering,
    moving: moving / Math.max(1, population),
  };
}
