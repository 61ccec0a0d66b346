import { html, nothing, render, type TemplateResult } from 'lit-html';
import { Brush, Ellipsis, Maximize, ZoomIn, ZoomOut } from 'lucide';
import { button, element } from '../widgets/controls.ts';
import { HEADING_ICONS } from '../widgets/heading-icons.ts';
import { icon } from '../widgets/icon.ts';
import { areaActions, stampActions, type AreaAction } from './action-bar.ts';
import type { AreaEditor } from './area-editor.ts';
import { brushSettings, group, stampPalette } from './panels.ts';
import type { StageState } from './state.ts';
import { TOOL_NAMES, TOOLS, type ToolName } from './tools.ts';
import { ZOOM_STEP, type Viewport } from './viewport.ts';

/** Every tool, the brush and three for the camera, with a little to spare for the gaps. */
const BUTTONS_UNFOLDED = TOOL_NAMES.length + 5;
/** How much wider than high the stage has to be for its toolbar to have words. */
const ROOM_FOR_LABELS = 96;

/** The tools beside the field, and the panels and actions that float over it while they are needed. */
export class Toolbar {
  readonly element = element('div', 'stage-toolbar');
  readonly floating = element('div', 'stage-floating');
  private readonly extras: AreaAction[] = [];
  private folded = false;

  constructor(
    private readonly state: StageState,
    private readonly viewport: Viewport,
    private readonly editor: AreaEditor,
    private readonly surface: HTMLElement,
  ) {
    this.element.role = 'group';
    this.element.ariaLabel = 'Tools';
    const { tool, brushSize, brushHeading, area, stamp, copied, panel, pressing, view } = state;
    for (const store of [tool, brushSize, brushHeading, area, stamp, copied, pressing, view]) {
      store.listen(() => this.update());
    }
    panel.listen((open) => {
      this.update();
      if (open) this.floating.querySelector<HTMLElement>('.stage-panel')?.focus({ preventScroll: true });
    });
    // After a click with a pointer, Enter should work the tool and not press the button again.
    for (const part of [this.element, this.floating]) {
      part.addEventListener('click', ({ detail }) => detail > 0 && surface.focus({ preventScroll: true }));
    }
  }

  addAreaAction(action: AreaAction): void {
    this.extras.push(action);
    this.update();
  }

  /** Takes whichever side the square field leaves free, and folds the rare tools if that side is short. */
  arrangeIn(stage: HTMLElement): void {
    const { clientWidth: width, clientHeight: height } = stage;
    const target = Number.parseFloat(getComputedStyle(stage).getPropertyValue('--target'));
    stage.dataset.layout = width < height ? 'row' : width - height < ROOM_FOR_LABELS ? 'column' : 'labeled';
    this.folded = Math.min(width, height) < BUTTONS_UNFOLDED * target;
    this.update();
  }

  update(): void {
    const hadFocus = this.floating.contains(document.activeElement);
    render(this.bar(), this.element);
    render(this.panel() ?? this.actions(), this.floating);
    if (hadFocus && !this.floating.contains(document.activeElement))
      this.surface.focus({ preventScroll: true });
  }

  private bar(): TemplateResult {
    const { folded } = this;
    const [zoomIn, zoomOut, fit] = this.cameraButtons();
    return html`${TOOL_NAMES.filter((name) => !(folded && TOOLS[name].rare)).map((name) => this.toolButton(name))}
      ${this.moreButton()}
      <div class="stage-camera">${zoomIn}${folded ? nothing : zoomOut}${fit}</div>`;
  }

  private toolButton(name: ToolName): TemplateResult {
    const { label, icon: shape, key, hint } = TOOLS[name];
    const pressed = name === this.state.tool.get();
    const run = (): void => this.state.pickTool(name);
    return button({ label, icon: shape, hint: `${label} (${key}): ${hint}`, look: 'quiet', pressed, run });
  }

  /** It wears the icon of whatever is folded away and in force. */
  private moreButton(): TemplateResult {
    const { panel, tool, brushSize, brushHeading } = this.state;
    const [active, heading, size] = [TOOLS[tool.get()], brushHeading.get(), brushSize.get()];
    const inUse = this.folded && active.rare;
    const label = this.folded ? 'More' : 'Brush';
    const idle = heading !== null ? HEADING_ICONS[heading] : this.folded ? Ellipsis : Brush;
    return html`<button
      type="button"
      class="button quiet"
      title=${this.folded ? 'More tools, brush size and heading' : 'Brush size and heading'}
      aria-expanded=${panel.get() === 'more'}
      aria-current=${inUse ? 'true' : nothing}
      @click=${() => panel.set(panel.get() === 'more' ? null : 'more')}
    >
      ${icon(inUse ? active.icon : idle)}<span class="label">${label}</span>
      ${size > 1 ? html`<span class="stage-badge" aria-hidden="true">${size}</span>` : nothing}
    </button>`;
  }

  private cameraButtons(): TemplateResult[] {
    const { viewport } = this;
    const look = 'quiet icon-only';
    const disabled = this.state.view.get().camera === null;
    return [
      button({ label: 'Zoom in', icon: ZoomIn, look, repeats: true, run: () => viewport.zoomBy(ZOOM_STEP) }),
      button({
        label: 'Zoom out',
        icon: ZoomOut,
        look,
        repeats: true,
        disabled,
        run: () => viewport.zoomBy(1 / ZOOM_STEP),
      }),
      button({ label: 'Fit the field', icon: Maximize, look, disabled, run: () => viewport.fit() }),
    ];
  }

  private panel(): TemplateResult | null {
    const { state } = this;
    const open = state.panel.get();
    if (!open) return null;
    const rare = TOOL_NAMES.filter((name) => TOOLS[name].rare).map((name) => this.toolButton(name));
    const more = this.folded
      ? group('More tools', 'stage-more-tools', [...rare, this.cameraButtons()[1]])
      : nothing;
    return html`<div
      class="stage-panel stack ${open}"
      role="group"
      tabindex="-1"
      aria-label=${open === 'stamps' ? 'Stamps' : 'Brush'}
    >
      ${open === 'stamps' ? stampPalette(state) : [more, brushSettings(state)]}
    </div>`;
  }

  private actions(): TemplateResult | typeof nothing {
    const { state, editor } = this;
    const [area, stamp] = [state.area.get(), state.tool.get() === 'stamp' && state.stamp.get()];
    if (state.pressing.get()) return nothing;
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
