import { html, type TemplateResult } from 'lit-html';
import { Download, RotateCw, Square } from 'lucide';
import { overview } from '../../../lab/sweep/atlas.ts';
import { scenarioOfRun, type Sweep } from '../../../lab/sweep/sweep.ts';
import { computed, signal, untracked, watch } from '../../../signals.ts';
import { AtlasRequests, type MapRequest } from '../../../storage/atlas-requests.ts';
import { counted, numeral } from '../../../text/names.ts';
import { namedScenario, type App, type Page } from '../../panels/app.ts';
import { documents } from '../../browser-storage.ts';
import { button, element } from '../../widgets/controls.ts';
import { download } from '../../widgets/download.ts';
import { boundTo, listBox } from '../../widgets/inputs.ts';
import { liveView, whileShown } from '../../widgets/live-view.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import { currentPage, goTo, placeInAddress } from '../route.ts';
import './atlas.css';
import { designForm, designOf } from './design-form.ts';
import { detailsView } from './details.ts';
import { createFinder } from './finder.ts';
import { GAUGES, paintOf } from './gauges.ts';
import { fixedText } from './labels.ts';
import { mapView } from './map-view.ts';
import { SOURCES, type Source } from './sources.ts';
import { SweepMap, type PlayedRun } from './sweep-map.ts';

const BY_ENDING = 'How it ends';
const COLORINGS = [BY_ENDING, ...GAUGES.map(({ label }) => label)].map((label) => [label, label] as const);

/** The last map, or else the overview, starts as soon as the page is shown. */
export function createAtlasPage(app: App): Page {
  const requests = new AtlasRequests(documents);
  const request = signal(
    requests.readMap() ?? { sweep: overview(), source: SOURCES[0].label, isCustom: false },
  );
  const map = computed(() => new SweepMap(request.value.sweep));
  const design = signal(designOf(request.value.sweep));
  const coloring = signal(BY_ENDING);
  const selected = signal<number | null>(null);
  const finder = createFinder(app, requests);

  const show = (next: MapRequest): void => {
    request.value = next;
    selected.value = null;
  };
  const keepAndShow = (next: MapRequest): void => {
    requests.writeMap(next);
    show(next);
  };
  const startFrom = (source: Source): void => {
    try {
      const sweep = source.sweep(app.store.asked);
      keepAndShow({ sweep, source: source.label, isCustom: false });
      design.value = designOf(sweep);
    } catch (error) {
      notifyOfError(error);
    }
  };
  // My runs opens a map as `#atlas/ID`. The id then leaves the address, since the map on show may change.
  const openStored = (id: string): void => {
    const stored = requests.readMap(id);
    goTo('atlas', '', 'replace');
    if (!stored) return notify('That map is not in this browser, or can no longer be drawn.');
    show(stored);
    design.value = designOf(stored.sweep);
  };
  const followAddress = whileShown(() =>
    watch(() => {
      const id = currentPage.value === 'atlas' && placeInAddress();
      if (id) untracked(() => openStored(id));
    }),
  );
  const select = (tile: number): void => void (selected.value = tile);
  const play = ({ index }: PlayedRun): void => {
    const scenario = namedScenario(scenarioOfRun(map.value.sweep, index), 'From the Atlas');
    app.open({ scenario }, { label: 'opening a run from the Atlas', play: true, view: { speed: 30 } });
  };

  const page = (): TemplateResult => {
    const asked = request.value;
    const paint = paintOf(map.value, GAUGES.find(({ label }) => label === coloring.value) ?? null);
    const began = SOURCES.find(({ label }) => label === asked.source);
    const sourceButton = (source: Source): TemplateResult =>
      button({ ...source, pressed: source === began && !asked.isCustom, run: () => startFrom(source) });
    const showCustom = (sweep: Sweep): void => keepAndShow({ ...asked, sweep, isCustom: true });
    return html`<section class="survey" aria-labelledby="atlas-title">
        <div class="section-head row">
          <div>
            <h2 id="atlas-title">Atlas of the rules</h2>
            <p class="muted">Every tile has ${fixedText(asked.sweep)}.</p>
          </div>
          <div class="row" role="group" aria-label="Draw a map">${SOURCES.map(sourceButton)}</div>
        </div>
        <div class="sheet card">
          ${mapView(map.value, paint, selected.value, { select, play })}
          <div class="map-foot row">
            ${listBox({ label: 'Color by', look: 'row muted', options: COLORINGS, ...boundTo(coloring) })}
            ${paint.legend && html`<div class="map-legend row" role="group" aria-label="Legend">${paint.legend}</div>`}
            <div class="map-work row">${workControls(map.value, () => show({ ...asked }))}</div>
          </div>
        </div>
        <div class="aside stack">
          <div class="details card stack">${detailsView(map.value, selected.value, play)}</div>
          <details class="card">
            <summary>Change the axes, seeds or Steps</summary>
            ${designForm(design, showCustom, began?.oneSeed)}
          </details>
        </div>
      </section>
      ${finder}`;
  };
  return { view: html`${followAddress}${liveView(element('div', 'atlas'), page)}` };
}

function workControls(map: SweepMap, drawAgain: () => void): TemplateResult {
  const { work } = map;
  const [state, done] = [work.state.value, work.results.value.length];
  const runs = counted(work.tasks.length, 'run');
  const control =
    state === 'working'
      ? { label: 'Cancel', icon: Square, run: () => work.stop() }
      : { label: 'Draw again', icon: RotateCw, look: 'quiet icon-only', run: drawAgain };
  const save = (): void => download('shared-fever-atlas.csv', new Blob([map.csv()], { type: 'text/csv' }));
  return html`${work.progress('Runs played', state === 'finished' ? runs : `Stopped at ${numeral(done)} of ${runs}`)}
  ${button({ look: 'quiet', ...control })}
  ${button({ label: 'Export CSV', icon: Download, look: 'quiet', disabled: done === 0, run: save })}`;
}
