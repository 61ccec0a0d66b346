import type { StatisticsTable } from '../history/statistics-table.ts';
import { populationOf, type StepStatistics } from '../history/statistics.ts';

/** Columns for the plot. A long run is thinned to a few hundred points; `null` is a Step not yet taken here. */
export interface Plot {
  readonly generation: number[];
  readonly ordinary: (number | null)[];
  readonly infected: (number | null)[];
  readonly recovering: (number | null)[];
  /** The share of organisms that moved. */
  readonly moving: (number | null)[];
}

const MOST_POINTS = 400;
/** A point averages this many Steps at most: enough to calm the beat of the fever, few enough for every frame. */
const MOST_AVERAGED = 16;

export function plotOf(statistics: StatisticsTable, end: number): Plot {
  // A power of two, so that points keep their places as the run grows.
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(end / MOST_POINTS)));
  const generation = Array.from({ length: Math.ceil(end / stride) }, (_, at) =>
    Math.min(end, (at + 1) * stride),
  );
  const points = generation.map((last) =>
    statistics.between(last - Math.min(stride, MOST_AVERAGED) + 1, last),
  );
  const column = (value: (step: StepStatistics) => number): (number | null)[] =>
    points.map((steps) =>
      steps.length > 0 ? steps.reduce((sum, step) => sum + value(step), 0) / steps.length : null,
    );
  return {
    generation,
    ordinary: column((step) => step.ordinary),
    infected: column((step) => step.infected),
    recovering: column((step) => step.recovering),
    moving: column(movingShare),
  };
}

export function movingShare(step: StepStatistics): number {
  return step.moved / Math.max(1, populationOf(step));
}
