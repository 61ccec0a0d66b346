import { StatisticsTable } from '../../history/statistics-table.ts';
import { plotPointOf, type PlotPoint } from '../../session/plot.ts';
import { numeral } from '../../text/names.ts';
import type { Position } from '../camera.ts';
import { COLORS, faded } from '../palette.ts';
import {
  addNotes,
  blankIllustration,
  FONT_SIZE,
  lineKey,
  MARGIN,
  TICK,
  widthOf,
  type IllustrationOptions,
  type Illustration,
  type Line,
  type Subject,
} from './illustration.ts';

export interface PlotSubject extends Subject {
  /** As `StatisticsTable.toArray` gives them, complete from generation 0 to `last`. */
  readonly statistics: Int32Array;
  readonly last: number;
}

interface Series extends Omit<Line, 'points'> {
  readonly key: keyof PlotPoint;
  readonly label: string;
}

const COUNTS: readonly Series[] = [
  { key: 'ordinary', label: 'Life', color: COLORS.lime, width: 4 },
  { key: 'infected', label: 'Infected', color: COLORS.cyan, width: 3 },
  { key: 'recovering', label: 'On break', color: COLORS.amber, width: 3, dash: [12, 6] },
];
const MOVING: Series = { key: 'moving', label: 'Moving', color: COLORS.muted, width: 3 };

const WIDTH = 1504;
/** The top and bottom of the two panels, which share their axis of generations. */
const [UPPER, LOWER] = [
  [48, 640],
  [700, 860],
];
const HEIGHT = 1000;
const AXIS = { color: COLORS.muted, width: 2 };
const GRID = { color: faded(COLORS.muted, 0.18), width: 1.5 };
const MOST_STRETCHES = 1200;

/** The counts of organisms above, and the share of them that moves below. */
export function illustratePlot(subject: PlotSubject, options: IllustrationOptions): Illustration {
  const illustration = blankIllustration(subject, options, [WIDTH, HEIGHT]);
  const { lines, labels } = illustration;
  const table = StatisticsTable.fromArray(subject.statistics);
  const span = Math.max(1, subject.last);
  const counts = COUNTS.map(({ key }) => curveOf(table, subject.last, key));
  const most = Math.max(5, ...counts.flat().map(([, count]) => count));
  const countTicks = ticksUpTo(most, Math.ceil);
  const left = MARGIN + 2.2 * FONT_SIZE + Math.max(...['100%', numeral(2 * most)].map(widthOf));
  const right = WIDTH - MARGIN - widthOf(numeral(span)) / 2;
  const xOf = (generation: number): number => left + ((right - left) * generation) / span;
  const rule = (style: Omit<Line, 'points'>, ...points: Position[]): unknown =>
    lines.push({ ...style, points });

  /** Draws a panel's axes, and returns the way to draw a curve in it. */
  const panel = (
    [top, bottom]: number[],
    title: string,
    ticks: number[],
    format: (tick: number) => string,
  ) => {
    const yOf = (value: number): number => bottom - ((bottom - top) * value) / Math.max(...ticks);
    for (const tick of ticks) {
      const y = yOf(tick);
      rule(GRID, [left, y], [right, y]);
      rule(AXIS, [left - TICK, y], [left, y]);
      labels.push({ text: format(tick), at: [left - 2 * TICK, y + FONT_SIZE / 3], align: 'end' });
    }
    rule(AXIS, [left, top], [left, bottom], [right, bottom]);
    for (const x of ticksUpTo(span, Math.floor).map(xOf)) rule(AXIS, [x, bottom], [x, bottom + TICK]);
    labels.push({
      text: title,
      at: [MARGIN + FONT_SIZE, (top + bottom) / 2],
      align: 'center',
      upright: true,
    });
    const now = xOf(subject.generation);
    if (options.generation && now <= right) rule({ ...AXIS, dash: [3, 7] }, [now, top], [now, bottom]);
    return (series: Series, curve: Position[]) =>
      rule(series, ...curve.map(([generation, value]): Position => [xOf(generation), yOf(value)]));
  };

  const drawCount = panel(UPPER, 'Organisms', countTicks, numeral);
  COUNTS.forEach((series, at) => drawCount(series, counts[at]));
  const drawShare = panel(LOWER, MOVING.label, [0, 0.5, 1], (share) => `${100 * share}%`);
  drawShare(MOVING, curveOf(table, subject.last, MOVING.key));
  for (const tick of ticksUpTo(span, Math.floor))
    labels.push({ text: numeral(tick), at: [xOf(tick), LOWER[1] + TICK + FONT_SIZE + 4], align: 'center' });
  labels.push({ text: 'Generation', at: [(left + right) / 2, HEIGHT - MARGIN], align: 'center' });

  const keys = COUNTS.map((series) => lineKey(illustration, series.label, series));
  addNotes(illustration, subject, options, keys);
  return illustration;
}

/** Every generation of a short run. Of a long one, the least and greatest of each stretch, so that no peak is lost. */
function curveOf(table: StatisticsTable, last: number, key: keyof PlotPoint): Position[] {
  const stride = Math.ceil((last + 1) / MOST_STRETCHES);
  const curve: Position[] = [];
  for (let first = 0; first <= last; first += stride) {
    const values = table
      .between(first, Math.min(last, first + stride - 1))
      .map((row) => plotPointOf(row)[key]);
    const extremes = [Math.min(...values), Math.max(...values)].map((value) => values.indexOf(value));
    for (const at of new Set(extremes.sort((a, b) => a - b))) curve.push([first + at, values[at]]);
  }
  return curve;
}

/** Round numbers from 0, ending just before or just past `most` as `round` says. */
function ticksUpTo(most: number, round: (value: number) => number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 6)));
  const step = power * ([1, 2, 5].find((times) => most / (times * power) <= 6) ?? 10);
  return Array.from({ length: round(most / step) + 1 }, (_, at) => at * step);
}
