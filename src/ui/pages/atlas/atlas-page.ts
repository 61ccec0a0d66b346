import { html, render, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { Download, RotateCw, Square } from 'lucide';
import { overview } from '../../../lab/sweep/atlas.ts';
import { scenarioOfRun, type Sweep } from '../../../lab/sweep/sweep.ts';
import { AtlasRequests, type MapRequest } from '../../../storage/atlas-requests.ts';
import { counted, numeral } from '../../../text/names.ts';
import { namedScenario, type App, type Page } from '../../panels/app.ts';
import { documents } from '../../browser-storage.ts';
import { button, element } from '../../widgets/controls.ts';
import { download } from '../../widgets/download.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import { currentAddress, currentPage, goTo, placeInAddress } from '../route.ts';
import './atlas.css';
import { Chart, type PlayedRun } from './chart.ts';
import { designForm } from './design-form.ts';
import { detailsView } from './details.ts';
import { createFinder } from './finder.ts';
import { GAUGES, paintOf, type Gauge } from './gauges.ts';
import { fixedText } from './labels.ts';
import { mapView } from './map.ts';
import { onNextFrame, progressView } from './progress.ts';
import { SOURCES, type Source } from './sources.ts';

/** Opening the page is the one press: the last map, or else the overview, starts at once. */
export function createAtlasPage(app: App): Page {
  return new AtlasPage(app);
}

class AtlasPage implements Page {
  readonly element = element('div', 'atlas');
  readonly view = this.element;
  private readonly finder: HTMLElement;
  private readonly update = onNextFrame(() => this.render());
  private readonly requests = new AtlasRequests(documents);
  private request = this.requests.readMap() ?? {
    sweep: overview(),
    source: SOURCES[0].label,
    isCustom: false,
  };
  private chart = new Chart(this.request.sweep, this.update);
  /** What the form was filled in from. It is refilled only for a new source, so that it keeps the focus. */
  private suggested = this.chart.sweep;
  private gauge: Gauge | null = null;
  private selected: number | null = null;

  constructor(private readonly app: App) {
    this.finder = createFinder(app, this.requests);
    this.render();
    currentAddress.subscribe(() => this.followAddress());
  }

  /** My runs opens a map as `#atlas/ID`. The id then leaves the address, since the map on show may change. */
  private followAddress(): void {
    if (currentPage.value !== 'atlas' || !placeInAddress()) return;
    const request = this.requests.readMap(placeInAddress());
    goTo('atlas', '', 'replace');
    if (!request) return notify('That map is not in this browser, or can no longer be drawn.');
    this.suggested = request.sweep;
    this.draw(request);
  }

  private ask(request: MapRequest): void {
    this.requests.writeMap(request);
    this.draw(request);
  }

  private draw(request: MapRequest): void {
    this.request = request;
    this.chart.work.stop();
    this.chart = new Chart(request.sweep, this.update);
    this.selected = null;
    this.render();
  }

  private readonly select = (tile: number): void => {
    if (tile === this.selected) return;
    this.selected = tile;
    this.render();
  };

  private readonly play = ({ index }: PlayedRun): void => {
    const scenario = namedScenario(scenarioOfRun(this.chart.sweep, index), 'From the Atlas');
    this.app.open({ scenario }, { label: 'opening a run from the Atlas', play: true, view: { speed: 30 } });
  };

  private startFrom(source: Source): void {
    try {
      this.suggested = source.sweep(this.app.store.asked);
      this.ask({ sweep: this.suggested, source: source.label, isCustom: false });
    } catch (error) {
      notifyOfError(error);
    }
  }

  private render(): void {
    const { chart, selected, request } = this;
    const paint = paintOf(chart, this.gauge);
    const began = SOURCES.find(({ label }) => label === request.source);
    const sourceButton = (source: Source): TemplateResult =>
      button({
        ...source,
        pressed: source === began && !request.isCustom,
        run: () => this.startFrom(source),
      });
    const drawCustom = (sweep: Sweep): void => this.ask({ ...request, sweep, isCustom: true });
    render(
      html`<section class="survey" aria-labelledby="atlas-title">
          <div class="section-head row">
            <div>
              <h2 id="atlas-title">Atlas of the rules</h2>
              <p class="muted">Every tile has ${fixedText(chart.sweep)}.</p>
            </div>
            <div class="row" role="group" aria-label="Draw a map">${SOURCES.map(sourceButton)}</div>
          </div>
          <div class="sheet card">
            ${mapView(chart, paint, selected, { select: this.select, play: this.play })}
            <div class="map-foot row">
              ${this.gaugeChoice()}
              ${paint.legend && html`<div class="map-legend row" role="group" aria-label="Legend">${paint.legend}</div>`}
              <div class="map-work row">${this.workControls()}</div>
            </div>
          </div>
          <div class="aside stack">
            <div class="details card stack">${detailsView(chart, selected, this.play)}</div>
            <details class="card">
              <summary>Change the axes, seeds or Steps</summary>
              ${keyed(this.suggested, designForm(this.suggested, drawCustom, began?.oneSeed))}
            </details>
          </div>
        </section>
        ${this.finder}`,
      this.element,
    );
  }

  private gaugeChoice(): TemplateResult {
    const choose = ({ target }: Event): void => {
      this.gauge = GAUGES.find(({ label }) => label === (target as HTMLSelectElement).value) ?? null;
      this.render();
    };
    return html`<label class="row muted">
      Color by
      <select class="field" @change=${choose}>
        <option>How it ends</option>
        ${GAUGES.map(({ label }) => html`<option value=${label}>${label}</option>`)}
      </select>
    </label>`;
  }

  private workControls(): TemplateResult {
    const { chart } = this;
    const { work } = chart;
    const runs = counted(work.tasks.length, 'run');
    const outcome = work.state === 'finished' ? runs : `Stopped at ${numeral(work.done)} of ${runs}`;
    const control =
      work.state === 'working'
        ? { label: 'Cancel', icon: Square, run: () => work.stop() }
        : {
            label: 'Draw again',
            icon: RotateCw,
            look: 'quiet icon-only',
            run: () => this.draw(this.request),
          };
    const save = (): void =>
      download('shared-fever-atlas.csv', new Blob([chart.csv()], { type: 'text/csv' }));
    return html`${progressView(work, 'Runs played', outcome)} ${button({ look: 'quiet', ...control })}
    ${button({ label: 'Export CSV', icon: Download, look: 'quiet', disabled: work.done === 0, run: save })}`;
  }
}
