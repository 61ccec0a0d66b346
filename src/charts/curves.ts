/** A sweep's results as charts, from as many of its runs as have been played. */
import type { Position } from '../render/camera.ts';
import type { Chart, Scale, Trace } from '../render/illustration/of-chart.ts';
import { csvRow } from '../formats/csv.ts';
import { percentText } from '../formats/percent.ts';
import type { Axis } from '../lab/sweep/axes.ts';
import { axisLabel, headerLabel } from '../lab/sweep/labels.ts';
import type { Measure, Measures } from '../lab/sweep/measures.ts';
import type { Courses } from '../lab/sweep/play.ts';
import { spreadOf, valueOfRun } from '../lab/sweep/summary.ts';
import { countRuns, courseSteps, lastGeneration, type Sweep } from '../lab/sweep/sweep.ts';

export interface Result {
  /** The run's number in the sweep. */
  readonly index: number;
  readonly measures: Measures;
}

export interface TimedResult extends Result {
  readonly courses: Courses;
}

/** For each combination of the axes' values, its results by seed. */
export type Cells<Each extends Result = Result> = readonly (readonly Each[])[];

/** Of the room between two values, and of the whole axis, how much the runs at one value are spread over. */
const SCATTER = { ofGap: 0.6, ofAxis: 0.04 };

export function cellsOf<Each extends Result>(sweep: Sweep, results: readonly Each[]): Cells<Each> {
  const cells = Array.from({ length: countRuns(sweep) / sweep.seeds }, (): Each[] => []);
  for (const result of results.toSorted((a, b) => a.index - b.index))
    cells[Math.floor(result.index / sweep.seeds)].push(result);
  return cells;
}

/** The measure against the last axis, with a trace for each value of the one before. */
export function curveOf(sweep: Sweep, measure: Measure, cells: Cells): Chart {
  const { base, axes, seeds } = sweep;
  const across = axes.at(-1)!;
  const lines =
    axes.length > 1 ? axes[0].values.map((value) => headerLabel(base, axes[0].name, value)) : [''];
  const places = placesOf(across);
  const columns = places.map((_, column) => column).sort((a, b) => places[a] - places[b]);
  const sorted = columns.map((column) => places[column]);
  const span = sorted.at(-1)! - sorted[0] || 1;
  const gap = Math.min(span, ...sorted.slice(1).map((place, at) => place - sorted[at]));
  const scatter = Math.min(gap * SCATTER.ofGap, span * SCATTER.ofAxis);
  const values = cells.flat().flatMap(({ measures }) => valueOfRun(sweep, measure, measures) ?? []);
  const y = roundScale(measure.label, values, measure.isShare);

  const traces = lines.map((label, line): Trace => {
    const points = columns.flatMap((column) => {
      const runs = cells[line * columns.length + column];
      const spread = spreadOf(
        sweep,
        measure,
        runs.map(({ measures }) => measures),
      );
      return spread ? { ...spread, runs, x: places[column] } : [];
    });
    // Each line's bars, and each seed's dots, keep to a place of their own, so that all can be seen and pressed.
    const aside = (at: number, count: number): number => scatter * ((at + 0.5) / count - 0.5);
    return {
      label,
      means: points.map(({ x, mean }) => [x, mean]),
      spreads: points.flatMap(({ x, mean, deviation }) =>
        deviation
          ? [
              [
                x + aside(line, lines.length),
                Math.max(y.range[0], mean - deviation),
                Math.min(y.range[1], mean + deviation),
              ] as const,
            ]
          : [],
      ),
      runs: points.flatMap(({ x, runs }) =>
        runs.flatMap(({ index, measures }) => {
          const value = valueOfRun(sweep, measure, measures);
          const dot = x + aside(line * seeds + (index % seeds), lines.length * seeds);
          return value === null ? [] : { index, points: [[dot, value] as Position] };
        }),
      ),
    };
  });
  const x: Scale = {
    title: axisLabel(base, across.name),
    range: [sorted[0] - scatter, sorted.at(-1)! + scatter],
    ticks: columns.map((column) => [places[column], headerLabel(base, across.name, across.values[column])]),
  };
  return { x, y, traces };
}

/** The measure over time in each of one cell's runs, and their mean. */
export function coursesOf(sweep: Sweep, measure: Measure, results: readonly TimedResult[]): Chart {
  const steps = courseSteps(sweep);
  const pointsOf = (valueAt: (at: number) => number): Position[] =>
    steps.map((step, at): Position => [step, valueAt(at)]).filter(([, value]) => !Number.isNaN(value));
  const valueIn = ({ courses }: TimedResult, at: number): number => courses[measure.name]?.[at] ?? NaN;
  const runs = results.map((run) => ({ index: run.index, points: pointsOf((at) => valueIn(run, at)) }));
  const means = pointsOf((at) => {
    const values = results.map((run) => valueIn(run, at)).filter((value) => !Number.isNaN(value));
    return values.reduce((sum, value) => sum + value, 0) / values.length;
  });
  const last = lastGeneration(sweep);
  const ticks = roundScale('', [last]).ticks.filter(([step]) => step <= last && Number.isInteger(step));
  const values = runs.flatMap(({ points }) => points.map(([, value]) => value));
  return {
    x: { title: 'Step', range: [0, last], ticks },
    y: roundScale('', values, measure.isShare),
    traces: [{ label: '', means, spreads: [], runs }],
  };
}

/** The same as a table, with a row for each run and Step. Runs are numbered as in the sweep's own table. */
export function csvOfCourses(sweep: Sweep, measure: Measure, results: readonly TimedResult[]): string {
  const [{ runs }] = coursesOf(sweep, measure, results).traces;
  // A course is kept in 32 bits, which hold seven figures.
  const rows = runs.flatMap(({ index, points }) =>
    points.map(([step, value]) => [index + 1, step, Number(value.toPrecision(7))]),
  );
  return [['run', 'step', measure.name], ...rows].map(csvRow).join('');
}

/** Numbers stand at their values, and anything else evenly, as it was listed. */
function placesOf({ values }: Axis): number[] {
  return values.every((value) => typeof value === 'number') ? [...values] : values.map((_, at) => at);
}

/** Takes in 0 and all the values, in about five round strides. */
function roundScale(title: string, values: readonly number[], isShare = false): Scale {
  const low = values.reduce((least, value) => Math.min(least, value), 0);
  const high = values.reduce((most, value) => Math.max(most, value), 0) || (low < 0 ? 0 : 1);
  const rough = high / 5 - low / 5;
  // Read from its digits, since engines differ in the last place of a power or a logarithm.
  const exponent = rough.toExponential().split('e')[1];
  const stride = [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`)).find((one) => one >= rough)!;
  const tidy = (value: number): number => Number(value.toPrecision(10));
  const [first, last] = [Math.floor(tidy(low / stride)), Math.ceil(tidy(high / stride))];
  const ticks = Array.from({ length: last - first + 1 }, (_, at) => tidy((first + at) * stride));
  const textOf = (tick: number): string =>
    isShare
      ? percentText(tick)
      : Math.abs(tick) >= 1e9
        ? tick.toExponential()
        : tick.toLocaleString('en-US', { maximumSignificantDigits: 4 });
  return { title, range: [ticks[0], ticks.at(-1)!], ticks: ticks.map((tick) => [tick, textOf(tick)]) };
}
