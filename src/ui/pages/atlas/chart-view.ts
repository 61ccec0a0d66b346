import { html, nothing, svg, type TemplateResult } from 'lit-html';
import type { Position } from '../../../render/camera.ts';
import { FONT_SIZE, INK, type Label, type Line } from '../../../render/illustration/illustration.ts';
import {
  illustrateChart,
  type Chart,
  type ChartIllustration,
} from '../../../render/illustration/of-chart.ts';
import { pathOf } from '../../../render/illustration/svg.ts';
import { COLORS } from '../../../render/palette.ts';
import { computed, signal } from '../../../signals.ts';
import { element } from '../../widgets/controls.ts';
import { liveView, whileShown } from '../../widgets/live-view.ts';
import type { Pointing } from './pointing.ts';

export interface ChartOptions {
  readonly name: string;
  /** These two may read signals. */
  readonly chart: () => Chart;
  readonly seeds: () => number;
  readonly pointing: Pointing;
  readonly play: (index: number) => void;
}

/** The illustration's pixels to one of the page's, which makes its type 13 high. */
const SCALE = FONT_SIZE / 13;
/** How near a pointer must come to a run, in the page's pixels. */
const REACH = 36;
const PICKED = { color: COLORS.white, width: 6 };

/** Fills the room that its style gives it. A press on a run plays it, and the arrow keys go from run to run. */
export function createChartView({ name, seeds, pointing, play, ...options }: ChartOptions): TemplateResult {
  const host = element('div', 'chart');
  const size = signal<Position | null>(null);
  const chart = computed(options.chart);
  const runs = computed(() => chart.value.traces.flatMap((trace) => trace.runs));
  const illustration = computed(() => size.value && illustrateChart(chart.value, size.value, 0));
  const marks = computed(() => illustration.value && marksOf(illustration.value));
  const measuring = whileShown(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      size.value = [contentRect.width * SCALE, contentRect.height * SCALE];
    });
    observer.observe(host);
    return () => observer.disconnect();
  });
  const cellOf = (index: number): number => Math.floor(index / seeds());

  const runNear = ({ clientX, clientY }: MouseEvent): number | null => {
    const { left, top } = host.getBoundingClientRect();
    let nearest = { index: null as number | null, distance: REACH };
    for (const { index, points } of runs.value) {
      for (const [x, y] of points.map(illustration.value!.place)) {
        const distance = Math.hypot(left + x / SCALE - clientX, top + y / SCALE - clientY);
        if (distance < nearest.distance) nearest = { index, distance };
      }
    }
    return nearest.index;
  };
  const hover = (event: PointerEvent): void => {
    const index = event.pointerType === 'touch' ? null : runNear(event);
    host.classList.toggle('pressable', index !== null);
    if (index === null) pointing.leave();
    else pointing.hover(cellOf(index), index);
  };
  // A finger cannot hover, so its first tap on a run only picks it.
  let isFinger = false;
  const press = (event: MouseEvent): void => {
    const index = runNear(event);
    if (index === null) return;
    const onlyPicks = isFinger && index !== pointing.run.value;
    pointing.pick(cellOf(index), index);
    if (!onlyPicks) play(index);
  };
  const followKey = (event: KeyboardEvent): void => {
    const order = runs.value.map(({ index }) => index);
    const at = order.indexOf(pointing.run.value ?? -1);
    const strides: Partial<Record<string, number>> = {
      ArrowLeft: -seeds(),
      ArrowRight: seeds(),
      ArrowUp: 1,
      ArrowDown: -1,
    };
    const stride = strides[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey || order.length === 0) return;
    if (event.key === 'Enter' && at >= 0) {
      // The sandbox is on show before this key has bubbled, and must not take it too.
      event.preventDefault();
      event.stopPropagation();
      play(order[at]);
    }
    if (stride === undefined) return;
    event.preventDefault();
    const next = at < 0 ? order[0] : (order[at + stride] ?? order[at]);
    pointing.pick(cellOf(next), next);
  };

  const view = liveView(host, () => {
    const drawn = illustration.value;
    if (!drawn) return nothing;
    const picked =
      runs.value.find(({ index }) => index === pointing.run.value)?.points.map(drawn.place) ?? [];
    return html`<svg
      viewBox="0 0 ${drawn.width} ${drawn.height}"
      font-size=${FONT_SIZE}
      role="application"
      aria-label="${name}. The arrow keys pick a run, and Enter plays it."
      tabindex="0"
      @pointermove=${hover}
      @pointerleave=${() => pointing.leave()}
      @pointerdown=${(event: PointerEvent) => (isFinger = event.pointerType === 'touch')}
      @click=${press}
      @keydown=${followKey}
    >
      ${marks.value} ${picked.length > 0 ? pickedMark(picked) : nothing}
    </svg>`;
  });
  return html`${view}${measuring}`;
}

/** Lines in a row that look alike are one path, since there may be thousands. */
function marksOf({ lines, labels }: ChartIllustration): unknown {
  const paths: { style: Line; path: string }[] = [];
  for (const line of lines) {
    const last = paths.at(-1);
    const isAlike =
      last?.style.color === line.color && last.style.width === line.width && last.style.dash === line.dash;
    if (isAlike) last.path += pathOf(line.points);
    else paths.push({ style: line, path: pathOf(line.points) });
  }
  return svg`${paths.map(({ style, path }) => pathMark(style, path))}${labels.map(labelMark)}`;
}

function pathMark({ color, width, dash }: Omit<Line, 'points'>, path: string): unknown {
  return svg`<path d=${path} stroke=${color} stroke-width=${width} stroke-dasharray=${dash?.join(' ') ?? nothing} />`;
}

function pickedMark(points: readonly Position[]): unknown {
  if (points.length > 1) return pathMark(PICKED, pathOf(points));
  const [[x, y]] = points;
  return svg`<circle cx=${x} cy=${y} r="18" stroke=${PICKED.color} stroke-width=${PICKED.width} />`;
}

function labelMark({ text, at, align = 'start', bold, upright, color = INK }: Label): unknown {
  return svg`<text
    transform="translate(${at.join(' ')}) rotate(${upright ? -90 : 0})"
    text-anchor=${align === 'center' ? 'middle' : align}
    font-weight=${bold ? 650 : nothing}
    fill=${color}
  >${text}</text>`;
}
