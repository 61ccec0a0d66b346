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
  // A power of two, so that points keep their places as the run grows.
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(end / MOST_POINTS)));
  const generation = Array.from({ length: Math.ceil(end / stride) + 1 }, (_, at) =>
    Math.min(end, at * stride),
  );
  const groups = generation.map((last) =>
    statistics.between(last - Math.min(stride, MOST_AVERAGED) + 1, last).map(plotPointOf),
  );
  const column = (key: keyof PlotPoint): (number | null)[] =>
    groups.map((points) =>
      points.length > 0 ? points.reduce((sum, point) => sum + point[key], 0) / points.length : null,
    );
  return {
    generation,
    ordinary: column('ordinary'),
    infected: column('infected'),
    recovering: column('recovering'),
    moving: column('moving'),
  };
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
