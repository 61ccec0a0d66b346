import { html, nothing, type TemplateResult } from 'lit-html';
import { X } from 'lucide';
import { compositionOf, type Composition, type Point } from '../../../../systems/index.ts';
import {
  FACETS,
  ORDERS,
  selected,
  unpacked,
  type Facet,
  type ListedFind,
  type Selection,
} from '../../../lab/find/listing.ts';
import { nounOf } from '../../../lab/identify/text.ts';
import { computed, onChange, signal, together, watchInTurn, type ReadonlySignal } from '../../../signals.ts';
import { listIdOf } from '../../../storage/find-lists.ts';
import type { FindList } from '../../../storage/kinds/finds.ts';
import { capitalized, counted, numeral } from '../../../text/names.ts';
import type { Exhibit } from '../../../workers/lab-jobs.ts';
import type { App } from '../../panels/app.ts';
import { button } from '../../widgets/controls.ts';
import { listBox, switchBox } from '../../widgets/inputs.ts';
import { whileShown } from '../../widgets/live-view.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { jobWorker } from '../../workers.ts';
import { CARDS_AT_A_TIME, objectCard } from './object-card.ts';

const FILTERS: readonly (readonly [Facet, label: string, text: (find: ListedFind) => string])[] = [
  ['kind', 'Kind', ({ kind }) => (kind === 'drifts' ? 'Drifters' : 'Orbiters')],
  [
    'speed',
    'Speed',
    ({ dx, dy, period }) =>
      dx || dy ? `${Math.max(Math.abs(dx), Math.abs(dy))} in ${numeral(period)}` : '0',
  ],
  ['period', 'Period', ({ period }) => numeral(period)],
  ['size', 'Size', ({ organisms }) => numeral(organisms.length)],
];
const STANDING: readonly Point[] = [[0, 0]];

/** One rulebook's finds, with the ways to sort and filter them. Call the result in a view. */
export function createFindList(app: App, list: ReadonlySignal<FindList>): () => TemplateResult {
  const selection = signal<Selection>({ order: 'Fastest', oneOfEachPath: true });
  const most = signal(CARDS_AT_A_TIME);
  const composition = computed(() => compositionOf(list.value));
  const all = computed(() =>
    list.value.finds.map((find) => ({
      ...unpacked(find, composition.value),
      isNew: find.search === list.value.searches,
    })),
  );
  const matching = computed(() => selected(all.value, selection.value));
  const shown = computed(() => matching.value.slice(0, most.value));
  const select = (next: Selection): void => {
    selection.value = next;
    most.value = CARDS_AT_A_TIME;
  };
  const clearFilters = (): void => {
    const { order, oneOfEachPath } = selection.value;
    select({ order, oneOfEachPath });
  };

  // A path is too long to store, so a worker plays each find that comes into view.
  const exhibits = signal<ReadonlyMap<string, Exhibit>>(new Map());
  const exhibit = async (finds: readonly ListedFind[], under: Composition): Promise<void> => {
    const missing = finds.filter(({ id }) => !exhibits.peek().has(id));
    if (missing.length === 0) return;
    const worker = jobWorker('lab');
    const made = await worker.call((lab) => lab.exhibit(missing, under)).finally(() => worker.end());
    exhibits.value = new Map([...exhibits.peek(), ...made]);
  };
  const work = whileShown(() =>
    together(
      watchInTurn(() => exhibit(shown.value, composition.value).catch(notifyOfError)),
      onChange(() => listIdOf(list.value), clearFilters),
    ),
  );

  const card = (find: ListedFind): TemplateResult => {
    const play = async (): Promise<void> => {
      await exhibit([find], composition.value);
      const { scenario } = exhibits.value.get(find.id)!;
      app.open({ scenario }, { label: 'opening a find', play: true, view: { speed: 15 } });
    };
    return objectCard({
      thing: find,
      composition: composition.value,
      title: capitalized(nounOf({ ...find, name: null })),
      badge: find.isNew ? 'New' : '',
      path: exhibits.value.get(find.id)?.path ?? STANDING,
      play: () => void play().catch(notifyOfError),
    });
  };
  const filters = (): TemplateResult => {
    const now = selection.value;
    const filter = ([facet, label, text]: (typeof FILTERS)[number]): TemplateResult => {
      const present = new Map(all.value.map((find) => [FACETS[facet](find), find]));
      const options = [...present]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([value, find]) => [value, text(find)] as const);
      const write = (value: string | number | undefined): void => select({ ...now, [facet]: value });
      return listBox({
        label,
        look: '',
        options: [[undefined, 'Any'], ...options],
        value: now[facet],
        write,
      });
    };
    const orders = (Object.keys(ORDERS) as Selection['order'][]).map((order) => [order, order] as const);
    return html`<div class="filters cards" role="group" aria-label="Sort and filter">
      ${listBox({ label: 'Sort', look: '', options: orders, value: now.order, write: (order) => select({ ...now, order }) })}
      ${FILTERS.map(filter)}
      ${switchBox({ label: 'One of each path', value: now.oneOfEachPath, write: (oneOfEachPath) => select({ ...now, oneOfEachPath }) })}
    </div>`;
  };

  return () => {
    const [count, total] = [matching.value.length, all.value.length];
    const showMore = (): void => void (most.value += CARDS_AT_A_TIME);
    const isUnfiltered = FILTERS.every(([facet]) => selection.value[facet] === undefined);
    const tally =
      count === 0
        ? 'No find fits these filters.'
        : `Showing ${numeral(shown.value.length)} of ${selection.value.oneOfEachPath ? counted(count, 'path') : counted(count, 'find')}.`;
    return html`${work}${
        total > 0
          ? html`${filters()}
              <div class="row apart">
                <p class="help">${tally}</p>
                ${button({ label: 'Clear filters', icon: X, look: 'quiet', disabled: isUnfiltered, run: clearFilters })}
              </div>`
          : nothing
      }
      <ul class="exhibits cards" aria-label="Finds">
        ${shown.value.map(card)}
      </ul>
      ${count > most.value ? button({ label: 'Show more', run: showMore }) : nothing}`;
  };
}
