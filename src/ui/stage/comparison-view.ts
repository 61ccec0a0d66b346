import { html, nothing, render, type TemplateResult } from 'lit-html';
import { Columns2, Layers } from 'lucide';
import type { Log } from '../../history/log-mirror.ts';
import { drawDifference } from '../../render/difference.ts';
import { FUTURE_COLORS } from '../../render/palette.ts';
import { frameOf, type Frame, type FutureName } from '../../session/frame.ts';
import { changesOf, differenceText } from '../../text/futures.ts';
import { FUTURE_TITLES, numeral } from '../../text/names.ts';
import { button, element } from '../widgets/controls.ts';
import type { StageView } from './stage-view.ts';
import './comparison.css';

const FUTURES = ['this', 'other'] as const;

/** Shows a comparison in a stage's own box: the other future beside it or laid over it, with their labels. */
export class ComparisonView {
  private readonly labels = element('section', 'futures');
  private described: { log: Log; changes: Record<FutureName, string> } | null = null;

  constructor(
    private readonly stage: StageView,
    private readonly other: StageView,
  ) {
    const { store } = stage;
    this.labels.ariaLabel = 'Two futures';
    other.surface.classList.add('other-future');
    other.surface.append(other.projector.display.fault);
    stage.element.append(other.surface, this.labels);
    // The other future cannot be edited, so there every tool but Pan inspects.
    stage.tool.subscribe((tool) => other.tool.set(tool === 'pan' ? tool : 'inspect'));
    for (const { surface, state } of [stage, other])
      surface.addEventListener('pointerdown', ({ button: pressed }) => {
        if (pressed === 0 && state.tool.get() !== 'pan') store.inspected.set(state.future);
      });
    store.subscribe((frame) => (frame.comparison || !this.labels.hidden) && this.draw());
    store.inspected.listen(() => [stage, other].forEach(({ projector }) => projector.redraw()));
    store.onChange(() => this.draw());
  }

  private draw(): void {
    const { stage, labels } = this;
    const { frame, view } = stage.store;
    const overlay = Boolean(frame?.comparison && view.overlay);
    labels.hidden = !frame?.comparison;
    this.other.surface.hidden = labels.hidden || overlay;
    stage.projector.drawDifference = overlay ? drawDifference : null;
    if (!frame?.comparison) return stage.element.removeAttribute('data-futures');
    stage.element.dataset.futures = overlay ? 'overlay' : 'sides';
    const mode = (label: string, icon: typeof Layers, wanted: boolean): TemplateResult =>
      button({
        label,
        icon,
        look: 'quiet',
        pressed: overlay === wanted,
        run: () => stage.store.setView({ overlay: wanted }),
      });
    render(
      html`${FUTURES.map((future) => this.label(frame, future, overlay))}
        <div class="futures-foot">
          <p>
            <b data-testid="difference">${differenceText(frame.comparison.difference)}</b>
            ${overlay ? html`<span>${swatch(FUTURE_COLORS.both)}Alive in both</span>` : nothing}
          </p>
          ${mode('Side by side', Columns2, false)} ${mode('Overlay', Layers, true)}
        </div>`,
      labels,
    );
  }

  private label(frame: Frame, future: FutureName, overlay: boolean): TemplateResult {
    const alive = overlay ? aliveOnlyIn(frame, future) : frameOf(frame, future).population;
    const title = FUTURE_TITLES[future];
    const keep = html`<button
      type="button"
      class="button"
      aria-label="Keep ${title.toLowerCase()}"
      title="Go on with this one alone. Undo and My runs keep the pair."
      @click=${() => this.keep(future)}
    >
      Keep
    </button>`;
    return html`<div class="future-label ${future}" role="group" aria-label=${title}>
      <p class="future-name">
        <b>${swatch(FUTURE_COLORS[future])}${overlay ? `Only ${title.toLowerCase()}` : title}</b>
        <span ?hidden=${frame.comparison?.difference === null}>${numeral(alive)} alive</span>
      </p>
      <p class="future-change">${this.changes[future]}</p>
      ${this.stage.toolbar ? keep : nothing}
    </div>`;
  }

  private keep(future: FutureName): void {
    const { store } = this.stage;
    const selected = store.frame?.comparison?.other.inspection;
    store.send({ type: 'keep', future });
    if (future === 'other' && selected) store.send({ type: 'select', point: [selected.x, selected.y] });
    // The button is about to go.
    this.stage.surface.focus({ preventScroll: true });
  }

  /** Worded once for each log, which may be long. */
  private get changes(): Record<FutureName, string> {
    const { log } = this.stage.store;
    if (this.described?.log !== log) this.described = { log, changes: changesOf(log) };
    return this.described.changes;
  }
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
