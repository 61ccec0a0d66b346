import { contains, samePoint, type Point } from '../../../systems/index.ts';
import type { Position } from '../../render/camera.ts';
import type { Frame } from '../../session/frame.ts';
import { isAliveAt } from '../../session/picture.ts';
import { nearestOrganism } from '../../session/search-picture.ts';
import { preventFling } from '../widgets/fling.ts';
import type { StageState } from './state.ts';
import type { Gesture, Press, Tool } from './tool.ts';
import type { Viewport } from './viewport.ts';

/** A press that strays less than this is still a tap. */
const TAP_PIXELS = 8;
/** A finger's stroke is held back until it has gone this far and lasted this long: a second may yet land. */
const SURE_TOUCH = { pixels: 24, milliseconds: 250 };
/** How near a press has to be for a tool that snaps to take an organism, in CSS pixels. */
const SNAP_PIXELS = { mouse: 9, touch: 16 };
/** During play a body is drawn up to a site behind where it stands. */
const GLIDE_SITES = 2;
/** The wheel's travel that doubles the zoom. A pinch on a trackpad comes as a wheel too, in smaller steps. */
const WHEEL_PIXELS = { wheel: 280, pinch: 70, line: 32 };
/** A wheel that has just zoomed out to the fitted field does not run on into scrolling the page. */
const WHEEL_REST_MILLISECONDS = 400;

/** One pointer at work with a tool. Until it has a gesture, it may yet be a tap. */
interface Work {
  readonly tool: Tool;
  readonly press: Press;
  readonly began: PointerEvent;
  gesture?: Gesture;
}

/** Mouse, pen and touch. One pointer works the tool; two, or any other button, move the camera. */
export class PointerInput {
  private readonly pointers = new Map<number, Position>();
  private work: Work | null = null;
  private zoomedAt = -Infinity;

  constructor(
    private readonly stage: StageState,
    private readonly viewport: Viewport,
    private readonly surface: HTMLElement,
    private readonly movesCamera: boolean,
  ) {
    surface.addEventListener('pointerdown', (event) => this.press(event));
    surface.addEventListener('pointermove', (event) => {
      // The release is lost if it comes over a menu or another window.
      if (event.buttons === 0) this.release(event.pointerId, 'end');
      this.move(event);
    });
    surface.addEventListener('pointerup', (event) => {
      // A finger acts only now, and what it was aimed at may have moved.
      if (event.pointerType === 'touch' && this.work?.gesture) this.move(event);
      this.release(event.pointerId, 'end');
    });
    surface.addEventListener('pointercancel', (event) => this.release(event.pointerId, 'cancel'));
    surface.addEventListener('pointerleave', () => (stage.hovered.value = null));
    if (!movesCamera) return;
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
    surface.addEventListener('wheel', (event) => this.turnWheel(event), { passive: false });
    preventFling(surface, () => this.pointers.size > (this.letsPageScroll ? 1 : 0));
  }

  /** The CSS `touch-action`: what a finger on the field is left to do to the page. */
  get touchAction(): string {
    return !this.movesCamera ? 'manipulation' : this.letsPageScroll ? 'pan-y' : 'none';
  }

  private get letsPageScroll(): boolean {
    const { isEditable, tool, store } = this.stage;
    return !isEditable.value && !tool.value.drag && store.isFitted.value;
  }

  private press(event: PointerEvent): void {
    const { stage, pointers } = this;
    const [frame, tool, panel] = [stage.frame.value, stage.tool.value, stage.panel.value];
    // A first finger means that any others are up, whether or not that was reported.
    if (event.isPrimary) for (const id of pointers.keys()) this.release(id, 'cancel');
    stage.panel.value = null;
    // Whoever leaves another tool's panel by a press on the field did not mean to use this one.
    if (!frame || (panel && panel !== stage.picked.value.panel)) return;
    // Or the middle button would scroll the page.
    if (event.button === 1 && this.movesCamera) event.preventDefault();
    this.surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, clientOf(event));
    stage.pressing.value = true;
    this.work?.gesture?.cancel?.();
    this.work = stage.hovered.value = null;
    if (pointers.size > 1 || event.button !== 0 || !(tool.tap || tool.drag)) return;

    const press = { stage, frame, zoom: this.viewport.zoom.value, ...this.placeOf(event, frame) };
    this.work = { tool, press, began: event };
    this.hoverAt(press.site, frame);
    if (!tool.tap) this.beginDrag(this.work);
  }

  private beginDrag(work: Work): void {
    work.gesture = work.tool.drag?.(work.press);
    if (!work.gesture) this.work = null;
    else if (work.began.pointerType !== 'touch') work.gesture.commit?.();
  }

  private move(event: PointerEvent): void {
    const { stage, work } = this;
    const [frame, isHeld] = [stage.frame.value, this.pointers.has(event.pointerId)];
    if (!frame) return;
    if (isHeld && !work) return this.moveCamera(event);
    const { site, position } = this.placeOf(event, frame);
    this.hoverAt(site, frame);
    if (!isHeld || !work) return;
    this.pointers.set(event.pointerId, clientOf(event));
    const strayed = distanceBetween(clientOf(work.began), clientOf(event));
    const pans = !work.tool.drag && !stage.store.isFitted.value;
    if (!work.gesture && strayed > TAP_PIXELS && (pans || !samePoint(site, work.press.site)))
      this.beginDrag(work);
    work.gesture?.move(site, position);
    if (strayed > SURE_TOUCH.pixels && event.timeStamp - work.began.timeStamp > SURE_TOUCH.milliseconds)
      work.gesture?.commit?.();
  }

  private release(pointerId: number, how: 'end' | 'cancel'): void {
    const { work } = this;
    if (!this.pointers.delete(pointerId)) return;
    this.work = null;
    if (work?.gesture) work.gesture[how]?.();
    else if (work && how === 'end' && contains(this.stage.field.size, ...work.press.site))
      work.tool.tap?.(work.press);
    this.stage.pressing.value = this.pointers.size > 0;
  }

  private moveCamera(event: PointerEvent): void {
    const { pointers, viewport } = this;
    const before = gripOf([...pointers.values()]);
    pointers.set(event.pointerId, clientOf(event));
    const { middle, spread } = gripOf([...pointers.values()]);
    if (!this.movesCamera) return;
    if (before.spread > 0 && spread > 0) viewport.zoomBy(spread / before.spread, before.middle);
    viewport.panBy([middle[0] - before.middle[0], middle[1] - before.middle[1]]);
  }

  private turnWheel(event: WheelEvent): void {
    const resting = event.timeStamp - this.zoomedAt > WHEEL_REST_MILLISECONDS;
    if (event.deltaY >= 0 && !this.viewport.camera && resting && !event.ctrlKey) return;
    event.preventDefault();
    this.zoomedAt = event.timeStamp;
    const travel = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_PIXELS.line);
    const pinching = event.ctrlKey && Math.abs(travel) < WHEEL_PIXELS.line;
    this.viewport.zoomBy(
      2 ** (-travel / (pinching ? WHEEL_PIXELS.pinch : WHEEL_PIXELS.wheel)),
      clientOf(event),
    );
  }

  private placeOf(event: PointerEvent, { size, picture, playing }: Frame): Pick<Press, 'site' | 'position'> {
    const position = this.viewport.positionUnder(clientOf(event));
    const site: Point = [Math.floor(position[0]), Math.floor(position[1])];
    const isHit = contains(size, ...site) && isAliveAt(picture, site);
    if (isHit || !this.stage.tool.value.snaps) return { site, position };
    const pixels = SNAP_PIXELS[event.pointerType === 'touch' ? 'touch' : 'mouse'];
    const reach = Math.max(pixels / this.viewport.zoom.value.cssScale, playing ? GLIDE_SITES : 0);
    return { site: (reach > 1 && nearestOrganism(picture, position, reach)) || site, position };
  }

  private hoverAt(site: Point, { size }: Frame): void {
    const { hovered } = this.stage;
    if (!samePoint(site, hovered.value)) hovered.value = contains(size, ...site) ? site : null;
  }
}

function gripOf([first, second = first]: Position[]): { middle: Position; spread: number } {
  const middle: Position = [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2];
  return { middle, spread: distanceBetween(first, second) };
}

function distanceBetween(a: Position, b: Position): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function clientOf({ clientX, clientY }: MouseEvent): Position {
  return [clientX, clientY];
}
