import { samePoint, type Point } from '../../../systems/index.ts';
import { nearestCopy, type Position } from '../../render/camera.ts';
import { siteUnder } from '../../session/brush.ts';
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
  /** What is now under the pixel where it began, counted on from the press: a camera that follows goes round. */
  anchor: Position;
  gesture?: Gesture;
}

/** Mouse, pen and touch. One pointer works the tool; two, or any other button, move the camera. */
export class PointerInput {
  private readonly pointers = new Map<number, Position>();
  private work: Work | null = null;
  /** How far apart two fingers landed, times the camera's span then. A pinch keeps the product. */
  private pinch = 0;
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
      if (event.buttons === 0) this.release(event.pointerId, event);
      this.move(event);
    });
    surface.addEventListener('pointerup', (event) => {
      // A finger acts only now, and what it was aimed at may have moved.
      if (event.pointerType === 'touch' && this.work?.gesture) this.move(event);
      this.release(event.pointerId, event);
    });
    surface.addEventListener('pointercancel', (event) => this.release(event.pointerId));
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
    if (event.isPrimary) for (const id of pointers.keys()) this.release(id);
    stage.panel.value = null;
    // Whoever leaves another tool's panel by a press on the field did not mean to use this one.
    if (!frame || (panel && panel !== stage.picked.value.panel)) return;
    // Or the middle button would scroll the page.
    if (event.button === 1 && this.movesCamera) event.preventDefault();
    this.surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, clientOf(event));
    this.takeGrip();
    stage.pressing.value = true;
    this.work?.gesture?.cancel?.();
    this.work = stage.hovered.value = null;
    if (pointers.size > 1 || event.button !== 0 || !(tool.tap || tool.drag)) return;

    const under = this.viewport.positionUnder(clientOf(event));
    const aimed = this.siteNear(under, event, frame);
    const site = siteUnder(aimed, stage.field) ?? aimed;
    const position = shifted(under, aimed, site);
    const press = { stage, frame, zoom: this.viewport.zoom.value, site, position };
    this.work = { tool, press, began: event, anchor: position };
    this.hoverAt(site);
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
    const position = this.positionOf(event);
    const site = this.siteNear(position, event, frame);
    this.hoverAt(site);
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

  /** With no `lifted`, the work is cancelled. */
  private release(pointerId: number, lifted?: PointerEvent): void {
    const { work } = this;
    if (!this.pointers.delete(pointerId)) return;
    this.work = null;
    this.takeGrip();
    if (!lifted) work?.gesture?.cancel?.();
    else if (work?.gesture) work.gesture.end(lifted.timeStamp - work.began.timeStamp);
    else if (work && siteUnder(work.press.site, this.stage.field)) work.tool.tap?.(work.press);
    this.stage.pressing.value = this.pointers.size > 0;
  }

  private takeGrip(): void {
    const fingers = [...this.pointers.values()];
    this.pinch = fingers.length > 1 ? gripOf(fingers).spread * this.viewport.sight.span : 0;
  }

  private moveCamera(event: PointerEvent): void {
    const { pointers, viewport } = this;
    const before = gripOf([...pointers.values()]);
    pointers.set(event.pointerId, clientOf(event));
    const { middle, spread } = gripOf([...pointers.values()]);
    if (!this.movesCamera) return;
    if (this.pinch > 0 && spread > 0)
      viewport.zoomBy((spread * viewport.sight.span) / this.pinch, before.middle);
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

  /** Within a gesture it runs on over every seam, from the copy that was pressed. */
  private positionOf(event: PointerEvent): Position {
    const { viewport, work } = this;
    const position = viewport.positionUnder(clientOf(event));
    if (!work) return position;
    const began = viewport.positionUnder(clientOf(work.began));
    work.anchor = nearestCopy(this.stage.field, began, work.anchor);
    return shifted(position, began, work.anchor);
  }

  /** The site at a position, or the organism that the tool snaps to, on the same copy. */
  private siteNear(
    position: Position,
    { pointerType }: PointerEvent,
    { size, picture, playing }: Frame,
  ): Point {
    const [site, repeats]: [Point, boolean] = [
      [Math.floor(position[0]), Math.floor(position[1])],
      this.stage.repeats.value,
    ];
    const hit = siteUnder(site, { size, repeats });
    if ((hit && isAliveAt(picture, hit)) || !this.stage.tool.value.snaps) return site;
    const pixels = SNAP_PIXELS[pointerType === 'touch' ? 'touch' : 'mouse'];
    const reach = Math.max(pixels / this.viewport.zoom.value.cssScale, playing ? GLIDE_SITES : 0);
    return (reach > 1 && nearestOrganism(picture, position, reach, repeats)) || site;
  }

  private hoverAt(point: Point): void {
    const { hovered, field } = this.stage;
    const site = siteUnder(point, field);
    if (!site || !samePoint(site, hovered.value)) hovered.value = site;
  }
}

/** Moved by the whole sites between two copies of one place. */
function shifted([x, y]: Position, from: Position, to: Position): Position {
  return [x + Math.round(to[0] - from[0]), y + Math.round(to[1] - from[1])];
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
