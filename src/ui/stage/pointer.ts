import { contains, covers, type Point } from '../../../systems/index.ts';
import type { Position } from '../../render/camera.ts';
import { Zoom } from '../../render/zoom.ts';
import type { Frame } from '../../session/frame.ts';
import { isAliveAt } from '../../session/picture.ts';
import { nearestOrganism } from '../../session/search-picture.ts';
import { preventFling } from '../widgets/fling.ts';
import { beginTurn } from './compass-dial.ts';
import { beginGesture, type Gesture } from './gestures.ts';
import type { StageState } from './state.ts';
import type { Viewport } from './viewport.ts';

/** A finger's stroke is held back until it has gone this far and lasted this long: a second may yet land. */
const SURE_TOUCH = { pixels: 24, milliseconds: 250 };
/** How near a press has to be for Inspect to take an organism, in CSS pixels. */
const SNAP_PIXELS = { mouse: 9, touch: 16 };
/** During play a body is drawn up to a site behind where it stands. */
const GLIDE_SITES = 2;
/** The wheel's travel that doubles the zoom. A pinch on a trackpad comes as a wheel too, in smaller steps. */
const WHEEL_PIXELS = { wheel: 280, pinch: 70, line: 32 };
/** A wheel that has just zoomed out to the fitted field does not run on into scrolling the page. */
const WHEEL_REST_MILLISECONDS = 400;

/** Mouse, pen and touch. One pointer works the tool; two, or any other button, move the camera. */
export class PointerInput {
  private readonly pointers = new Map<number, Position>();
  private gesture: Gesture | null = null;
  private pressed = { at: [0, 0] as Position, time: 0 };
  private zoomedAt = -Infinity;

  constructor(
    private readonly state: StageState,
    private readonly viewport: Viewport,
    private readonly surface: HTMLElement,
  ) {
    surface.addEventListener('pointerdown', (event) => this.press(event));
    surface.addEventListener('pointermove', (event) => {
      // The release is lost if it comes over a menu or another window.
      if (event.buttons === 0) this.release(event.pointerId, 'end');
      this.move(event);
    });
    surface.addEventListener('pointerup', (event) => {
      // A tap acts only now, and what it was aimed at may have moved.
      if (event.pointerType === 'touch' && this.gesture) this.move(event);
      this.release(event.pointerId, 'end');
    });
    surface.addEventListener('pointercancel', (event) => this.release(event.pointerId, 'cancel'));
    surface.addEventListener('pointerleave', () => state.hovered.set(null));
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
    surface.addEventListener('wheel', (event) => this.turnWheel(event), { passive: false });
    preventFling(surface, () => this.pointers.size > 0);
  }

  private press(event: PointerEvent): void {
    const { state, pointers } = this;
    const { frame } = state;
    const at = clientOf(event);
    // A first finger means that any others are up, whether or not that was reported.
    if (event.isPrimary) for (const id of pointers.keys()) this.release(id, 'cancel');
    // The press that puts a panel away should not draw as well.
    const dismisses = state.panel.get() !== null;
    state.panel.set(null);
    if (!frame || dismisses) return;
    // Or the middle button would scroll the page.
    if (event.button === 1) event.preventDefault();
    this.surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    state.pressing.set(true);
    this.gesture?.cancel?.();
    this.gesture = null;
    if (pointers.size > 1 || event.button !== 0) return state.hovered.set(null);

    const site = siteUnder(state, this.viewport, frame, event);
    this.pressed = { at, time: event.timeStamp };
    const zoom = Zoom.of(this.viewport.placement.scale, devicePixelRatio);
    const begin = (): Gesture | null => beginGesture(state, frame, site);
    this.gesture =
      beginTurn(state, frame, zoom, this.viewport.positionUnder(at), () => begin()?.end()) ?? begin();
    hoverAt(state, frame, site);
    if (event.pointerType !== 'touch') this.gesture?.commit?.();
  }

  private move(event: PointerEvent): void {
    const { state, viewport, gesture, pressed } = this;
    const { frame } = state;
    const held = this.pointers.has(event.pointerId);
    if (!frame) return;
    if (held && !gesture) return this.moveCamera(event);
    const site = siteUnder(state, viewport, frame, event);
    hoverAt(state, frame, site);
    const area = state.area.get();
    this.surface.classList.toggle('over-area', area !== null && covers(area, site));
    if (!held || !gesture) return;
    this.pointers.set(event.pointerId, clientOf(event));
    gesture.move(site, viewport.positionUnder(clientOf(event)));
    const far = distanceBetween(pressed.at, clientOf(event)) > SURE_TOUCH.pixels;
    if (far && event.timeStamp - pressed.time > SURE_TOUCH.milliseconds) gesture.commit?.();
  }

  private release(pointerId: number, how: 'end' | 'cancel'): void {
    if (!this.pointers.delete(pointerId)) return;
    this.gesture?.[how]?.();
    this.gesture = null;
    this.state.pressing.set(this.pointers.size > 0);
  }

  private moveCamera(event: PointerEvent): void {
    const { pointers, viewport } = this;
    const before = gripOf([...pointers.values()]);
    pointers.set(event.pointerId, clientOf(event));
    const { middle, spread } = gripOf([...pointers.values()]);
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
}

/** For a board without tools: it only takes clicks and taps, so the page still scrolls over it. */
export function bindPresses(
  state: StageState,
  viewport: Viewport,
  surface: HTMLElement,
  press: (site: Point) => void,
): void {
  surface.addEventListener('pointerleave', () => state.hovered.set(null));
  surface.addEventListener('pointermove', (event) => {
    const { frame } = state;
    if (frame) hoverAt(state, frame, siteUnder(state, viewport, frame, event));
  });
  surface.addEventListener('click', (event) => {
    const [x, y] = viewport.siteUnder(event);
    if (contains(state.store.frame?.size ?? 0, x, y)) press([x, y]);
  });
}

/** Where sites are too small to hit, Inspect takes the nearest organism. */
function siteUnder(state: StageState, viewport: Viewport, frame: Frame, event: PointerEvent): Point {
  const position = viewport.positionUnder(clientOf(event));
  const site: Point = [Math.floor(position[0]), Math.floor(position[1])];
  if (state.tool.get() !== 'inspect') return site;
  if (contains(frame.size, ...site) && isAliveAt(frame.picture, site)) return site;
  const pixels = SNAP_PIXELS[event.pointerType === 'touch' ? 'touch' : 'mouse'];
  const reach = Math.max(
    (pixels * devicePixelRatio) / viewport.placement.scale,
    frame.playing ? GLIDE_SITES : 0,
  );
  return (reach > 1 && nearestOrganism(frame.picture, position, reach)) || site;
}

function hoverAt(state: StageState, { size }: Frame, site: Point): void {
  state.hovered.set(contains(size, ...site) ? site : null);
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
