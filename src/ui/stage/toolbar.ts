import { html, nothing, type TemplateResult } from 'lit-html';
import { Scan, ZoomIn, ZoomOut } from 'lucide';
import { afterRedraw, signal } from '../../signals.ts';
import { button, element } from '../widgets/controls.ts';
import { icon } from '../widgets/icon.ts';
import { liveView } from '../widgets/live-view.ts';
import { areaActions, stampActions, type AreaAction } from './action-bar.ts';
import type { AreaEditor } from './area-editor.ts';
import type { StageState } from './state.ts';
import type { ListedTool } from './tool.ts';
import { TOOLS } from './tools/index.ts';
import { ZOOM_STEP, type Viewport } from './viewport.ts';

/** The stage's buttons. The page places `tools` and `camera`; `floating` lies over the field. */
export class Toolbar {
  readonly tools: TemplateResult;
  readonly camera: TemplateResult;
  readonly floating: TemplateResult;
  /** Further things that can be done with the marked rectangle. */
  readonly areaActions: AreaAction[] = [];
  /** Puts the actions of the rectangle or stamp among the tools, where they hide none of a small field. */
  readonly isDocked = signal(false);

  constructor(
    private readonly state: StageState,
    private readonly viewport: Viewport,
    private readonly editor: AreaEditor,
    surface: HTMLElement,
  ) {
    const part = (name: string, template: () => unknown): TemplateResult => {
      const host = element('div', name);
      // After a click with a pointer, Enter should work the tool and not press the button again.
      host.addEventListener('click', ({ detail }) => detail > 0 && surface.focus({ preventScroll: true }));
      return liveView(host, template, surface);
    };
    this.tools = part(
      'stage-tools',
      () =>
        html`<div class="stage-strip" role="group" aria-label="Tools">
            ${TOOLS.map((tool) => this.toolButton(tool))}
          </div>
          ${this.panel()} ${this.isDocked.value ? this.actions() : nothing}`,
    );
    this.camera = part('stage-camera', () => this.cameraButtons());
    this.floating = part('stage-floating', () =>
      this.isDocked.value || state.pressing.value ? nothing : this.actions(),
    );
    state.panel.subscribe(
      (panel) => panel && afterRedraw(() => document.querySelector<HTMLElement>('.stage-panel')?.focus()),
    );
  }

  private toolButton(tool: ListedTool): TemplateResult {
    const { state } = this;
    const { label, key, hint, panel } = tool;
    const inHand = tool === state.picked.value;
    const badge = inHand && panel?.badge?.(state);
    return html`<button
      type="button"
      class="button quiet upright"
      title="${label} (${key}): ${hint}${panel?.badge ? '. Press again for the size and compass' : ''}"
      aria-pressed=${inHand}
      aria-expanded=${badge ? state.panel.value === panel : nothing}
      @click=${() => state.pick(tool, inHand || undefined)}
    >
      ${icon(tool.icon)}${label}${badge ? html`<span class="stage-badge" aria-hidden="true">${badge}</span>` : nothing}
    </button>`;
  }

  private cameraButtons(): TemplateResult[] {
    const [{ viewport }, disabled] = [this, this.state.store.isFitted.value];
    return [
      { label: 'Zoom in', icon: ZoomIn, run: () => viewport.zoomBy(ZOOM_STEP) },
      { label: 'Zoom out', icon: ZoomOut, disabled, run: () => viewport.zoomBy(1 / ZOOM_STEP) },
      { label: 'Fit the field', icon: Scan, disabled, run: () => viewport.fit() },
    ].map((options) => button({ ...options, look: 'quiet icon-only', repeats: true }));
  }

  private panel(): TemplateResult | typeof nothing {
    const panel = this.state.panel.value;
    if (!panel) return nothing;
    return html`<div
      class="stage-panel stack ${panel.name.toLowerCase()}"
      role="group"
      tabindex="-1"
      aria-label=${panel.name}
    >
      ${panel.content(this.state)}
    </div>`;
  }

  private actions(): TemplateResult | typeof nothing {
    const { state, editor, viewport } = this;
    const [area, stamp] = [state.area.value, state.stampInHand];
    if (state.panel.value || !state.isEditable.value) return nothing;
    if (stamp) return actionBar('Stamp in hand', 'bottom', stampActions(state, editor, stamp));
    const { actions } = state.picked.value;
    if (!area) return actions ? actionBar(actions.name, 'bottom', actions.buttons(state)) : nothing;
    const { top, scale } = viewport.placement.value;
    const low = top + (area[1] + area[3] / 2) * scale > viewport.bounds.value.height / 2;
    return actionBar('Rectangle', low ? 'top' : 'bottom', areaActions(state, editor, area, this.areaActions));
  }
}

function actionBar(name: string, side: 'top' | 'bottom', buttons: TemplateResult): TemplateResult {
  return html`<div class="stage-actions row ${side}" role="group" aria-label=${name}>${buttons}</div>`;
}
