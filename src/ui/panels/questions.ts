/** What the life story and the events share: their worker, its progress, and going to what they find. */
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Point } from '../../../systems/index.ts';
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

export const questions = new QuestionClient(jobWorker('questions'));

/** The camera shows at least this many sites round what it goes to. */
const CLOSEST_SPAN = 36;
const MOST_RINGS = 300;

/** After a failure `stop` is called, so that the question is not asked again and again. */
export function createAsker(onChange: () => void, stop: () => void): Asker {
  return new Asker(questions, onChange, (error) => {
    stop();
    notifyOfError(error, 'questions');
  });
}

/** Nothing, unless the question has proved slow. The replay is expected to reach `end` at most. */
export function replayProgress(
  { pending }: Asker,
  end: number,
  cancel: () => void,
): TemplateResult | typeof nothing {
  if (!pending || pending.generation === null) return nothing;
  return html`<div class="replaying">
    <span class="help">Replaying ${numeral(pending.generation)}</span>
    <progress
      aria-label="Replay for an answer"
      max=${Math.max(1, end)}
      .value=${pending.generation}
    ></progress>
    ${button({ label: 'Cancel', look: 'quiet', run: cancel })}
  </div>`;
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
