import { html, nothing, type TemplateResult } from 'lit-html';
import { Telescope } from 'lucide';
import { compositionOf, DEFAULT_RULES, type Rules } from '../../../../systems/index.ts';
import { writtenComposition, type WrittenComposition } from '../../../formats/scenario.ts';
import type { PackedFind } from '../../../lab/find/listing.ts';
import { defaultSteps, planSearch, type Batch } from '../../../lab/find/search-plan.ts';
import { WHOLE } from '../../../lab/shard.ts';
import { afterRedraw, computed, onChange, signal, steady, untracked, watch } from '../../../signals.ts';
import type { AtlasRequests } from '../../../storage/atlas-requests.ts';
import { addFinds, findListIn, forgetSearches, listIdOf } from '../../../storage/find-lists.ts';
import type { SearchRequest } from '../../../storage/kinds/atlas.ts';
import { FINDS, type FindList } from '../../../storage/kinds/finds.ts';
import { rulesText } from '../../../text/composition.ts';
import { counted, numeral } from '../../../text/names.ts';
import { documents } from '../../browser-storage.ts';
import type { App } from '../../panels/app.ts';
import { wantedFinds } from '../../panels/runs/shelves.ts';
import { button, element } from '../../widgets/controls.ts';
import { listBox } from '../../widgets/inputs.ts';
import { liveView, whileShown } from '../../widgets/live-view.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import { progressView } from '../../widgets/progress.ts';
import { createFindList } from './find-list.ts';
import './finder.css';
import { TaskPool } from './task-pool.ts';
import { reveal } from '../../widgets/reveal.ts';

/** Under these, a fever and its break last one full turn of a compass. A body then misses the same headings every time, and drifts. */
const DRIFTING_RULES: Rules = { ...DEFAULT_RULES, duration: 19, break: 5, interval: 3 };
const STARTS = 5000;
/** Every tab holds every list, so a longer one takes no further search. */
const MOST_FINDS = 10_000;

/** `sandbox` follows the sandbox's rules as they change. */
type Choice = WrittenComposition | 'sandbox';

/** Searches small starts for orbiters and drifters, and adds them to their rulebook's list. */
export function createFinder(app: App, requests: AtlasRequests): TemplateResult {
  const section = element('section', 'finder stack');
  section.setAttribute('aria-labelledby', 'finder-title');
  const unfinished = requests.readSearch();
  const choice = signal<Choice>(
    unfinished ?? documents.list(FINDS).at(0)?.value ?? { rules: DRIFTING_RULES },
  );
  const composition = steady(() =>
    writtenComposition(choice.value === 'sandbox' ? app.store.asked : choice.value),
  );
  const list = computed(() => findListIn(documents, composition.value));
  const listView = createFindList(app, list);
  const search = signal<{ request: SearchRequest; work: TaskPool<Batch, PackedFind[]> } | null>(null);

  const start = (request: SearchRequest): void => {
    const plan = {
      ...request,
      ...compositionOf(request),
      starts: STARTS,
      steps: defaultSteps(request.rules),
      shard: WHOLE,
    };
    try {
      const work = new TaskPool(planSearch(plan), (lab, batch) => lab.search(plan, batch));
      requests.writeSearch(request);
      search.value = { request, work };
      section.classList.add('searched');
    } catch (error) {
      notifyOfError(error);
    }
  };
  const searchNewStarts = (): void => {
    if (list.value.finds.length >= MOST_FINDS)
      return notify(
        `This list is full, with ${numeral(MOST_FINDS)} finds or more. The command line's find can go further.`,
      );
    start({ ...composition.value, seed: list.value.searches + 1 });
    afterRedraw(() => reveal(section, 'start'));
  };
  onChange(
    () =>
      search.value && {
        ...search.value,
        results: search.value.work.results.value,
        state: search.value.work.state.value,
      },
    (now) => {
      if (now?.results.length) addFinds(documents, now.request, now.results.flat());
      if (now?.state !== 'working') forgetSearches(documents).catch(notifyOfError);
    },
  );
  const followMyRuns = whileShown(() =>
    watch(() => {
      const wanted = wantedFinds.value;
      if (!wanted) return;
      untracked(() => {
        [choice.value, wantedFinds.value] = [wanted, null];
        afterRedraw(() => reveal(section, 'start'));
      });
    }),
  );

  if (unfinished) start(unfinished);
  return liveView(section, () => {
    const work = search.value?.work;
    const isWorking = work?.state.value === 'working';
    const label = list.value.searches > 0 ? 'Search more' : 'Search';
    const control = { label, icon: Telescope, disabled: isWorking, run: searchNewStarts };
    const wasStopped =
      work?.state.value === 'stopped' && listIdOf(search.value!.request) === listIdOf(list.value);
    const outcome = `${wasStopped ? 'Stopped. ' : ''}${outcomeOf(list.value)}`;
    return html`${followMyRuns}
      <div class="section-head row">
        <div>
          <h2 id="finder-title">Find things that travel</h2>
          <p class="muted">
            Each search tries ${counted(STARTS, 'small start')}, and keeps those proved to orbit or drift
            forever.
          </p>
        </div>
        <div class="row">${rulesBox(choice.value, (next) => (choice.value = next))} ${button(control)}</div>
      </div>
      <div class="row">
        ${isWorking ? searchingView(work) : nothing}
        <span class="help" role="status">${isWorking ? '' : outcome}</span>
      </div>
      ${listView()}`;
  });
}

function searchingView(pool: TaskPool<Batch, PackedFind[]>): TemplateResult {
  const share = pool.results.value.length / pool.tasks.length;
  return html`${progressView({ text: 'Searching', share, stop: () => pool.stop() })}${pool.work}`;
}

/** The two usual choices, and every rulebook that has a list. */
function rulesBox(chosen: Choice, choose: (choice: Choice) => void): TemplateResult {
  const keyOf = (choice: Choice): string => (choice === 'sandbox' ? choice : listIdOf(choice));
  const listed = documents.list(FINDS).map(({ value }) => value);
  const choices = new Map<string, readonly [Choice, string]>();
  for (const entry of [
    [{ rules: DRIFTING_RULES }, 'Rules rich in drifters'] as const,
    ['sandbox', 'My rules'] as const,
    ...[...listed, ...(chosen === 'sandbox' ? [] : [chosen])].map((one) => [one, rulesText(one)] as const),
  ])
    if (!choices.has(keyOf(entry[0]))) choices.set(keyOf(entry[0]), entry);
  return listBox({
    label: 'Rules to search under',
    look: 'bare',
    options: Array.from(choices, ([key, [, text]]) => [key, text] as const),
    value: keyOf(chosen),
    write: (key) => choose(choices.get(key)![0]),
  });
}

function outcomeOf(list: FindList): string {
  const { finds, searches } = list;
  if (searches === 0) return '';
  const found = `${finds.length === 0 ? 'Nothing found' : counted(finds.length, 'find')} under ${rulesText(list)}`;
  const fresh = finds.filter(({ search }) => search === searches).length;
  return searches === 1 ? `${found}.` : `${found}. ${numeral(fresh)} new in search ${numeral(searches)}.`;
}
