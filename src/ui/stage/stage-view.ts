import type { WritableAtom } from '../../old-stores.ts';
import { contains, samePoint, type Point } from '../../../systems/index.ts';
import type { Stamp } from '../../session/stamp.ts';
import type { Frame, FutureName } from '../../session/frame.ts';
import { together, watch, type Stop } from '../../signals.ts';
import { element } from '../widgets/controls.ts';
import { notifyOfError } from '../widgets/notices.ts';
import type { Store } from '../store.ts';
import type { AreaAction } from './action-bar.ts';
import { AreaEditor } from './area-editor.ts';
import { KeyInput } from './keys.ts';
import type { OverlayLayer } from './highlights.ts';
import { bindPresses, PointerInput } from './pointer.ts';
import { Projector } from './projector.ts';
import { StageState } from './state.ts';
import { Toolbar } from './toolbar.ts';
import type { ToolName } from './tools.ts';
import { Viewport } from './viewport.ts';
import './overlay.css';
import './stage.css';

export interface StageOptions {
  /** `false` makes a board with no toolbar, no editing and a fixed camera. */
  readonly tools?: boolean;
  /** On such a board, a click, a tap or Enter selects a site and then calls this. */
  readonly onPress?: (point: Point, wasSelected: boolean) => void;
  /** A stage makes one for the other future of a comparison by itself. That one has no toolbar and no keys. */
  readonly future?: FutureName;
}

/** The stage with its tools, pointer and keys. It fills whatever box its element is given. */
export class StageView {
  readonly element = element('div', 'stage');
  readonly tool: WritableAtom<ToolName>;
  readonly toolbar: Toolbar | null;
  readonly surface = element('div', 'stage-surface');
  readonly state: StageState;
  readonly viewport: Viewport;
  readonly projector: Projector;
  private readonly hasTools: boolean;

  constructor(
    readonly store: Store,
    { tools = true, onPress, future = 'this' }: StageOptions = {},
  ) {
    const { surface } = this;
    const state = (this.state = new StageState(store, future));
    this.hasTools = tools;
    this.tool = state.tool;
    const viewport = (this.viewport = new Viewport(state, surface));
    const editor = tools && future === 'this' ? new AreaEditor(state) : null;
    const press = (point: Point): void => {
      const wasSelected = samePoint(state.selected, point);
      state.select(point);
      onPress?.(point, wasSelected);
    };
    this.projector = new Projector(state, viewport);
    this.toolbar = editor && new Toolbar(state, viewport, editor, surface);
    if (tools) new PointerInput(state, viewport, surface);
    else bindPresses(state, viewport, surface, press);
    surface.append(this.projector.display.element, this.projector.overlay);
    if (future === 'this') {
      new KeyInput({ state, viewport, surface, editor, press });
      this.assemble();
      this.watchForComparison(onPress);
    }

    this.watchState();
    this.watchSize(viewport);
    store.subscribe((frame) => this.show(frame));
  }

  /** Puts a stamp under the pointer, to be put down with a press. */
  holdStamp(stamp: Stamp): void {
    this.state.holdStamp(stamp);
    this.surface.focus({ preventScroll: true });
  }

  /** Adds to what can be done with the marked rectangle. */
  addAreaAction(action: AreaAction): void {
    this.toolbar?.addAreaAction(action);
  }

  /** Lays what `layer` gives over the field, and follows the signals that it reads. */
  lay(layer: () => OverlayLayer): Stop {
    const owner = String(this.store.beginGesture());
    return together(
      watch(() => this.setOverlay(owner, layer())),
      () => this.setOverlay(owner, []),
    );
  }

  /** @deprecated Replaces what `owner` has laid over the field, and leaves the layers of others. An empty one clears it. */
  setOverlay(owner: string, layer: OverlayLayer): void {
    this.state.highlights.setKey(owner, layer);
  }

  /** Selects an organism worth watching, and brings it into view. */
  selectSomeone(): void {
    const { store } = this;
    store.send({ type: 'selectSomeone' });
    const stopWaiting = store.onChange(() => {
      if (!store.upToDate) return;
      stopWaiting();
      if (store.asked.selection) this.viewport.reveal(store.asked.selection);
    });
  }

  /** Draws these in place of the run's own frames and all that is laid over them, until it is given `null`. */
  showInstead(frame: Frame | null, layer: OverlayLayer = []): void {
    this.state.substitute = frame && { frame: { ...frame, comparison: null }, layer };
    if (this.store.frame) this.show(this.store.frame);
  }

  private assemble(): void {
    const { surface, toolbar, projector } = this;
    surface.tabIndex = 0;
    // So that a screen reader passes the arrows through.
    surface.role = 'application';
    surface.ariaLabel =
      'Field. The arrow keys move the selection, N finds the next cluster, and Enter acts there.';
    this.element.append(surface, projector.display.fault, toolbar?.floating ?? '');
  }

  private watchForComparison(onPress: StageOptions['onPress']): void {
    const { store, hasTools: tools } = this;
    let isLoading = false;
    store.subscribe(({ comparison }) => {
      if (!comparison || isLoading) return;
      isLoading = true;
      import('./comparison-view.ts')
        .then(
          ({ ComparisonView }) =>
            new ComparisonView(this, new StageView(store, { tools, onPress, future: 'other' })),
        )
        .catch(notifyOfError);
    });
  }

  private watchState(): void {
    const { tool, brushSize, area, stamp, hovered, unsentStroke, highlights } = this.state;
    this.store.onChange(() => this.projector.redraw());
    for (const store of [tool, brushSize, area, stamp, hovered, unsentStroke, highlights]) {
      store.listen(() => this.projector.redraw());
    }
    tool.subscribe((name) => {
      this.surface.dataset.tool = this.hasTools ? name : 'none';
      if (name !== 'select') area.set(null);
    });
  }

  private watchSize(viewport: Viewport): void {
    const observer = new ResizeObserver(() => {
      viewport.measure();
      this.projector.redraw();
    });
    observer.observe(this.surface);
    this.watchPixelRatio();
  }

  /** It changes, with no change of size, when the window moves to another screen. */
  private watchPixelRatio(): void {
    const changed = (): void => {
      this.projector.redraw();
      this.watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
  }

  private show(frame: Frame): void {
    const { state } = this;
    if (state.future === 'other' && !frame.comparison) return;
    const hovered = state.hovered.get();
    if (hovered && !contains(frame.size, ...hovered)) state.hovered.set(null);
    // The stamp in hand may be offering rules that have just come into force.
    if (state.tool.get() === 'stamp') this.toolbar?.update();
    this.projector.show(state.substitute?.frame ?? frame);
  }
}
