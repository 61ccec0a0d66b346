/** A comparison in a stage's own box: the other future beside it or laid over it, with their labels. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { Columns2, Layers } from 'lucide';
import { FUTURE_COLORS } from '../../render/palette.ts';
import { frameOf, type Frame, type FutureName } from '../../session/frame.ts';
import { computed, together, watch } from '../../signals.ts';
import { changesOf, differenceText } from '../../text/futures.ts';
import { FUTURE_TITLES, numeral } from '../../text/names.ts';
import { button, element } from '../widgets/controls.ts';
import { liveView, whileShown } from '../widgets/live-view.ts';
import { StageView } from './stage-view.ts';
import type { Tool } from './tool.ts';
import { PAN } from './tools/index.ts';
import { INSPECT } from './tools/inspect.ts';
import './comparison.css';

const FUTURES = ['this', 'other'] as const;

export function createComparison(stage: StageView): () => TemplateResult {
  const { store, state, element: box } = stage;
  // The other future cannot be edited, so there every tool of the toolbar but Pan inspects.
  const tool = (): Tool => (state.isEditable.value && state.tool.value !== PAN ? INSPECT : state.tool.value);
  const other = new StageView(store, { ...stage.options, tool, future: 'other' });
  other.surface.classList.add('other-future');
  for (const each of [stage, other])
    each.surface.addEventListener('pointerdown', ({ button: pressed }) => {
      if (pressed === 0 && tool() !== PAN && store.frame?.comparison)
        store.inspected.value = each.state.future;
    });

  const log = computed(() => store.log);
  const changes = computed(() => changesOf(log.value));
  const labels = liveView(element('section', 'futures', { ariaLabel: 'Two futures' }), () => {
    const { frame } = store;
    if (!frame?.comparison) return nothing;
    const overlay = Boolean(store.view.overlay);
    const mode = (label: string, icon: typeof Layers, wanted: boolean): TemplateResult =>
      button({
        label,
        icon,
        look: 'quiet',
        pressed: overlay === wanted,
        run: () => store.setView({ overlay: wanted }),
      });
    return html`${FUTURES.map((future) => futureLabel(stage, frame, future, changes.value[future]))}
      <div class="futures-foot">
        <p>
          <b data-testid="difference">${differenceText(frame.comparison.difference)}</b>
          ${overlay ? html`<span>${swatch(FUTURE_COLORS.both)}Alive in both</span>` : nothing}
        </p>
        ${mode('Side by side', Columns2, false)} ${mode('Overlay', Layers, true)}
      </div>`;
  });
  const layout = whileShown(() =>
    together(
      watch(() => (box.dataset.futures = store.view.overlay ? 'overlay' : 'sides')),
      () => delete box.dataset.futures,
    ),
  );
  return () => html`${store.view.overlay ? nothing : other.field}${labels}${layout}`;
}

function futureLabel(stage: StageView, frame: Frame, future: FutureName, change: string): TemplateResult {
  const { overlay } = stage.store.view;
  const alive = overlay ? aliveOnlyIn(frame, future) : frameOf(frame, future).population;
  const title = FUTURE_TITLES[future];
  const keepButton = html`<button
    type="button"
    class="button"
    aria-label="Keep ${title.toLowerCase()}"
    title="Go on with this one alone. Undo and My runs keep the pair."
    @click=${() => keep(stage, future)}
  >
    Keep
  </button>`;
  return html`<div class="future-label ${future}" role="group" aria-label=${title}>
    <p class="future-name">
      <b>${swatch(FUTURE_COLORS[future])}${overlay ? `Only ${title.toLowerCase()}` : title}</b>
      <span ?hidden=${frame.comparison?.difference === null}>${numeral(alive)} alive</span>
    </p>
    <p class="future-change" title=${change}>${change}</p>
    ${stage.state.isEditable.value ? keepButton : nothing}
  </div>`;
}

function keep(stage: StageView, future: FutureName): void {
  const { store } = stage;
  const selected = store.frame?.comparison?.other.inspection;
  store.send({ type: 'keep', future });
  if (future === 'other' && selected) store.send({ type: 'select', point: [selected.x, selected.y] });
  // The button is about to go.
  stage.focus();
}

function aliveOnlyIn({ population, comparison }: Frame, future: FutureName): number {
  if (!comparison?.difference) return 0;
  const lead = population - comparison.other.population;
  return (comparison.difference + (future === 'this' ? lead : -lead)) / 2;
}

function swatch(color: string): TemplateResult {
  return html`<svg class="future-swatch" viewBox="0 0 1 1" aria-hidden="true">
    <rect width="1" height="1" rx="0.25" fill=${color} />
  </svg>`;
}
