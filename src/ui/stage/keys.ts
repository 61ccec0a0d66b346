import type { Point } from '../../../systems/index.ts';
import { BRUSH_SIZES, ontoField } from '../../session/brush.ts';
import { flippedAcross, flippedDown, rotated } from '../../session/stamp.ts';
import type { Frame } from '../../session/frame.ts';
import { nextCluster } from '../../session/search-picture.ts';
import { keysAreTaken } from '../widgets/transport-keys.ts';
import type { AreaEditor } from './area-editor.ts';
import { beginGesture, markArea, type Gesture } from './gestures.ts';
import type { StageState } from './state.ts';
import { TOOL_NAMES, TOOLS } from './tools.ts';
import { ZOOM_STEP, type Viewport } from './viewport.ts';

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PAN_PIXELS = 48;

type Action = (() => void) | undefined;

export interface KeyParts {
  readonly state: StageState;
  readonly viewport: Viewport;
  readonly surface: HTMLElement;
  /** `null` on a board without tools. */
  readonly editor: AreaEditor | null;
  /** What Enter does on such a board. */
  readonly press: (site: Point) => void;
}

/** The stage's keys. They need no click on the stage first, and leave alone whatever has a use for a key itself. */
export class KeyInput {
  /** A line that Enter has begun and Enter will end. */
  private gesture: Gesture | null = null;
  /** The fixed corner of the rectangle that Shift and the arrows are stretching. */
  private anchor: Point | null = null;

  constructor(private readonly parts: KeyParts) {
    window.addEventListener('keydown', (event) => this.handle(event));
    document.addEventListener('paste', (event) => this.paste(event));
    parts.state.tool.listen(() => this.abandon());
    parts.state.pressing.listen((pressing) => pressing && this.abandon());
  }

  private handle(event: KeyboardEvent): void {
    const { frame } = this.parts.state.store;
    if (!frame || event.altKey || !this.mayTake(event)) return;
    const action =
      event.ctrlKey || event.metaKey
        ? this.clipboardAction(event)
        : (this.cursorAction(event, frame) ?? this.toolAction(event));
    if (!action) return;
    event.preventDefault();
    action();
  }

  private paste(event: ClipboardEvent): void {
    const { editor } = this.parts;
    if (!this.mayTake(event) || !editor?.isOwnCopy(event.clipboardData?.getData('text') ?? '')) return;
    if (event.clipboardData?.files.length) return;
    event.preventDefault();
    editor.paste();
  }

  /** Not while the stage is on a hidden page or scrolled out of sight, where the arrows should scroll. */
  private mayTake(event: Event): boolean {
    const { top, bottom } = this.parts.surface.getBoundingClientRect();
    return !keysAreTaken(event) && bottom > 0 && top < innerHeight;
  }

  private cursorAction({ key, shiftKey, repeat, target }: KeyboardEvent, frame: Frame): Action {
    const { surface } = this.parts;
    const free = target instanceof Element && target.contains(surface);
    // A plain button has no use for the arrows, and it keeps the focus after every click.
    const onButton = target instanceof Element && target.matches('button:not([role])');
    const arrow = ARROWS[key];
    if (arrow && (free || onButton)) return () => this.moveCursor(frame, arrow, shiftKey);
    if (key === 'Enter' && free) return () => repeat || this.enter(frame);
    if (key === 'Escape') return this.escapeAction();
    if (key.toLowerCase() !== 'n') return undefined;
    return () => this.moveTo(nextCluster(frame.picture, this.parts.state.selected));
  }

  private toolAction({ key }: KeyboardEvent): Action {
    const { state, viewport, editor } = this.parts;
    if (!editor) return undefined;
    const tool = TOOL_NAMES.find((name) => TOOLS[name].key === key.toUpperCase());
    if (tool) return () => state.pickTool(tool);
    const resizeBrush = (by: number): void =>
      state.brushSize.set(
        BRUSH_SIZES[BRUSH_SIZES.indexOf(state.brushSize.get()) + by] ?? state.brushSize.get(),
      );
    const actions: Record<string, Action> = {
      '+': () => viewport.zoomBy(ZOOM_STEP),
      '=': () => viewport.zoomBy(ZOOM_STEP),
      '-': () => viewport.zoomBy(1 / ZOOM_STEP),
      '0': () => viewport.fit(),
      '[': () => resizeBrush(-1),
      ']': () => resizeBrush(1),
      r: () => editor.transform(rotated, 'rotation'),
      x: () => editor.transform(flippedAcross, 'flip'),
      y: () => editor.transform(flippedDown, 'flip'),
      ...(state.area.get() && { delete: () => editor.clear(), backspace: () => editor.clear() }),
    };
    return actions[key.toLowerCase()];
  }

  private clipboardAction({ key, shiftKey }: KeyboardEvent): Action {
    const { state, editor } = this.parts;
    if (!editor || !state.area.get() || shiftKey || String(getSelection()) !== '') return undefined;
    return { c: () => editor.copy(), x: () => editor.cut() }[key.toLowerCase()];
  }

  /** Puts down one thing at a time, the latest first. */
  private escapeAction(): Action {
    const { state, editor } = this.parts;
    if (state.panel.get()) return () => state.panel.set(null);
    if (this.gesture) return () => this.abandon();
    if (state.tool.get() === 'stamp') return () => state.tool.set('draw');
    if (state.area.get()) return () => state.area.set(null);
    if (!state.selected || !editor) return undefined;
    return () => {
      state.select(null);
      state.hovered.set(null);
    };
  }

  private moveCursor(frame: Frame, [dx, dy]: Point, stretching: boolean): void {
    const { state, viewport, editor } = this.parts;
    if (state.tool.get() === 'pan') return viewport.panBy([-dx * PAN_PIXELS, -dy * PAN_PIXELS]);
    const from = state.selected;
    const marking = stretching && editor !== null;
    // A rectangle or a line cannot cross the seam, so while one is being stretched the cursor stops there.
    const board = marking || this.gesture ? ({ size: frame.size, edges: 'bounded' } as const) : frame;
    const to = from ? (ontoField([[from[0] + dx, from[1] + dy]], board).at(0) ?? from) : viewport.center;
    if (marking) state.tool.set('select');
    this.anchor = marking ? (this.anchor ?? from ?? to) : null;
    if (this.anchor) markArea(state, frame, this.anchor, to);
    this.moveTo(to);
  }

  private moveTo(site: Point | null): void {
    const { state, viewport, surface } = this.parts;
    if (!site) return;
    state.select(site);
    state.hovered.set(site);
    viewport.reveal(site);
    this.gesture?.move(site);
    surface.focus({ preventScroll: true });
  }

  private enter(frame: Frame): void {
    const { state, viewport, editor, press } = this.parts;
    const site = state.selected;
    if (!site) return this.moveTo(viewport.center);
    if (!editor) return press(site);
    const tool = state.tool.get();
    if (tool === 'inspect') return;
    const begun = this.gesture;
    this.gesture = begun ?? beginGesture(state, frame, site);
    if (!begun && (tool === 'line' || tool === 'select')) return;
    this.gesture?.end();
    this.gesture = null;
  }

  private abandon(): void {
    this.gesture?.cancel?.();
    this.gesture = this.anchor = null;
  }
}
