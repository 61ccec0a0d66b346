/** Takes the run and the camera to what a story, a trace or an event tells of. */
import type { Point } from '../../../systems/index.ts';
import type { Log } from '../../history/log-mirror.ts';
import { clamp } from '../../render/camera.ts';
import { boundsOf } from '../../session/stamp.ts';
import type { Highlight } from '../stage/highlights.ts';
import type { Store } from '../store.ts';

/** From the fitted field, the camera closes in to this many sites. */
const CLOSEST_SPAN = 36;
const MOST_RINGS = 300;

/** The span that `lookAt` last gave a store's camera, and the player's own before that. */
const spans = new WeakMap<Store, { given: number | undefined; own: number }>();

/** Whether the run is paused at that generation of that log, or has been sent there. */
export function staysAt({ asked }: Store, { log, generation }: { log: Log; generation: number }): boolean {
  return asked.log === log && asked.generation === generation && !asked.playing;
}

/** Pauses at a generation. With a `point`, whoever stands there then is selected. */
export function goToMoment(store: Store, generation: number, point?: Point): void {
  store.send({ type: 'seek', generation }, ...(point ? [{ type: 'select', point } as const] : []));
}

/** Centers the camera on some sites, at the player's own zoom unless they need more room. */
export function lookAt(store: Store, sites: readonly Point[]): void {
  const { size } = store.asked.opening;
  const [left, top, width, height] = boundsOf(sites);
  const [last, present] = [spans.get(store), store.camera?.span];
  const own = last && last.given === present ? last.own : (present ?? CLOSEST_SPAN);
  const span = Math.max(own, 1.3 * Math.max(width, height) + 2);
  const [x, y] = [left + width / 2, top + height / 2].map((middle) =>
    clamp(middle, span / 2, size - span / 2),
  );
  store.setView({ follow: false, camera: span < size ? { x, y, span } : null });
  spans.set(store, { given: store.camera?.span, own });
}

/** A ring round each site, or a contour if they are too many for that. */
export function ringed(sites: readonly Point[], tone: Highlight['tone']): Highlight[] {
  return sites.length === 0 ? [] : [{ sites, tone, look: sites.length > MOST_RINGS ? 'zone' : 'ring' }];
}

/** The sites of all the groups. `flatMap` is several times slower, which tells with a third of a million. */
export function sitesOfAll(groups: readonly { readonly sites: readonly Point[] }[]): Point[] {
  const all: Point[] = [];
  for (const { sites } of groups) for (const site of sites) all.push(site);
  return all;
}
