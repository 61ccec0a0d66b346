import { html, nothing, render } from 'lit-html';
import { ChartLine, Download } from 'lucide';
import { LIMITS } from '../../../formats/limits.ts';
import type { Frame } from '../../../session/frame.ts';
import { watch } from '../../../signals.ts';
import { button, element } from '../../widgets/controls.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { RangeInput } from '../../widgets/range-input.ts';
import { readWholeNumber } from '../../widgets/inputs.ts';
import { TypedField } from '../../widgets/typed-field.ts';
import type { App } from '../app.ts';
import type { Events } from '../events/offer.ts';
import { Chart, chartKey } from './chart.ts';
import { exportPlot } from './export-plot.ts';
import './timeline.css';

/** A young run is drawn on this much axis, and can be scrubbed forward along it. */
const SHORTEST_SPAN = 100;

/** The scrubber, drawn over the population plot. Enlarged, the plot has axes and a key. */
export function createTimeline(app: App, events: Events): HTMLElement {
  const { store } = app;
  const timeline = element('section', 'timeline');
  timeline.ariaLabel = 'Timeline';
  const seek = (generation: number): void => store.send({ type: 'seek', generation });
  const scrubber = new RangeInput('Generation', seek);
  scrubber.input.className = 'scrubber';
  const overPlot = element('div');
  const chart = new Chart(overPlot);
  const redraw = (): void => {
    if (store.frame) draw(store.frame);
  };
  const goTo = new TypedField(
    'Go to generation',
    (text) => seek(readWholeNumber(text, 'Go to generation', { min: 0, max: LIMITS.steps })),
    'numeric',
    scrubber.input,
  );
  goTo.input.placeholder = 'Go to…';

  let enlarged = false;
  const toggleSize = (): void => {
    enlarged = timeline.classList.toggle('enlarged');
    chart.build(enlarged);
    redraw();
  };
  const look = 'quiet icon-only';
  const exportStatistics = (): void => void exportPlot(store).catch(notifyOfError);

  const draw = (frame: Frame): void => {
    const span = Math.max(frame.end, frame.seeking?.to ?? 0, SHORTEST_SPAN);
    const edits = store.log.edits.slice(1).map(({ generation }) => generation);
    scrubber.show(store.asked.generation, span);
    chart.show(frame, span, edits);
    render(html`${events.lanes(span)}${scrubber.input}`, overPlot);
    render(
      html`<div class="timeline-head">
          ${enlarged ? button({ label: 'Export the plot as CSV', icon: Download, look, run: exportStatistics }) : nothing}
          ${goTo.input} ${events.button()}
          ${button({ label: 'Enlarge the plot', icon: ChartLine, look, pressed: enlarged, run: toggleSize })}
        </div>
        <div class="track">
          <span class="track-note" ?hidden=${frame.end > 0}>Play, then drag here to rewind</span>
          ${chart.element}
        </div>
        ${events.view()} ${enlarged ? chartKey(frame) : nothing}`,
      timeline,
    );
  };
  watch(redraw);
  return timeline;
}
