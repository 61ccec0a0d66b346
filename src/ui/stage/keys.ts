import { FLIP_ACROSS, FLIP_DOWN, QUARTER_TURN, type Point } from '../../../systems/index.ts';
import { nearestCopy } from '../../render/camera.ts';
import { BRUSH_SIZES, ontoField } from '../../session/brush.ts';
import type { Frame } from '../../session/frame.ts';
import { nextCluster } from '../../session/search-picture.ts';
import { onChange } from '../../signals.ts';
import { clipboardIsStale } from '../widgets/clipboard.ts';
import { bindOwnKeys, bindShortcuts, mayTake, type Actions } from '../widgets/shortcuts.ts';
import type { AreaEditor } from './area-editor.ts';
import type { StageState } from './state.ts';
import type { Gesture } from './tool.ts';
import { turnSelected } from './tools/compass-dial.ts';
import { PAN, TOOLS } from './tools/index.ts';
import { SELECT } from './tools/select.ts';
import { ZOOM_STEP, type Viewport } from './viewport.ts';

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PAN_PIXELS = 48;

/** What the stage's shortcuts do. */
export class KeyInput {
  /** A drag that Enter has begun and Enter will end. */
  private gesture: Gesture | null = null;
  /** Where that drag has got to, counted on over any seam. */
  private reached: Point = [0, 0];
  /** The rectangle that Shift and the arrows are stretching, and its fixed corner. */
  private stretched: { area: unknown; corner: Point } | null = null;

  constructor(
    private readonly stage: StageState,
    private readonly viewport: Viewport,
    private readonly surface: HTMLElement,
    private readonly editor: AreaEditor,
    private readonly isGuest: boolean,
  ) {
    if (isGuest) {
      bindOwnKeys(surface, this.cursorActions());
      return;
    }
    bindShortcuts(surface, this.cursorActions());
    bindShortcuts(surface, this.cameraActions());
    bindShortcuts(surface, this.editingActions(), () => stage.isEditable.value);
    document.addEventListener('paste', (event) => this.paste(event));
    onChange(
      () => stage.pressing.value || stage.tool.value,
      () => this.abandon(),
    );
    // Ctrl+C takes whichever was marked last, text or rectangle.
    stage.area.subscribe((area) => area && textIsSelected() && getSelection()?.empty());
  }

  private cursorActions(): Actions {
    const { stage, surface } = this;
    const withFrame =
      (action: (frame: Frame, event: KeyboardEvent) => unknown) =>
      (event: KeyboardEvent): unknown =>
        stage.store.frame !== null && action(stage.store.frame, event);
    const focusIsOn = (selector: string): boolean =>
      this.isGuest ||
      !document.activeElement ||
      document.activeElement.contains(surface) ||
      document.activeElement.matches(selector);
    const arrows = withFrame((frame, { key, shiftKey }) => {
      // A plain button has no use for the arrows, and it keeps the focus after every click.
      if (!focusIsOn('button:not([role]), [tabindex="-1"]:not(button)')) return false;
      return stage.panel.value
        ? this.moveInPanel(ARROWS[key])
        : this.moveCursor(frame, ARROWS[key], shiftKey);
    });
    return {
      Arrows: arrows,
      'Shift + Arrows': arrows,
      Enter: withFrame(
        (frame, { repeat }) =>
          focusIsOn('[tabindex="-1"]:not(button, .stage-panel)') && (repeat || this.enter(frame)),
      ),
      N: withFrame(({ picture }) => this.moveTo(nextCluster(picture, stage.selected))),
      'Ctrl + A': () => {
        if (stage.isEditable.value) stage.pick(SELECT);
        if (stage.tool.value.marksArea) stage.markArea([0, 0], [Infinity, Infinity]);
      },
      Esc: () => this.escape(),
    };
  }

  private cameraActions(): Actions {
    const { viewport } = this;
    return {
      '+': () => viewport.zoomBy(ZOOM_STEP),
      '−': () => viewport.zoomBy(1 / ZOOM_STEP),
      '0': () => viewport.fit(),
    };
  }

  private editingActions(): Actions {
    const { stage, editor } = this;
    const { brushSize } = stage;
    const resizeBrush = (by: number): number =>
      (brushSize.value = BRUSH_SIZES[BRUSH_SIZES.indexOf(brushSize.value) + by] ?? brushSize.value);
    const hasArea = (): boolean => stage.area.value !== null;
    return {
      ...Object.fromEntries(TOOLS.map((tool) => [tool.key, () => stage.pick(tool)])),
      '[': () => resizeBrush(-1),
      ']': () => resizeBrush(1),
      R: () => editor.transform(QUARTER_TURN),
      X: () => editor.transform(FLIP_ACROSS),
      Y: () => editor.transform(FLIP_DOWN),
      A: () => turnSelected(stage.store, -1),
      Z: () => turnSelected(stage.store, 1),
      Delete: () => hasArea() && editor.clear(),
      'Ctrl + C': () => hasArea() && !textIsSelected() && editor.copy(),
      'Ctrl + X': () => hasArea() && !textIsSelected() && editor.cut(),
    };
  }

  /** Takes only the stage's own copy. Whatever else is pasted is opened by the page. */
  private paste(event: ClipboardEvent): void {
    const { stage, editor, surface } = this;
    const { clipboardData } = event;
    if (!stage.isEditable.value || !mayTake(event, surface)) return;
    const same = !clipboardData?.files.length && editor.isOwnCopy(clipboardData?.getData('text') ?? '');
    if (!same && !clipboardIsStale()) return;
    event.preventDefault();
    editor.paste();
  }

  /** Puts down one thing at a time, the latest first. Returns whether there was one. */
  private escape(): boolean {
    const { stage } = this;
    const tool = stage.tool.value;
    if (stage.panel.value) stage.panel.value = null;
    else if (this.gesture) this.abandon();
    else if (tool.putAway) tool.putAway(stage);
    else if (stage.area.value) stage.area.value = null;
    else if (stage.selected && stage.isEditable.value) stage.select((stage.hovered.value = null));
    else return false;
    return true;
  }

  /** While a panel is open, the arrows go round its buttons. */
  private moveInPanel([dx, dy]: Point): void {
    const buttons = [...document.querySelectorAll<HTMLElement>('.stage-panel button')];
    const at = buttons.findIndex((button) => button === document.activeElement);
    buttons.at(at < 0 ? 0 : (at + dx + dy) % buttons.length)?.focus();
  }

  private moveCursor(frame: Frame, [dx, dy]: Point, withShift: boolean): void {
    const { stage, viewport, stretched } = this;
    if (stage.tool.value === PAN) return viewport.panBy([-dx * PAN_PIXELS, -dy * PAN_PIXELS]);
    if (withShift && stage.isEditable.value) stage.take(SELECT);
    const [from, stretches] = [stage.selected, withShift && stage.tool.value.marksArea];
    const field =
      stretches || (this.gesture && !this.dragsOverSeam)
        ? ({ size: frame.size, edges: 'bounded' } as const)
        : frame;
    const to = from ? (ontoField([[from[0] + dx, from[1] + dy]], field).at(0) ?? from) : viewport.center;
    this.moveTo(to);
    if (!stretches) return;
    const corner = stretched?.area === stage.area.value ? stretched.corner : (from ?? to);
    stage.markArea(corner, to);
    this.stretched = { area: stage.area.value, corner };
  }

  /** A line can cross the seam onto a copy. Where a drag cannot, the cursor stops there. */
  private get dragsOverSeam(): boolean {
    return this.stage.repeats.value && !this.stage.tool.value.marksArea;
  }

  private moveTo(site: Point | null): void {
    const { stage, viewport, surface } = this;
    if (!site) return;
    this.stretched = null;
    stage.select((stage.hovered.value = site));
    viewport.reveal(site);
    this.reached = this.dragsOverSeam ? nearestCopy(stage.field, site, this.reached) : site;
    this.gesture?.move(this.reached);
    surface.focus({ preventScroll: true });
  }

  private enter(frame: Frame): void {
    const { stage, viewport, gesture: begun } = this;
    const [site, tool] = [stage.selected, stage.tool.value];
    if (!site) return this.moveTo(viewport.center);
    const press = { stage, frame, zoom: viewport.zoom.value, site, position: site };
    [this.gesture, this.reached] = [null, site];
    if (begun) begun.end();
    else if (tool.enter === 'stretch') this.gesture = tool.drag?.(press) ?? null;
    else if (tool.enter) tool.enter(press);
    else if (tool.tap) tool.tap(press);
    else tool.drag?.(press).end();
  }

  private abandon(): void {
    this.gesture?.cancel?.();
    this.gesture = null;
  }
}

/** On the page itself. What was left selected in a box that Tab passed through lies in no range. */
function textIsSelected(): boolean {
  const selection = getSelection();
  return selection !== null && selection.rangeCount > 0 && String(selection.getRangeAt(0)) !== '';
}
