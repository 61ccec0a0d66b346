/** A measure against a rule or against time, and a table of colored tiles. The page and the SVG draw the same lines. */
import type { Position } from '../camera.ts';
import { BODY_COLORS, COLORS, faded } from '../palette.ts';
import {
  blankIllustration,
  FONT_SIZE,
  MARGIN,
  TICK,
  widthOf,
  type Illustration,
  type Line,
} from './illustration.ts';

export interface Scale {
  readonly title: string;
  readonly range: readonly [low: number, high: number];
  /** In order. A label that would touch the one before is left out. */
  readonly ticks: readonly (readonly [value: number, label: string])[];
}

/** A mean, and the single runs that it comes from. All is in the scales' units. */
export interface Trace {
  readonly label: string;
  readonly means: readonly Position[];
  readonly spreads: readonly (readonly [x: number, low: number, high: number])[];
  /** One of a single point is a dot. */
  readonly runs: readonly { readonly index: number; readonly points: readonly Position[] }[];
}

export interface Chart {
  readonly x: Scale;
  readonly y: Scale;
  readonly traces: readonly Trace[];
}

export interface ChartIllustration extends Illustration {
  /** From the scales' units to pixels. */
  readonly place: (point: Position) => Position;
}

export interface Tiles {
  readonly across: Headings;
  readonly down: Headings;
  /** By row, then column. */
  readonly tiles: readonly ({ readonly color: string; readonly caption: string } | null)[];
}

interface Headings {
  readonly title: string;
  readonly labels: readonly string[];
}

const { cyan, amber, lime, pink, coral, gold, pale } = COLORS;
const TRACE_COLORS = [cyan, amber, lime, pink, BODY_COLORS[3], coral, gold, pale];
const AXIS = { color: faded(COLORS.muted, 0.6), width: 3 };
const GRID = { color: faded(COLORS.muted, 0.18), width: 2 };
/** Past this many, the means are only a line. */
const MOST_MARKED_MEANS = 40;

export function styleOfTrace(at: number): Omit<Line, 'points'> {
  const color = TRACE_COLORS[at % TRACE_COLORS.length];
  return { color, width: 7, ...(at >= TRACE_COLORS.length && { dash: [18, 10] }) };
}

export function illustrateChart({ x, y, traces }: Chart, size: Position, margin = MARGIN): ChartIllustration {
  const illustration = blankIllustration({}, {}, size);
  const { lines, labels } = illustration;
  const widest = Math.max(...y.ticks.map(([, label]) => widthOf(label)));
  const [left, top] = [margin + (y.title ? 1.4 * FONT_SIZE : 0) + widest + TICK, margin + FONT_SIZE / 2];
  const [right, bottom] = [size[0] - margin - FONT_SIZE, size[1] - margin - 2.8 * FONT_SIZE];
  const place = (point: Position): Position => [
    left + (right - left) * shareAlong(x, point[0]),
    bottom - (bottom - top) * shareAlong(y, point[1]),
  ];
  const rule = (style: Omit<Line, 'points'>, ...points: Position[]): unknown =>
    lines.push({ ...style, points });
  const draw = (style: Omit<Line, 'points'>, points: readonly Position[]): void => {
    const placed = points.map(place);
    // A dot is a line with round ends and next to no length.
    if (placed.length === 1) placed.push([placed[0][0] + 0.1, placed[0][1]]);
    if (placed.length > 0) lines.push({ ...style, points: placed });
  };

  for (const [value, text] of y.ticks) {
    const [, level] = place([0, value]);
    rule(GRID, [left, level], [right, level]);
    labels.push({ text, at: [left - 1.5 * TICK, level + FONT_SIZE / 3], align: 'end', color: COLORS.muted });
  }
  rule(AXIS, [left, bottom], [right, bottom]);
  // Each label takes the room of the widest, so that even ticks are labeled in even strides.
  const room = Math.max(...x.ticks.map(([, text]) => widthOf(text))) + TICK;
  let free = -Infinity;
  for (const [value, text] of x.ticks) {
    const [at] = place([value, 0]);
    rule(AXIS, [at, bottom], [at, bottom + TICK]);
    if (at < free) continue;
    free = at + room;
    labels.push({ text, at: [at, bottom + TICK + FONT_SIZE], align: 'center', color: COLORS.muted });
  }
  const title = { align: 'center', bold: true } as const;
  labels.push({ ...title, text: x.title, at: [(left + right) / 2, size[1] - margin - FONT_SIZE / 4] });
  if (y.title)
    labels.push({
      ...title,
      text: y.title,
      at: [margin + FONT_SIZE * 0.8, (top + bottom) / 2],
      upright: true,
    });

  // Layer by layer, so that no trace's runs hide another's mean.
  const styled = traces.map((trace, at) => ({ ...trace, style: styleOfTrace(at) }));
  for (const { spreads, style } of styled) {
    const width = Math.max(4, Math.min(30, (right - left) / (4 * x.ticks.length * traces.length)));
    for (const [at, ...ends] of spreads)
      draw({ color: faded(style.color, 0.24), width }, [
        [at, ends[0]],
        [at, ends[1]],
      ]);
  }
  for (const { runs, style } of styled) {
    const dot = { color: faded(style.color, 0.62), width: runs.length * traces.length > 600 ? 7 : 12 };
    const thread = { color: faded(style.color, 0.4), width: 2.5 };
    for (const { points } of runs) draw(points.length === 1 ? dot : thread, points);
  }
  for (const { means, runs, style } of styled) {
    draw(style, means);
    if (means.length <= MOST_MARKED_MEANS && runs.every(({ points }) => points.length === 1))
      for (const mean of means) draw({ color: style.color, width: 22 }, [mean]);
  }
  return { ...illustration, place };
}

export function illustrateTiles({ across, down, tiles }: Tiles, leastWidth: number): Illustration {
  const columns = across.labels.length;
  const [left, top] = [
    MARGIN + 2 * FONT_SIZE + Math.max(...down.labels.map(widthOf)),
    MARGIN + 3 * FONT_SIZE,
  ];
  const words = [...across.labels, ...tiles.map((tile) => tile?.caption ?? '')];
  const wide = Math.max(
    (leastWidth - left - MARGIN) / columns,
    ...words.map((word) => widthOf(word) + 2 * TICK),
  );
  const high = 3 * FONT_SIZE;
  const [right, bottom] = [left + columns * wide, top + Math.max(3, down.labels.length) * high];
  const illustration = blankIllustration({}, {}, [Math.round(right + MARGIN), bottom + MARGIN]);
  const { lines, labels } = illustration;
  const tall = (bottom - top) / down.labels.length;
  const middleOf = (column: number, row: number): Position => [
    left + (column + 0.5) * wide,
    top + (row + 0.5) * tall,
  ];
  const write = (text: string, [x, y]: Position, align: 'center' | 'end' = 'center'): unknown =>
    labels.push({ text, at: [x, y + FONT_SIZE / 3], align });

  const title = { align: 'center', bold: true } as const;
  labels.push({ ...title, text: across.title, at: [(left + right) / 2, MARGIN + FONT_SIZE] });
  labels.push({ ...title, text: down.title, at: [MARGIN + FONT_SIZE, (top + bottom) / 2], upright: true });
  across.labels.forEach((text, column) => write(text, [middleOf(column, 0)[0], top - FONT_SIZE * 0.7]));
  down.labels.forEach((text, row) => write(text, [left - TICK, middleOf(0, row)[1]], 'end'));
  tiles.forEach((tile, at) => {
    if (!tile) return;
    const [x, y] = middleOf(at % columns, Math.floor(at / columns));
    const half = (wide - TICK) / 2;
    // A dashed line has square ends, so one long dash is a rectangle.
    lines.push({
      color: tile.color,
      width: tall - TICK,
      dash: [Math.ceil(wide)],
      points: [
        [x - half, y],
        [x + half, y],
      ],
    });
    write(tile.caption, [x, y]);
  });
  return illustration;
}

function shareAlong({ range: [low, high] }: Scale, value: number): number {
  return (value - low) / (high - low);
}
