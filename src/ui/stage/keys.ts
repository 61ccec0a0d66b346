import { FLIP_ACROSS, FLIP_DOWN, QUARTER_TURN, type Point } from '../../../systems/index.ts';
import { BRUSH_SIZES, ontoField } from '../../session/brush.ts';
import type { Frame } from '../../session/frame.ts';
import { nextCluster } from '../../session/search-picture.ts';
import { clipboardIsStale } from '../widgets/clipboard.ts';
import { bindShortcuts, mayTake, type Actions } from '../widgets/shortcuts.ts';
import type { AreaEditor } from './area-editor.ts';
import { turnSelected } from './compass-dial.ts';
import { beginGesture, markArea, type Gesture } from './gestures.ts';
import type { StageState } from './state.ts';
import { TOOL_NAMES, TOOLS } from './tools.ts';
import { ZOOM_STEP, type Viewport } from './viewport.ts';

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PAN_PIXELS = 48;

export interface KeyParts {
  readonly state: StageState;
  readonly viewport: Viewport;
  readonly surface: HTMLElement;
  /** `null` on a board without tools. */
  readonly editor: AreaEditor | null;
  /** What Enter does on such a board. */
  readonly press: (site: Point) => void;
}

/** What the stage's shortcuts do. */
export class KeyInput {
  /** A line that Enter has begun and Enter will end. */
  private gesture: Gesture | null = null;
  /** The fixed corner of the rectangle that Shift and the arrows are stretching. */
  private corner: Point | null = null;

  constructor(private readonly parts: KeyParts) {
    const { state, surface, editor } = parts;
    bindShortcuts(surface, { ...this.cursorActions(), ...(editor && this.toolActions(editor)) });
    document.addEventListener('paste', (event) => this.paste(event));
    state.tool.listen(() => this.abandon());
    state.pressing.listen((pressing) => pressing && this.abandon());
    state.area.listen((area) => {
      this.corner = null;
      // Ctrl+C takes whichever was marked last, text or rectangle.
      if (area && textIsSelected()) getSelection()?.empty();
    });
  }

  private cursorActions(): Actions {
    const { state, surface } = this.parts;
    const withFrame =
      (action: (frame: Frame, event: KeyboardEvent) => unknown) =>
      (event: KeyboardEvent): unknown =>
        state.store.frame !== null && action(state.store.frame, event);
    const noControlHasFocus = (): boolean => document.activeElement?.contains(surface) ?? true;
    const arrows = withFrame((frame, { key, shiftKey }) => {
      // A plain button has no use for the arrows, and it keeps the focus after every click.
      if (!noControlHasFocus() && !document.activeElement?.matches('button:not([role]), .stage-panel'))
        return false;
      return state.panel.get()
        ? this.moveInPanel(ARROWS[key])
        : this.moveCursor(frame, ARROWS[key], shiftKey);
    });
    return {
      Arrows: arrows,
      'Shift + Arrows': arrows,
      Enter: withFrame((frame, { repeat }) => noControlHasFocus() && (repeat || this.enter(frame))),
      N: withFrame(({ picture }) => this.moveTo(nextCluster(picture, state.selected))),
      Esc: () => this.escape(),
    };
  }

  private toolActions(editor: AreaEditor): Actions {
    const { state, viewport } = this.parts;
    const resizeBrush = (by: number): void =>
      state.brushSize.set(
        BRUSH_SIZES[BRUSH_SIZES.indexOf(state.brushSize.get()) + by] ?? state.brushSize.get(),
      );
    const hasArea = (): boolean => state.area.get() !== null;
    return {
      ...Object.fromEntries(TOOL_NAMES.map((tool) => [TOOLS[tool].key, () => state.pickTool(tool)])),
      '+': () => viewport.zoomBy(ZOOM_STEP),
      '−': () => viewport.zoomBy(1 / ZOOM_STEP),
      '0': () => viewport.fit(),
      '[': () => resizeBrush(-1),
      ']': () => resizeBrush(1),
      R: () => editor.transform(QUARTER_TURN),
      X: () => editor.transform(FLIP_ACROSS),
      Y: () => editor.transform(FLIP_DOWN),
      A: () => turnSelected(state.store, -1),
      Z: () => turnSelected(state.store, 1),
      Delete: () => hasArea() && editor.clear(),
      'Ctrl + C': () => hasArea() && !textIsSelected() && editor.copy(),
      'Ctrl + X': () => hasArea() && !textIsSelected() && editor.cut(),
    };
  }

  /** Takes only the stage's own copy. Whatever else is pasted is opened by the page. */
  private paste(event: ClipboardEvent): void {
    const { editor, surface } = this.parts;
    const { clipboardData } = event;
    if (!editor || !mayTake(event, surface)) return;
    const same = !clipboardData?.files.length && editor.isOwnCopy(clipboardData?.getData('text') ?? '');
    if (!same && !clipboardIsStale()) return;
    event.preventDefault();
    editor.paste();
  }

  /** Puts down one thing at a time, the latest first. Returns whether there was one. */
  private escape(): boolean {
    const { state, editor } = this.parts;
    if (state.panel.get()) state.panel.set(null);
    else if (this.gesture) this.abandon();
    else if (state.tool.get() === 'stamp') state.tool.set('draw');
    else if (state.area.get()) state.area.set(null);
    else if (state.selected && editor) {
      state.select(null);
      state.hovered.set(null);
    } else return false;
    return true;
  }

  /** While a panel is open, the arrows go round its buttons. */
  private moveInPanel([dx, dy]: Point): void {
    const buttons = [...document.querySelectorAll<HTMLElement>('.stage-panel button')];
    const at = buttons.findIndex((button) => button === document.activeElement);
    buttons.at(at < 0 ? 0 : (at + dx + dy) % buttons.length)?.focus();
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
    const corner = marking ? (this.corner ?? from ?? to) : null;
    if (corner) markArea(state, frame, corner, to);
    this.moveTo(to);
    this.corner = corner;
  }

  private moveTo(site: Point | null): void {
    const { state, viewport, surface } = this.parts;
    if (!site) return;
    this.corner = null;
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
    this.gesture = this.corner = null;
  }
}

/** On the page itself. What was left selected in a box that Tab passed through lies in no range. */
function textIsSelected(): boolean {
  const selection = getSelection();
  return selection !== null && selection.rangeCount > 0 && String(selection.getRangeAt(0)) !== '';
}
