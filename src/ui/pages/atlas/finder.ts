import { html, svg, type TemplateResult } from 'lit-html';
import { Square, Telescope } from 'lucide';
import { compositionOf, DEFAULT_RULES, type Point, type Rules } from '../../../../systems/index.ts';
import { centerOf, spanOf } from '../../../lab/find/geometry.ts';
import { bestOfEachRoute } from '../../../lab/find/ranking.ts';
import { defaultSteps, planSearch, type Batch } from '../../../lab/find/search-plan.ts';
import { WHOLE } from '../../../lab/shard.ts';
import { afterRedraw, signal } from '../../../signals.ts';
import type { AtlasRequests } from '../../../storage/atlas-requests.ts';
import type { SearchRequest } from '../../../storage/kinds/atlas.ts';
import { rulesText } from '../../../text/composition.ts';
import { counted } from '../../../text/names.ts';
import type { Exhibit } from '../../../workers/lab-jobs.ts';
import type { App } from '../../panels/app.ts';
import { button, element } from '../../widgets/controls.ts';
import { boundTo, listBox } from '../../widgets/inputs.ts';
import { liveView } from '../../widgets/live-view.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import './finder.css';
import { TaskPool } from './task-pool.ts';

/** Under these, a fever and its break last one full turn of a compass. A body then misses the same headings every time, and drifts. */
const DRIFTING_RULES: Rules = { ...DEFAULT_RULES, duration: 19, break: 5, interval: 3 };
const STARTS = 5000;
const SHOWN = 12;

const RULES_TO_SEARCH = [
  ['drifting', 'Rules rich in drifters'],
  ['sandbox', 'My rules'],
] as const;

interface Search {
  readonly request: SearchRequest;
  readonly work: TaskPool<Batch, { ids: string[]; best: Exhibit[] }>;
}

/** Searches small starts for orbiters and drifters, and shows the best of each route. */
export function createFinder(app: App, requests: AtlasRequests): TemplateResult {
  const section = element('section', 'finder stack');
  section.setAttribute('aria-labelledby', 'finder-title');
  const search = signal<Search | null>(null);
  const rules = signal<'drifting' | 'sandbox'>('drifting');

  const start = (request: SearchRequest): void => {
    const plan = {
      ...request,
      ...compositionOf(request),
      starts: STARTS,
      steps: defaultSteps(request.rules),
      shard: WHOLE,
    };
    try {
      search.value = {
        request,
        work: new TaskPool(planSearch(plan), (lab, batch) => lab.search(plan, batch, SHOWN)),
      };
      requests.writeSearch(request);
      section.classList.add('searched');
    } catch (error) {
      notifyOfError(error);
    }
  };
  const searchNewStarts = (): void => {
    const composition = compositionOf(
      rules.value === 'sandbox' ? app.store.asked : { rules: DRIFTING_RULES },
    );
    start({ ...composition, seed: (search.value?.request.seed ?? 0) + 1 });
    afterRedraw(() => section.scrollIntoView());
  };

  const last = requests.readSearch();
  if (last) start(last);
  return liveView(section, () => {
    const work = search.value?.work;
    const best = bestOfEachRoute(work?.results.value.flatMap((result) => result.best) ?? [], SHOWN);
    const control =
      work?.state.value === 'working'
        ? { label: 'Stop searching', icon: Square, run: () => work.stop() }
        : { label: 'Search', icon: Telescope, run: searchNewStarts };
    return html`<div class="section-head row">
        <div>
          <h2 id="finder-title">Find things that travel</h2>
          <p class="muted">
            Tries ${counted(STARTS, 'small start')}, and keeps those proved to orbit or drift forever.
          </p>
        </div>
        <div class="row">
          ${listBox({ label: 'Rules to search under', look: 'bare', options: RULES_TO_SEARCH, ...boundTo(rules) })}
          ${button(control)}
        </div>
      </div>
      <div class="row">
        ${search.value && work?.progress('Starts tried', outcomeOf(search.value, best.length))}
      </div>
      <div class="exhibits cards">${best.map((exhibit) => exhibitView(app, exhibit))}</div>`;
  });
}

function outcomeOf({ request, work }: Search, shown: number): string {
  const found = new Set(work.results.value.flatMap(({ ids }) => ids)).size;
  const count = found === 0 ? 'Nothing found' : counted(found, 'find');
  const remark = found > shown ? ` Here are the best ${shown} with different paths.` : '';
  return `${work.state.value === 'stopped' ? 'Stopped. ' : ''}${count} under ${rulesText(request)}.${remark}`;
}

function exhibitView(app: App, exhibit: Exhibit): TemplateResult {
  const { scenario, kind } = exhibit;
  const play = (): void =>
    app.open({ scenario }, { label: 'opening a find', play: true, view: { speed: 15 } });
  return html`<button type="button" class="exhibit card" @click=${play}>
    ${pathView(exhibit)}
    <strong>${kind === 'drifts' ? 'Drifter' : 'Orbiter'}</strong>
    <span class="help">${scenario.description}</span>
  </button>`;
}

/** The organisms, and the path of their center: a drifter's for three periods. */
function pathView({ organisms, path, kind, dx, dy }: Exhibit): TemplateResult {
  const [startX, startY] = centerOf(organisms);
  const laps = kind === 'drifts' ? [0, 1, 2] : [0];
  const trail = laps.flatMap((lap) =>
    path.map(([x, y]): Point => [startX + x + lap * dx, startY + y + lap * dy]),
  );
  const everything = [...trail, ...organisms.map(({ x, y }): Point => [x, y])];
  const [[left, width], [top, height]] = [spanOf(everything, 0), spanOf(everything, 1)];
  const side = Math.max(width, height, 12) + 4;
  return html`<svg
    viewBox="${left + (width - side) / 2} ${top + (height - side) / 2} ${side} ${side}"
    aria-hidden="true"
  >
    <polyline points=${trail.join(' ')} />
    ${organisms.map(({ x, y }) => svg`<rect x=${x - 0.45} y=${y - 0.45} width="0.9" height="0.9" rx="0.15" />`)}
  </svg>`;
}
