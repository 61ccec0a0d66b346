import { html, render, svg, type TemplateResult } from 'lit-html';
import { Square, Telescope } from 'lucide';
import { compositionOf, DEFAULT_RULES, type Point, type Rules } from '../../../../systems/index.ts';
import { centerOf, spanOf } from '../../../lab/find/geometry.ts';
import { bestOfEachRoute } from '../../../lab/find/ranking.ts';
import { defaultSteps, planSearch, type Batch } from '../../../lab/find/search-plan.ts';
import { WHOLE } from '../../../lab/shard.ts';
import type { AtlasRequests } from '../../../storage/atlas-requests.ts';
import type { SearchRequest } from '../../../storage/kinds/atlas.ts';
import { rulesText } from '../../../text/composition.ts';
import { counted } from '../../../text/names.ts';
import type { Exhibit } from '../../../workers/lab-jobs.ts';
import type { App } from '../../panels/app.ts';
import { button, element } from '../../widgets/controls.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import './finder.css';
import { TaskPool } from './task-pool.ts';
import { onNextFrame, progressView } from './progress.ts';

/** A fever and its break last one round of the compasses, so a body sits out the same headings each time. */
const DRIFTING_RULES: Rules = { ...DEFAULT_RULES, duration: 19, break: 5, interval: 3 };
const STARTS = 5000;
const SHOWN = 12;

/** Searches small starts for orbiters and drifters, and shows the best of each route. */
export function createFinder(app: App, requests: AtlasRequests): HTMLElement {
  const section = element('section', 'finder stack');
  section.setAttribute('aria-labelledby', 'finder-title');
  let work: TaskPool<Batch, { ids: string[]; best: Exhibit[] }> | null = null;
  let request = requests.readSearch();
  let best: Exhibit[] = [];
  const found = new Set<string>();

  const search = (asked: SearchRequest): void => {
    const plan = {
      ...asked,
      ...compositionOf(asked),
      starts: STARTS,
      steps: defaultSteps(asked.rules),
      shard: WHOLE,
    };
    try {
      work = new TaskPool(planSearch(plan), {
        ask: (lab, batch) => lab.search(plan, batch, SHOWN),
        take: (result) => {
          for (const id of result.ids) found.add(id);
          best = bestOfEachRoute([...best, ...result.best], SHOWN);
        },
        changed: onNextFrame(show),
      });
      [request, best] = [asked, []];
      requests.writeSearch(asked);
      found.clear();
      section.classList.add('searched');
    } catch (error) {
      notifyOfError(error);
    }
  };

  const searchNewStarts = (): void => {
    const isOwn = section.querySelector('select')?.value === 'sandbox';
    search({
      ...compositionOf(isOwn ? app.store.asked : { rules: DRIFTING_RULES }),
      seed: (request?.seed ?? 0) + 1,
    });
    show();
    section.scrollIntoView();
  };

  const outcome = (): string => {
    if (!work || !request) return '';
    const count = found.size === 0 ? 'Nothing found' : counted(found.size, 'find');
    const shown = found.size > best.length ? ` Here are the best ${best.length} with different paths.` : '';
    return `${work.state === 'stopped' ? 'Stopped. ' : ''}${count} under ${rulesText(request)}.${shown}`;
  };

  function show(): void {
    const control =
      work?.state === 'working'
        ? { label: 'Stop searching', icon: Square, run: () => work?.stop() }
        : { label: 'Search', icon: Telescope, run: searchNewStarts };
    render(
      html`<div class="section-head row">
          <div>
            <h2 id="finder-title">Find things that travel</h2>
            <p class="muted">
              Tries ${counted(STARTS, 'small start')}, and keeps those proved to orbit or drift forever.
            </p>
          </div>
          <div class="row">
            <select class="field" aria-label="Rules to search under">
              <option>Rules rich in drifters</option>
              <option value="sandbox">My rules</option>
            </select>
            ${button(control)}
          </div>
        </div>
        <div class="row">${progressView(work, 'Starts tried', outcome())}</div>
        <div class="exhibits cards">${best.map((exhibit) => exhibitView(app, exhibit))}</div>`,
      section,
    );
  }

  if (request) search(request);
  show();
  return section;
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
