/** What the life story and the events share: their worker, its progress, and going to what they find. */
import { html, type TemplateResult } from 'lit-html';
import type { Point } from '../../../systems/index.ts';
import type { Log } from '../../history/log-mirror.ts';
import { clamp } from '../../render/camera.ts';
import { boundsOf } from '../../session/stamp.ts';
import { numeral } from '../../text/names.ts';
import { Asker, QuestionClient } from '../question-client.ts';
import type { Highlight } from '../stage/highlights.ts';
import type { Store } from '../store.ts';
import { button } from '../widgets/controls.ts';
import { notifyOfError } from '../widgets/notices.ts';
import { jobWorker } from '../workers.ts';
import './questions.css';

const client = new QuestionClient(jobWorker('questions'));

/** From the fitted field, the camera closes in to this many sites. */
const CLOSEST_SPAN = 36;
const MOST_RINGS = 300;

/** After a failure `giveUp` is called, so that the question is not asked again and again. */
export function createAsker(giveUp?: () => void): Asker {
  return new Asker(client, (error) => {
    giveUp?.();
    notifyOfError(error, 'questions');
  });
}

/** `null` unless the question has proved slow. The replay is expected to reach `end` at most. */
export function replayProgress(
  { replayedTo }: Asker,
  end: number,
  cancel: () => void,
): TemplateResult | null {
  if (replayedTo === null) return null;
  return html`<div class="replaying">
    <span class="help">Replaying ${numeral(replayedTo)}</span>
    <progress aria-label="Replay for an answer" max=${Math.max(1, end)} .value=${replayedTo}></progress>
    ${button({ label: 'Cancel', look: 'quiet', run: cancel })}
  </div>`;
}

/** Whether the run is paused at that generation of that log, or has been sent there. */
export function staysAt({ asked }: Store, { log, generation }: { log: Log; generation: number }): boolean {
  return asked.log === log && asked.generation === generation && !asked.playing;
}

/** Pauses at a generation. With a `point`, whoever stands there then is selected. */
export function goToMoment(store: Store, generation: number, point?: Point): void {
  store.send({ type: 'seek', generation }, ...(point ? [{ type: 'select', point } as const] : []));
}

/** Centers the camera on some sites, and keeps the player's zoom if they fit in it. */
export function lookAt(store: Store, sites: readonly Point[]): void {
  const { size } = store.asked.opening;
  const [left, top, width, height] = boundsOf(sites);
  const span = Math.max(store.camera?.span ?? CLOSEST_SPAN, 1.3 * Math.max(width, height) + 2);
  const [x, y] = [left + width / 2, top + height / 2].map((middle) =>
    clamp(middle, span / 2, size - span / 2),
  );
  store.setView({ follow: false, camera: span < size ? { x, y, span } : null });
}

/** A ring round each site, or a contour if they are too many for that. */
export function ringed(sites: readonly Point[], tone: Highlight['tone']): Highlight[] {
  return sites.length === 0 ? [] : [{ sites, tone, look: sites.length > MOST_RINGS ? 'zone' : 'ring' }];
}
