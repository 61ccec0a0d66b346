import { html, svg, type TemplateResult } from 'lit-html';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { FUTURE_COLORS } from '../../../render/palette.ts';
import type { Frame, FutureFrame, FutureName } from '../../../session/frame.ts';
import { plotPointOf, populationsOf } from '../../../session/plot.ts';
import { FUTURE_TITLES, numeral } from '../../../text/names.ts';
import { element } from '../../widgets/controls.ts';

/** Each line has a dash or a fill of its own, so that none is told by hue alone. */
const SERIES = [
  { key: 'ordinary', label: 'Life', color: '--lime', dash: [] },
  { key: 'infected', label: 'Infected', color: '--cyan', dash: [] },
  { key: 'recovering', label: 'On break', color: '--amber', dash: [5, 2] },
  { key: 'moving', label: 'Moving', color: '--text', dash: [1, 3] },
] as const;

/** A line of the plot, and its entry in the key. */
interface Line {
  readonly label: string;
  readonly color: string;
  readonly dash: readonly number[];
  readonly isFilled: boolean;
  /** Whether it is a share, which only the enlarged plot has an axis for, or else a count. */
  readonly isShare?: boolean;
  readonly values: (number | null)[];
  /** At the frame's generation. */
  readonly present: number | null;
}

const FLAG_HEIGHT = 6;
const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });
const PERCENT = new Intl.NumberFormat('en-US', { style: 'percent' });

/** A comparison plots the population of each future, and how many sites differ. */
function linesOf({ plot, statistics, population, comparison }: Frame, withShare: boolean): Line[] {
  if (!comparison) {
    const point = plotPointOf(statistics);
    return SERIES.filter(({ key }) => withShare || key !== 'moving').map(({ key, ...look }) => ({
      ...look,
      isFilled: key === 'infected',
      isShare: key === 'moving',
      values: plot[key],
      present: point[key],
    }));
  }
  const { other, difference, differences } = comparison;
  const alive = (future: FutureName, dash: number[], of: Pick<FutureFrame, 'plot' | 'population'>): Line => ({
    label: FUTURE_TITLES[future],
    color: FUTURE_COLORS[future],
    dash,
    isFilled: false,
    values: populationsOf(of.plot),
    present: of.population,
  });
  return [
    alive('this', [], { plot, population }),
    alive('other', [5, 2], other),
    {
      label: 'Sites that differ',
      color: '--muted',
      dash: [1, 3],
      isFilled: true,
      values: differences,
      present: difference,
    },
  ];
}

/** What each line is, and its value at the frame's generation. */
export function plotKey(frame: Frame, withShare = true): TemplateResult {
  const entries = linesOf(frame, withShare).map(({ label, color, dash, isShare, present }) => {
    const value = present === null ? '' : isShare ? PERCENT.format(present) : numeral(present);
    const stroke = color.startsWith('--') ? `var(${color})` : color;
    const line = svg`<path d="M0 4H14" stroke=${stroke} stroke-width="2" stroke-dasharray=${dash.join(' ') || 'none'} />`;
    return html`<li><svg width="14" height="8" aria-hidden="true">${line}</svg>${label} <b>${value}</b></li>`;
  });
  return html`<ul class="series">
    ${entries}
  </ul>`;
}

/** The run's populations over its generations, in a uPlot. */
export class PopulationPlot {
  readonly element = element('div', 'chart');
  /** Lies over the plotted area, so that what is put in it shares the axis. */
  readonly overlay = element('div');
  private plot?: uPlot;
  private enlarged = false;
  private lines: readonly Line[] = [];
  private span = 1;
  private edits: readonly number[] = [];

  /** It takes its colors and its font from `themed`. */
  constructor(
    private readonly themed: Element = document.documentElement,
    private readonly withShare = true,
  ) {
    new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      if (width > 0) this.plot?.setSize({ width, height });
    }).observe(this.element);
  }

  /** `span` is the generation at the right edge, and `edits` are the generations to flag. */
  show(frame: Frame, span: number, edits: readonly number[], enlarged: boolean): void {
    const lines = linesOf(frame, this.withShare);
    const needsBuilding = lines.length !== this.lines.length || enlarged !== this.enlarged;
    [this.lines, this.span, this.edits, this.enlarged] = [lines, span, edits, enlarged];
    if (needsBuilding) this.build();
    this.plot?.setData([frame.plot.generation, ...lines.map(({ values }) => values)]);
  }

  dispose(): void {
    this.plot?.destroy();
    this.plot = undefined;
  }

  private cssValue(name: string): string {
    return name.startsWith('--') ? getComputedStyle(this.themed).getPropertyValue(name) : name;
  }

  /** The small plot has no axes, and leaves out the share that moves. */
  private build(): void {
    const { enlarged } = this;
    const series = this.lines.map(({ color, dash, isFilled, isShare }): uPlot.Series => ({
      show: enlarged || !isShare,
      stroke: this.cssValue(color),
      fill: isFilled ? `${this.cssValue(color)}2a` : undefined,
      dash: dash.map((length) => length * devicePixelRatio),
      width: 1.25,
      scale: isShare ? 'share' : 'count',
      points: { show: false },
    }));
    const axis = (scale: string, side: number, size: number, format: Intl.NumberFormat): uPlot.Axis => ({
      show: enlarged && (scale !== 'share' || this.lines.some(({ isShare }) => isShare)),
      scale,
      side,
      size,
      stroke: this.cssValue('--soft'),
      font: `13px ${this.cssValue('--font')}`,
      grid: { show: scale !== 'share', stroke: this.cssValue('--line'), width: 1 },
      ticks: { show: false },
      values: (_plot, splits) => splits.map((value) => format.format(value)),
    });
    const options: uPlot.Options = {
      width: this.element.clientWidth || 1,
      height: this.element.clientHeight || 1,
      padding: enlarged ? [12, null, 0, 0] : [4, 6, 1, 6],
      legend: { show: false },
      cursor: { show: false },
      axes: [axis('x', 2, 26, COMPACT), axis('count', 3, 46, COMPACT), axis('share', 1, 46, PERCENT)],
      scales: {
        x: { time: false, range: () => [0, this.span] },
        count: { range: (_plot, _min, max) => [0, Math.max(10, max)] },
        share: { range: [0, 1] },
      },
      series: [{}, ...series],
      hooks: { draw: [(plot) => this.flagEdits(plot)] },
    };
    this.plot?.destroy();
    this.plot = new uPlot(options, [[], ...series.map(() => [])], this.element);
    this.plot.over.append(this.overlay);
    // A reset of the GPU wipes the canvas and its styles, which uPlot sets afresh only for a size.
    const { plot } = this;
    plot.ctx.canvas.oncontextrestored = () => plot.setSize(plot);
  }

  private flagEdits({ ctx, bbox }: uPlot): void {
    const size = FLAG_HEIGHT * devicePixelRatio;
    const places = new Set(this.edits.map((at) => Math.round(bbox.left + (at / this.span) * bbox.width)));
    if (places.size > 0) ctx.fillStyle = this.cssValue('--gold');
    for (const x of places) ctx.fill(new Path2D(`M${x - size * 0.7} 0h${size * 1.4}L${x} ${size}z`));
  }
}
