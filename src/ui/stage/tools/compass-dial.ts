/** Close up, with Inspect in hand, the selected organism has a dial. A drag turns its compass. */
import { contains, type Heading } from '../../../../systems/index.ts';
import { nearestCopy, type Position } from '../../../render/camera.ts';
import type { Sprite } from '../../../render/drawing.ts';
import { arrowhead, ring, unitAlong } from '../../../render/motifs.ts';
import { COLORS } from '../../../render/palette.ts';
import type { Zoom } from '../../../render/zoom.ts';
import type { Frame } from '../../../session/frame.ts';
import { headingToward } from '../../../session/throw.ts';
import type { Store } from '../../store.ts';
import type { Gesture, Press } from '../tool.ts';
import type { StageState } from '../state.ts';

/** In CSS pixels. The handle's reach makes it a 44 px target. */
const DIAL = { leastRadius: 34, handle: 17, reach: 22, leastDrag: 6 };
const RADIUS_SITES = 1.1;

/** In sites. */
interface Dial {
  readonly middle: Position;
  readonly handle: Position;
  readonly radius: number;
  readonly heading: Heading;
}

function dialOf({ future, store }: StageState, { inspection, playing }: Frame, zoom: Zoom): Dial | null {
  // The other future of a comparison cannot be edited.
  if (future === 'other' || store.inspected.value === 'other') return null;
  const isShown = !playing && zoom.shows('compasses') && !store.view.simplified;
  if (!isShown || !inspection?.organism) return null;
  const { heading } = inspection.organism;
  const radius = Math.max(RADIUS_SITES, DIAL.leastRadius / zoom.cssScale);
  const [x, y] = [inspection.x + 0.5, inspection.y + 0.5];
  const [dx, dy] = unitAlong(heading);
  return { middle: [x, y], handle: [x + radius * dx, y + radius * dy], radius, heading };
}

export function drawDial(state: StageState, frame: Frame, zoom: Zoom): Sprite[] {
  const dial = dialOf(state, frame, zoom);
  if (!dial) return [];
  const { pixelRatio } = zoom;
  return [
    zoom.place(ring(zoom, zoom.pixel(dial.radius), 1.5 * pixelRatio, COLORS.gold), dial.middle, {
      alpha: 0.7,
    }),
    zoom.place(arrowhead(zoom, dial.heading, DIAL.handle * pixelRatio, COLORS.gold), dial.handle),
  ];
}

/** `null` unless the press is on the handle or on the organism. One that goes nowhere is only a `tap`. */
export function beginTurn(
  { stage: state, frame, zoom, position: start }: Press,
  tap: () => void,
): Gesture | null {
  const dial = dialOf(state, frame, zoom);
  const pixelsBetween = (a: Position, b: Position): number =>
    Math.hypot(a[0] - b[0], a[1] - b[1]) * zoom.cssScale;
  if (!dial) return null;
  const [middle, handle] = [dial.middle, dial.handle].map((part) => nearestCopy(state.field, part, start));
  const isOnOrganism = start.every((along, axis) => Math.abs(along - middle[axis]) < 0.5);
  if (!isOnOrganism && pixelsBetween(start, handle) > DIAL.reach) return null;

  const gesture = state.store.beginGesture();
  const [x, y] = dial.middle.map(Math.floor);
  let [heading, sent] = [dial.heading, dial.heading];
  let [dragged, committed] = [false, false];
  const commit = (): void => {
    committed = true;
    // An Undo in mid-drag can bring back a smaller field.
    if (heading !== sent && contains(state.store.asked.opening.size, x, y))
      state.store.edit({ set: { x, y, heading } }, 'compass change', gesture);
    sent = heading;
  };
  return {
    move(_site, position = start) {
      dragged ||= pixelsBetween(start, position) > DIAL.leastDrag;
      // Near the middle the smallest slip would swing it right round.
      if (!dragged || pixelsBetween(middle, position) < 2 * DIAL.leastDrag) return;
      heading = headingToward(middle, position);
      if (committed) commit();
    },
    commit,
    end: () => (dragged ? commit() : tap()),
  };
}

/** The keys' way to do it, at any zoom. */
export function turnSelected(store: Store, places: number): void {
  // It would turn nobody, and still hold up any seek behind a long replay.
  if (store.frame?.seeking && !store.asked.selection) return;
  store.send({ type: 'steer', traits: {}, cluster: false, turnBy: places });
}
