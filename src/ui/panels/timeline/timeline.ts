import { html, render, svg, type TemplateResult } from 'lit-html';
import { Download } from 'lucide';
import { LIMITS } from '../../../formats/limits.ts';
import type { Frame } from '../../../session/frame.ts';
import { plotPointOf } from '../../../session/plot.ts';
import { numeral } from '../../../text/names.ts';
import { button, element } from '../../widgets/controls.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { RangeInput } from '../../widgets/range-input.ts';
import { readWholeNumber, TypedField } from '../../widgets/typed-field.ts';
import type { Store } from '../../store.ts';
import { Chart, SERIES } from './chart.ts';
import { exportPlot } from './export-plot.ts';
import './timeline.css';

/** A young run is drawn on this much axis, and can be scrubbed forward along it. */
const SHORTEST_SPAN = 100;

/** The scrubber, drawn over the population plot. */
export function createTimeline(store: Store): HTMLElement {
  const timeline = element('section', 'timeline');
  timeline.ariaLabel = 'Timeline';
  const chartHost = element('div', 'chart');
  const chart = new Chart(chartHost);
  const seek = (generation: number): void => store.send({ type: 'seek', generation });

  const scrubber = new RangeInput('Generation', seek);
  scrubber.input.className = 'scrubber';
  const limits = { min: 0, max: LIMITS.steps };
  const goTo = new TypedField(
    'Go to generation',
    (text) => seek(readWholeNumber(text, 'Go to generation', limits)),
    'numeric',
    scrubber.input,
  );
  goTo.input.placeholder = 'Go to…';

  const exportStatistics = (): void => void exportPlot(store).catch(notifyOfError);

  store.subscribeThrottled((frame) => {
    const span = Math.max(frame.end, frame.seeking?.to ?? 0, SHORTEST_SPAN);
    scrubber.show(store.asked.generation, span);
    chart.show(
      frame.plot,
      span,
      store.log.edits.slice(1).map(({ generation }) => generation),
    );
    render(
      html`<div class="timeline-head">
          <ul class="series">
            ${SERIES.map((series) => seriesKey(series, frame))}
          </ul>
          ${goTo.input}
          ${button({ label: 'Export the plot as CSV', icon: Download, look: 'quiet icon-only', run: exportStatistics })}
        </div>
        <div class="track">
          ${chartHost}
          <span class="track-note help" ?hidden=${frame.end > 0}>Play, then drag here to rewind</span>
          <span class="track-end help" aria-hidden="true">${numeral(span)}</span>
          ${scrubber.input}
        </div>`,
      timeline,
    );
  });
  return timeline;
}

function seriesKey({ key, color, dash }: (typeof SERIES)[number], { statistics }: Frame): TemplateResult {
  const point = plotPointOf(statistics);
  const value = key === 'moving' ? `${Math.round(point.moving * 100)}%` : numeral(point[key]);
  const line = svg`<path d="M0 4H14" stroke="var(${color})" stroke-width="2" stroke-dasharray=${dash.join(' ') || 'none'} />`;
  return html`<li><svg width="14" height="8" aria-hidden="true">${line}</svg>${key} <b>${value}</b></li>`;
}
