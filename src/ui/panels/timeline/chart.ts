import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Plot } from '../../../session/plot.ts';
import { element } from '../../widgets/controls.ts';

/** Each line has a dash or a fill of its own, so that none is told by hue alone. */
export const SERIES = [
  { key: 'ordinary', label: 'Life', color: '--lime', dash: [] },
  { key: 'infected', label: 'Infected', color: '--cyan', dash: [] },
  { key: 'recovering', label: 'On break', color: '--amber', dash: [5, 2] },
  { key: 'moving', label: 'Moving', color: '--text', dash: [1, 3] },
] as const;

const MARK_HEIGHT = 6;
const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });
const PERCENT = new Intl.NumberFormat('en-US', { style: 'percent' });

const cssValue = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(name);

/** The population plot. `scrubber` is laid over the plotted area, and so shares its axis. */
export class Chart {
  readonly element = element('div', 'chart');
  private plot?: uPlot;
  private span = 1;
  private edits: readonly number[] = [];

  constructor(private readonly scrubber: HTMLElement) {
    this.build(false);
    new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      if (width > 0) this.plot?.setSize({ width, height });
    }).observe(this.element);
  }

  /** The small plot has no axes, and leaves out the share that moves. */
  build(enlarged: boolean): void {
    const series = SERIES.map(({ key, color, dash }): uPlot.Series => ({
      show: enlarged || key !== 'moving',
      stroke: cssValue(color),
      fill: key === 'infected' ? `${cssValue(color)}2a` : undefined,
      dash: dash.map((length) => length * devicePixelRatio),
      width: 1.25,
      scale: key === 'moving' ? 'share' : 'count',
      points: { show: false },
    }));
    const axis = (scale: string, side: number, size: number, format: Intl.NumberFormat): uPlot.Axis => ({
      show: enlarged,
      scale,
      side,
      size,
      stroke: cssValue('--soft'),
      font: `13px ${cssValue('--font')}`,
      grid: { show: scale !== 'share', stroke: cssValue('--line'), width: 1 },
      ticks: { show: false },
      values: (_plot, splits) => splits.map((value) => format.format(value)),
    });
    const options: uPlot.Options = {
      width: this.element.clientWidth || 1,
      height: this.element.clientHeight || 1,
      padding: enlarged ? [12, 0, 0, 0] : [4, 6, 1, 6],
      legend: { show: false },
      cursor: { show: false },
      axes: [axis('x', 2, 26, COMPACT), axis('count', 3, 46, COMPACT), axis('share', 1, 46, PERCENT)],
      scales: {
        x: { time: false, range: () => [0, this.span] },
        count: { range: (_plot, _min, max) => [0, Math.max(10, max)] },
        share: { range: [0, 1] },
      },
      series: [{}, ...series],
      hooks: { draw: [(plot) => this.markEdits(plot)] },
    };
    this.plot?.destroy();
    this.plot = new uPlot(options, [[], ...SERIES.map(() => [])], this.element);
    this.plot.over.append(this.scrubber);
  }

  /** `span` is the generation at the right edge. */
  show(plot: Plot, span: number, edits: readonly number[]): void {
    this.span = span;
    this.edits = edits;
    this.plot?.setData([plot.generation, ...SERIES.map(({ key }) => plot[key])]);
  }

  private markEdits({ ctx, bbox }: uPlot): void {
    const size = MARK_HEIGHT * devicePixelRatio;
    const places = new Set(this.edits.map((at) => Math.round(bbox.left + (at / this.span) * bbox.width)));
    if (places.size > 0) ctx.fillStyle = cssValue('--gold');
    for (const x of places) ctx.fill(new Path2D(`M${x - size * 0.7} 0h${size * 1.4}L${x} ${size}z`));
  }
}
