import { html, nothing, type TemplateResult } from 'lit-html';
import { ChartLine, Download, SkipBack } from 'lucide';
import { LIMITS } from '../../../formats/limits.ts';
import { computed, signal, together, watch } from '../../../signals.ts';
import { button, element } from '../../widgets/controls.ts';
import { numberBox, slider } from '../../widgets/inputs.ts';
import { liveView, showIn, whileShown } from '../../widgets/live-view.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import type { App } from '../app.ts';
import type { Events } from '../events/offer.ts';
import { exportPlot } from './export-plot.ts';
import { plotKey, PopulationPlot } from './population-plot.ts';
import './timeline.css';

/** A young run is drawn on this much axis, and can be scrubbed forward along it. */
const SHORTEST_SPAN = 100;

/** What the timeline tells its page. */
interface TimelineHost {
  /** After a press or a key in it. */
  touched(): void;
  enlarged(): void;
}

/** The scrubber, drawn over the population plot. Enlarged, the plot has axes and a key. */
export function createTimeline(app: App, events: Events, host: TimelineHost): TemplateResult {
  const { store } = app;
  const timeline = element('section', 'timeline', { ariaLabel: 'Timeline' });
  // Not sooner, since a timeline that unfolds would change its scale under the finger.
  for (const type of ['pointerup', 'keyup']) timeline.addEventListener(type, () => host.touched());
  const plot = new PopulationPlot();
  const isEnlarged = signal(false);
  const toggleSize = (): void => {
    isEnlarged.value = !isEnlarged.value;
    if (isEnlarged.value) host.enlarged();
  };
  // Unlike `store.frame`, this does not tell of a command that has only been sent.
  const frame = computed(() => store.frame);
  const log = computed(() => store.log);
  const span = computed(() => Math.max(frame.value?.end ?? 0, frame.value?.seeking?.to ?? 0, SHORTEST_SPAN));
  const seek = (generation: number): void => store.send({ type: 'seek', generation });

  const fillPlot = (): void => {
    const edits = log.value.edits.slice(1).map(({ generation }) => generation);
    if (frame.value) plot.show(frame.value, span.value, edits, isEnlarged.value);
  };
  const scrubber = (): TemplateResult =>
    html`${events.lanes(span.value)}
    ${slider({ label: 'Generation', look: 'scrubber', value: store.asked.generation, max: span.value, write: seek })}`;
  const keepPlot = whileShown(() => together(watch(fillPlot), showIn(plot.overlay, scrubber)));

  const goTo = numberBox({
    label: 'Go to generation',
    look: 'bare',
    placeholder: 'Go to…',
    min: 0,
    max: LIMITS.steps,
    write: seek,
    next: () => plot.overlay.querySelector('input'),
  });
  const look = 'quiet icon-only';
  const rewind = {
    label: 'Back to generation 0',
    icon: SkipBack,
    look,
    hint: 'Back to generation 0, keeping every edit (Home)',
    run: () => seek(0),
  };
  const exportCsv = (): void => void exportPlot(store).catch(notifyOfError);

  return liveView(timeline, () => {
    const enlarged = timeline.classList.toggle('enlarged', isEnlarged.value);
    if (!frame.value) return nothing;
    return html`<div class="timeline-head line">
        ${enlarged ? button({ label: 'Export the plot as CSV', icon: Download, look, run: exportCsv }) : nothing}
        ${goTo} ${button({ ...rewind, disabled: frame.value.generation === 0 })} ${events.button()}
        ${button({ label: 'Enlarge the plot', icon: ChartLine, look, pressed: enlarged, run: toggleSize })}
      </div>
      <div class="track">
        <span class="track-note" ?hidden=${frame.value.end > 0}>Play, then drag here to rewind</span>
        ${plot.element} ${keepPlot}
      </div>
      ${events.view()} ${enlarged ? plotKey(frame.value) : nothing}`;
  });
}
