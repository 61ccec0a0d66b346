import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Plot } from '../../../session/plot.ts';

/** Each line has a dash of its own, so that none is told by hue alone. */
export const SERIES = [
  { key: 'ordinary', color: '--lime', dash: [] },
  { key: 'infected', color: '--cyan', dash: [] },
  { key: 'recovering', color: '--amber', dash: [5, 2] },
  { key: 'moving', color: '--text', dash: [1, 3] },
] as const;

const MARK_HEIGHT = 6;

/** The population plot, edge to edge, so that it shares its axis with the scrubber laid over it. */
export class Chart {
  private readonly plot: uPlot;
  private span = 1;
  private edits: readonly number[] = [];

  constructor(host: HTMLElement) {
    const color = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(name);
    const series = SERIES.map(({ key, color: name, dash }): uPlot.Series => ({
      stroke: color(name),
      fill: key === 'infected' ? `${color(name)}2a` : undefined,
      dash: dash.map((length) => length * devicePixelRatio),
      width: 1.25,
      scale: key === 'moving' ? 'share' : 'count',
      points: { show: false },
    }));
    const options: uPlot.Options = {
      width: 1,
      height: 1,
      padding: [4, 0, 1, 0],
      legend: { show: false },
      cursor: { show: false },
      axes: [{ show: false }, { show: false }],
      scales: {
        x: { time: false, range: () => [0, this.span] },
        count: { range: (_plot, _min, max) => [0, Math.max(1, max)] },
        share: { range: [0, 1] },
      },
      series: [{}, ...series],
      hooks: { draw: [({ ctx }) => this.markEdits(ctx, color('--gold'))] },
    };
    this.plot = new uPlot(options, [[], ...SERIES.map(() => [])], host);
    new ResizeObserver(() => {
      if (host.clientWidth > 0) this.plot.setSize({ width: host.clientWidth, height: host.clientHeight });
    }).observe(host);
  }

  /** `span` is the generation at the right edge. */
  show(plot: Plot, span: number, edits: readonly number[]): void {
    this.span = span;
    this.edits = edits;
    this.plot.setData([plot.generation, ...SERIES.map(({ key }) => plot[key])]);
  }

  private markEdits(context: CanvasRenderingContext2D, color: string): void {
    const size = MARK_HEIGHT * devicePixelRatio;
    const places = new Set(
      this.edits.map((generation) => Math.round((generation / this.span) * context.canvas.width)),
    );
    context.fillStyle = color;
    for (const x of places) context.fill(new Path2D(`M${x - size * 0.7} 0h${size * 1.4}L${x} ${size}z`));
  }
}
