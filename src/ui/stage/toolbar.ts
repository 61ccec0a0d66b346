import { html, nothing, render, type TemplateResult } from 'lit-html';
import { Scan, ZoomIn, ZoomOut } from 'lucide';
import { onChange } from '../../signals.ts';
import { button, element, type ButtonOptions } from '../widgets/controls.ts';
import { HEADING_ICONS, senseIcon } from '../widgets/headings.ts';
import { icon } from '../widgets/icon.ts';
import { areaActions, stampActions, type AreaAction } from './action-bar.ts';
import type { AreaEditor } from './area-editor.ts';
import { brushSettings, stampPalette } from './panels.ts';
import type { StageState } from './state.ts';
import { TOOL_NAMES, TOOLS, usesBrush, type ToolName } from './tools.ts';
import { ZOOM_STEP, type Viewport } from './viewport.ts';

/** The parts of the stage's state that the buttons show. */
const SHOWN = [
  'tool',
  'brushSize',
  'brushHeading',
  'brushSense',
  'area',
  'stamp',
  'copied',
  'ownStamps',
  'pressing',
] as const;

/** The stage's buttons. The page places `tools` and `camera`; `floating` lies over the field. */
export class Toolbar {
  readonly tools = element('div', 'stage-tools');
  readonly camera = element('div', 'stage-camera');
  readonly floating = element('div', 'stage-floating');
  private readonly extras: AreaAction[] = [];
  private isDocked = false;

  constructor(
    private readonly state: StageState,
    private readonly viewport: Viewport,
    private readonly editor: AreaEditor,
    private readonly surface: HTMLElement,
  ) {
    for (const name of SHOWN) state[name].listen(() => this.update());
    onChange(
      () => state.store.camera === null,
      () => this.update(),
    );
    state.panel.subscribe(() => {
      this.update();
      this.tools.querySelector<HTMLElement>('.stage-panel')?.focus();
    });
    // After a click with a pointer, Enter should work the tool and not press the button again.
    for (const part of [this.tools, this.camera, this.floating]) {
      part.addEventListener('click', ({ detail }) => detail > 0 && surface.focus({ preventScroll: true }));
    }
  }

  addAreaAction(action: AreaAction): void {
    this.extras.push(action);
    this.update();
  }

  /** Puts the actions of the rectangle or stamp among the tools, where they hide none of a small field. */
  dock(isDocked: boolean): void {
    if (isDocked === this.isDocked) return;
    this.isDocked = isDocked;
    this.update();
  }

  update(): void {
    const focused = document.activeElement;
    const strip = TOOL_NAMES.map((name) => this.toolButton(name));
    render(
      html`<div class="stage-strip" role="group" aria-label="Tools">${strip}</div>
        ${this.panel()} ${this.isDocked ? this.actions() : nothing}`,
      this.tools,
    );
    render(this.cameraButtons().map(button), this.camera);
    render(this.isDocked ? nothing : this.actions(), this.floating);
    if (focused?.isConnected === false) this.surface.focus({ preventScroll: true });
  }

  /** A second press on a tool that uses the brush opens the brush's settings. */
  private toolButton(name: ToolName): TemplateResult {
    const { state } = this;
    const { label, icon: shape, key, hint } = TOOLS[name];
    const inHand = name === state.tool.get();
    const [hasBrush, open] = [inHand && usesBrush(name), state.panel.get() === 'brush'];
    const [size, heading, sense] = [state.brushSize.get(), state.brushHeading.get(), state.brushSense.get()];
    const badge = html`<span class="stage-badge" aria-hidden="true">
      ${size > 1 ? size : nothing}${heading === null ? nothing : icon(HEADING_ICONS[heading])}${sense === null ? nothing : icon(senseIcon(sense))}
    </span>`;
    return html`<button
      type="button"
      class="button quiet"
      title="${label} (${key}): ${hint}${usesBrush(name) ? '. Press again for the size and compass' : ''}"
      aria-pressed=${inHand}
      aria-expanded=${hasBrush ? open : nothing}
      @click=${() => (hasBrush && !open ? state.panel.set('brush') : state.pickTool(name))}
    >
      ${icon(shape)}${label}${hasBrush ? badge : nothing}
    </button>`;
  }

  private cameraButtons(): ButtonOptions[] {
    const { viewport } = this;
    const disabled = this.state.store.camera === null;
    return [
      { label: 'Zoom in', icon: ZoomIn, run: () => viewport.zoomBy(ZOOM_STEP) },
      { label: 'Zoom out', icon: ZoomOut, disabled, run: () => viewport.zoomBy(1 / ZOOM_STEP) },
      { label: 'Fit the field', icon: Scan, disabled, run: () => viewport.fit() },
    ].map((options) => ({ ...options, look: 'quiet icon-only', repeats: true }));
  }

  private panel(): TemplateResult | typeof nothing {
    const { state } = this;
    const open = state.panel.get();
    if (!open) return nothing;
    return html`<div
      class="stage-panel stack ${open}"
      role="group"
      tabindex="-1"
      aria-label=${open === 'stamps' ? 'Stamps' : 'Brush'}
    >
      ${open === 'stamps' ? stampPalette(state) : brushSettings(state)}
    </div>`;
  }

  private actions(): TemplateResult | typeof nothing {
    const { state, editor } = this;
    const [area, stamp] = [state.area.get(), state.tool.get() === 'stamp' && state.stamp.get()];
    if (state.panel.get() || (state.pressing.get() && !this.isDocked)) return nothing;
    if (stamp) return actionBar('Stamp in hand', 'bottom', stampActions(state, editor, stamp));
    if (!area) return nothing;
    const { top, scale } = this.viewport.placement;
    const low = top + (area[1] + area[3] / 2) * scale > this.viewport.stage.height / 2;
    return actionBar('Rectangle', low ? 'top' : 'bottom', areaActions(state, editor, area, this.extras));
  }
}

function actionBar(name: string, side: 'top' | 'bottom', buttons: TemplateResult): TemplateResult {
  return html`<div class="stage-actions ${side}" role="group" aria-label=${name}>${buttons}</div>`;
}
