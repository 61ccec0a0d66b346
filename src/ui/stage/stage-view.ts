import { html, nothing, type TemplateResult } from 'lit-html';
import type { Frame, FutureName } from '../../session/frame.ts';
import type { Stamp } from '../../session/stamp.ts';
import { afterRedraw, computed, until, type Stop } from '../../signals.ts';
import type { Store } from '../store.ts';
import { element } from '../widgets/controls.ts';
import { liveView, whileShown } from '../widgets/live-view.ts';
import { lazy } from '../widgets/lazy.ts';
import { followScreen } from '../widgets/media.ts';
import type { AreaAction } from './action-bar.ts';
import { AreaEditor } from './area-editor.ts';
import type { OverlayLayer } from './highlights.ts';
import { KeyInput } from './keys.ts';
import { fieldFrame } from './overlay.ts';
import { PointerInput } from './pointer.ts';
import { Projector } from './projector.ts';
import { StageState } from './state.ts';
import type { Tool } from './tool.ts';
import { Toolbar } from './toolbar.ts';
import { Viewport } from './viewport.ts';
import './overlay.css';
import './stage.css';

export interface StageOptions {
  /** The page's own tool, as on a puzzle's board. While it gives `null`, the player picks one from the toolbar. */
  readonly tool?: () => Tool | null;
  /** A guest leaves the wheel and fingers to the page around it, and the keys too unless it has the focus. */
  readonly isGuest?: boolean;
  /** Whether a torus repeats to fill it, unless the view says otherwise. A board or a figure stays one field. */
  readonly fillsStage?: boolean;
  /** Frees its renderers and listeners, for a stage that does not last as long as the page. */
  readonly ended?: AbortSignal;
  /** A stage makes one for the other future of a comparison by itself. That one has no keys. */
  readonly future?: FutureName;
}

/** The stage with its tools, pointer and keys. Its `view` fills whatever box it is placed in. */
export class StageView {
  readonly element = element('div', 'stage');
  readonly surface = element('div', 'stage-surface');
  readonly view: TemplateResult;
  /** The field alone, for a comparison to place beside its own. */
  readonly field: TemplateResult;
  readonly state: StageState;
  readonly viewport: Viewport;
  readonly toolbar: Toolbar;

  constructor(
    readonly store: Store,
    readonly options: StageOptions = {},
  ) {
    const { tool = () => null, isGuest = false, fillsStage = false, ended, future = 'this' } = options;
    const { surface } = this;
    if (future === 'this') followScreen(ended);
    const state = (this.state = new StageState(store, future, tool, fillsStage));
    const viewport = (this.viewport = new Viewport(state, surface));
    const editor = new AreaEditor(state);
    const projector = new Projector(state, viewport);
    if (ended?.aborted) projector.display.dispose();
    ended?.addEventListener('abort', () => projector.display.dispose());
    const pointer = new PointerInput(state, viewport, surface, !isGuest);
    const toolbar = (this.toolbar = new Toolbar(state, viewport, editor, surface));
    const drawing = whileShown(() => projector.start());
    const edge = liveView(element('div', 'stage-overlay'), () => fieldFrame(state, viewport));
    this.field = liveView(surface, () => {
      surface.style.cursor = state.tool.value.cursor?.(state) ?? '';
      surface.style.touchAction = pointer.touchAction;
      return html`${projector.display.element}${edge}${drawing}${future === 'other' ? projector.display.fault() : nothing}`;
    });

    const isComparing = computed(() => Boolean(store.frame?.comparison));
    const comparison = lazy(async () => (await import('./comparison-view.ts')).createComparison(this));
    isComparing.subscribe((isOn) => isOn && future === 'this' && comparison.use());
    this.view = liveView(
      this.element,
      () =>
        html`${this.field}${projector.display.fault()}${toolbar.floating}${isComparing.value ? comparison.loaded?.() : nothing}`,
    );
    if (future === 'other') return;
    new KeyInput(state, viewport, surface, editor, isGuest);
    surface.tabIndex = 0;
    // So that a screen reader passes the arrows through.
    surface.role = 'application';
    surface.ariaLabel =
      'Field. The arrow keys move the selection, N finds the next cluster, and Enter acts there.';
  }

  focus(): void {
    this.surface.focus({ preventScroll: true });
  }

  /** Puts a stamp under the pointer, to be put down with a press. */
  holdStamp(stamp: Stamp): void {
    this.state.holdStamp(stamp);
    afterRedraw(() => this.focus());
  }

  addAreaAction(action: AreaAction): void {
    this.toolbar.areaActions.push(action);
  }

  /** Lays what `layer` gives over the field, and follows the signals that it reads. */
  lay(layer: () => OverlayLayer): Stop {
    const [{ layers }, own] = [this.state, computed(layer)];
    layers.value = [...layers.peek(), own];
    return () => (layers.value = layers.peek().filter((other) => other !== own));
  }

  /** Selects an organism worth watching, and brings it into view. */
  selectSomeone(): void {
    const { store } = this;
    store.send({ type: 'selectSomeone' });
    void until(() => store.upToDate).then(
      () => store.asked.selection && this.viewport.reveal(store.asked.selection),
    );
  }

  /** Draws these in place of the run's own frames and all that is laid over them, until it is given `null`. */
  showInstead(frame: Frame | null, layer: OverlayLayer = []): void {
    this.state.substitute.value = frame && { frame: { ...frame, comparison: null }, layer };
  }
}
