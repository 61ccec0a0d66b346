import { html, nothing, type TemplateResult } from 'lit-html';
import { RotateCw, Square } from 'lucide';
import { overview } from '../../../lab/sweep/atlas.ts';
import { curveOf } from '../../../charts/curves.ts';
import { axisLabel, fixedText, headerLabel } from '../../../lab/sweep/labels.ts';
import {
  drawnOf,
  fitsTiles,
  isRequestLink,
  readRequestLink,
  type Drawn,
  type Look,
  type Request,
} from '../../../lab/sweep/request.ts';
import { measuresIn, scenarioOfRun, type Sweep } from '../../../lab/sweep/sweep.ts';
import { shadingOf } from '../../../charts/tiles.ts';
import { styleOfTrace } from '../../../render/illustration/of-chart.ts';
import { computed, signal, untracked, watch } from '../../../signals.ts';
import { AtlasRequests, type MapRequest } from '../../../storage/atlas-requests.ts';
import { counted, numeral } from '../../../text/names.ts';
import { namedScenario, type App, type Page } from '../../panels/app.ts';
import { documents } from '../../browser-storage.ts';
import { button, element } from '../../widgets/controls.ts';
import { choice, listBox } from '../../widgets/inputs.ts';
import { liveView, whileShown } from '../../widgets/live-view.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import { currentPage, goTo, placeInAddress } from '../route.ts';
import './atlas.css';
import { createChartView } from './chart-view.ts';
import { designForm, designOf } from './design-form.ts';
import { createDetails } from './details.ts';
import { createFinder } from './finder.ts';
import { mapLegend, mapView } from './map-view.ts';
import { Pointing } from './pointing.ts';
import { shareMap } from './share.ts';
import { SOURCES, type Source } from './sources.ts';
import { SweepMap } from './sweep-map.ts';
import { reveal } from '../../widgets/reveal.ts';

const FROM_A_LINK = 'From a link';

/** The last map or curve, or else the overview, starts as soon as the page is shown. */
export function createAtlasPage(app: App): Page {
  const requests = new AtlasRequests(documents);
  const request = signal<MapRequest>(
    requests.readMap() ?? { sweep: overview(), source: SOURCES[0].label, isCustom: false },
  );
  // Apart from the request, so that another look plays nothing again.
  const sweep = computed(() => request.value.sweep);
  const map = computed(() => new SweepMap(sweep.value));
  const drawn = computed(() => drawnOf(request.value));
  const design = signal(designOf(sweep.value));
  const host = element('div', 'atlas');
  const pointing = new Pointing();
  const finder = createFinder(app, requests);

  const show = (next: MapRequest): void => {
    request.value = next;
    pointing.pick(null);
  };
  const keepAndShow = (next: MapRequest): void => {
    requests.writeMap(next);
    show(next);
  };
  const begin = (source: string, ask: () => Request): void => {
    try {
      keepAndShow({ ...ask(), source, isCustom: false });
      design.value = designOf(sweep.value);
    } catch (error) {
      notifyOfError(error);
    }
  };
  const startFrom = (source: Source): void => begin(source.label, () => source.request(app.store.asked));
  const restyle = (look: Look): void => {
    request.value = { ...request.value, ...look };
    requests.writeLook(request.value);
    if ('isCurve' in look) pointing.pick(null);
  };
  // After `#atlas/` stands a link, or the id of a ready-made curve or a stored map. It then leaves the address,
  // since what is on show may change.
  const open = (place: string): void => {
    goTo('atlas', '', 'replace');
    if (isRequestLink(place)) return begin(FROM_A_LINK, () => readRequestLink(place));
    const readyMade = SOURCES.find(({ id }) => id === place);
    if (readyMade) return startFrom(readyMade);
    const stored = requests.readMap(place);
    if (!stored) return notify('That map is not in this browser, or can no longer be drawn.');
    show(stored);
    design.value = designOf(stored.sweep);
  };
  const followAddress = whileShown(() =>
    watch(() => {
      const place = currentPage.value === 'atlas' && placeInAddress();
      if (place) untracked(() => open(place));
    }),
  );
  const play = (index: number): void => {
    const scenario = namedScenario(scenarioOfRun(sweep.value, index), 'From the Atlas');
    app.open({ scenario }, { label: 'opening a run from the Atlas', play: true, view: viewFor(sweep.value) });
  };
  const share = (): void => shareMap(map.value, request.value);
  const details = createDetails(map, pointing, play);
  const curve = createChartView({
    name: 'Curve',
    chart: () =>
      curveOf(sweep.value, drawnOf({ ...request.value, isCurve: true }).measure!, map.value.cells.value),
    seeds: () => sweep.value.seeds,
    pointing,
    play,
  });

  const sheet = (): TemplateResult => {
    const { isCurve, measure } = drawn.value;
    const shading = isCurve ? null : shadingOf(sweep.value, measure, map.value.cells.value);
    const legend = shading ? mapLegend(shading) : linesLegend(sweep.value);
    return html`${shading ? mapView(map.value, shading, pointing, play) : curve}
      ${legend && html`<div class="map-legend row" role="group" aria-label="Legend">${legend}</div>`}
      <div class="map-foot row">
        ${lookControls(sweep.value, drawn.value, restyle)}
        <div class="map-work row">
          ${workControls(map.value, () => show({ ...request.value, sweep: { ...sweep.value } }))}
        </div>
      </div>`;
  };

  const page = (): TemplateResult => {
    const asked = request.value;
    const began = asked.isCustom ? undefined : SOURCES.find(({ label }) => label === asked.source);
    const sourceButton = (source: Source): TemplateResult =>
      button({ ...source, pressed: source === began, run: () => startFrom(source) });
    const showCustom = (next: Sweep): void => {
      keepAndShow({ ...asked, sweep: next, isCurve: drawn.value.isCurve, isCustom: true });
      // On a phone the form is below what it draws.
      reveal(host.querySelector('.sheet'));
    };
    return html`<section class="survey" aria-labelledby="atlas-title">
        <div class="section-head row">
          <h2 id="atlas-title">Atlas of the rules</h2>
          <div class="sources row" role="group" aria-label="Start from">${SOURCES.map(sourceButton)}</div>
        </div>
        ${designForm(design, drawn.value.isCurve, showCustom)}
        <div class="sheet card">${sheet()}</div>
        <div class="details card stack">${details(drawn.value, began)}</div>
        <p class="fixed help">Every run has ${fixedText(asked.sweep)}.</p>
      </section>
      ${finder}`;
  };
  return { view: html`${followAddress}${liveView(host, page)}`, share };
}

/** Where fevers are counted, they show how far an outbreak went, even after it is over. */
function viewFor(sweep: Sweep): { speed: number; colors?: 'field'; field?: string } {
  const counts = measuresIn(sweep).some(({ name }) => name === 'meanFevers');
  return counts ? { speed: 12, colors: 'field', field: 'fevers' } : { speed: 30 };
}

function lookControls(
  sweep: Sweep,
  { isCurve, measure }: Drawn,
  restyle: (look: Look) => void,
): TemplateResult {
  const measures = measuresIn(sweep).map(({ name, label }) => [name, label] as const);
  return html`${listBox<string>({
    label: isCurve ? 'Plot' : 'Color by',
    look: 'row muted',
    options: isCurve ? measures : [['', 'How it ends'], ...measures],
    value: measure?.name ?? '',
    write: (name) => restyle({ measure: name }),
  })}
  ${
    fitsTiles(sweep)
      ? choice({
          label: 'Draw as',
          options: [
            [false, 'Tiles'],
            [true, 'Lines'],
          ],
          value: isCurve,
          write: (isOn) => restyle({ isCurve: isOn }),
        })
      : nothing
  }`;
}

function linesLegend({ base, axes }: Sweep): TemplateResult | null {
  if (axes.length < 2) return null;
  const [{ name, values }] = axes;
  return html`<b>${axisLabel(base, name)}</b>${values.map((value, at) => {
      const { color, dash } = styleOfTrace(at);
      return html`<span class="key" style="--tone: ${color}"
        >${headerLabel(base, name, value)}${dash && ', dashed'}</span
      >`;
    })}`;
}

function workControls({ work }: SweepMap, drawAgain: () => void): TemplateResult {
  const [state, done] = [work.state.value, work.results.value.length];
  const runs = counted(work.tasks.length, 'run');
  const isWorking = state === 'working';
  const control = isWorking
    ? { label: 'Cancel', icon: Square, run: () => work.stop() }
    : { label: 'Draw again', icon: RotateCw, look: 'quiet icon-only', run: drawAgain };
  const bar = html`<progress aria-label="Runs played" max=${work.tasks.length} .value=${done}></progress>`;
  const outcome = state === 'finished' ? runs : `Stopped at ${numeral(done)} of ${runs}`;
  return html`${isWorking ? [bar, work.work] : nothing}
    <span class="help" role="status">${isWorking ? '' : outcome}</span>
    ${button({ look: 'quiet', ...control })}`;
}
