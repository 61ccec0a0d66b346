/** A map, a curve or some courses as a figure for paper, with all that is needed to read it. */
import { setupAt } from '../formats/scenario.ts';
import { addNotes, lineKey, type Illustration, type Key } from '../render/illustration/illustration.ts';
import { illustrateChart, illustrateTiles, styleOfTrace } from '../render/illustration/of-chart.ts';
import { writeSvg } from '../render/illustration/svg.ts';
import { COLORS, faded } from '../render/palette.ts';
import { counted, uncapitalized } from '../text/names.ts';
import { coursesOf, curveOf, type Cells, type TimedResult } from './curves.ts';
import { axisLabel, cellLabel, fixedText, headerLabel } from '../lab/sweep/labels.ts';
import type { Measure } from '../lab/sweep/measures.ts';
import type { Drawn } from '../lab/sweep/request.ts';
import type { Sweep } from '../lab/sweep/sweep.ts';
import { shadingOf } from './tiles.ts';

const SIZE = [1504, 1000] as const;

export function svgOfSweep(sweep: Sweep, { isCurve, measure }: Drawn, cells: Cells): string {
  const { base, axes } = sweep;
  const [illustration, keys] = isCurve ? curve(sweep, measure, cells) : [tiles(sweep, measure, cells), []];
  const varied = axes.map(({ name }) => uncapitalized(axisLabel(base, name))).toReversed();
  const name = `${measure?.label ?? 'How it ends'} by ${varied.join(' and ')}`;
  const marks = isCurve
    ? 'A dot is a run, a line the mean, and a bar one standard deviation either way'
    : `A tile is the ${measure ? 'mean' : 'commonest ending'}`;
  return onPaper(sweep, illustration, name, marks, keys);
}

/** Of the runs of one cell. */
export function svgOfCourses(
  sweep: Sweep,
  measure: Measure,
  cell: number,
  runs: readonly TimedResult[],
): string {
  const chart = coursesOf(sweep, measure, runs);
  const illustration = illustrateChart({ ...chart, y: { ...chart.y, title: measure.label } }, SIZE);
  const name = `${measure.label} over time, at ${uncapitalized(cellLabel(sweep, cell))}`;
  return onPaper(
    { ...sweep, seeds: runs.length },
    illustration,
    name,
    'A thin line is a run, and the thick one the mean',
  );
}

function onPaper(
  sweep: Sweep,
  illustration: Illustration,
  name: string,
  marks: string,
  keys: Key[] = [],
): string {
  const { base, seeds, steps } = sweep;
  const description = `${marks}, over ${counted(seeds, 'seed')} of ${counted(steps, 'Step')}. Every run has ${fixedText(sweep)}.`;
  const subject = { ...setupAt(base, 0), size: base.size, generation: 0, name, description };
  addNotes(illustration, subject, { legend: true, caption: true }, keys);
  return writeSvg({ ...illustration, title: name, light: true });
}

function curve(sweep: Sweep, measure: Measure, cells: Cells): [Illustration, Key[]] {
  const chart = curveOf(sweep, measure, cells);
  const illustration = illustrateChart(chart, SIZE);
  if (sweep.axes.length === 1) return [illustration, []];
  const title = { label: `${axisLabel(sweep.base, sweep.axes[0].name)}:`, width: 0, draw: () => null };
  const keys = chart.traces.map(({ label }, at) => lineKey(illustration, label, styleOfTrace(at)));
  return [illustration, [title, ...keys]];
}

function tiles(sweep: Sweep, measure: Measure | null, cells: Cells): Illustration {
  const [down, across] = sweep.axes.map(({ name, values }) => ({
    title: axisLabel(sweep.base, name),
    labels: values.map((value) => headerLabel(sweep.base, name, value)),
  }));
  // Faint enough for a caption to be read on any of them.
  const colorOf = (shade: string | number): string =>
    typeof shade === 'string' ? faded(shade, 0.4) : faded(COLORS.cyan, 0.1 + 0.5 * shade);
  const painted = shadingOf(sweep, measure, cells).tiles.map(
    (tile) => tile && { caption: tile.caption, color: colorOf(tile.shade) },
  );
  return illustrateTiles({ across, down, tiles: painted }, SIZE[0]);
}
