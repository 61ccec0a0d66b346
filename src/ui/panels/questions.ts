/** What the life story and the events share: their worker, and its progress. */
import { html, type TemplateResult } from 'lit-html';
import { numeral } from '../../text/names.ts';
import { Asker, QuestionClient } from '../question-client.ts';
import { button } from '../widgets/controls.ts';
import { notifyOfError } from '../widgets/notices.ts';
import { jobWorker } from '../workers.ts';

const client = new QuestionClient(jobWorker('questions'));

/** After a failure `giveUp` is called, so that the question is not asked again and again. */
export function createAsker(giveUp?: () => void): Asker {
  return new Asker(client, (error) => {
    giveUp?.();
    notifyOfError(error, 'questions');
  });
}

/** `null` unless the question has proved slow. The replay is expected to reach `end` at most. */
export function replayProgress(asker: Asker, end: number, cancel = asker.cancel): TemplateResult | null {
  const replayedTo = asker.replayedTo.value;
  if (replayedTo === null) return null;
  return html`<div class="work">
    <span class="help">Replaying ${numeral(replayedTo)}</span>
    <progress aria-label="Replay for an answer" max=${Math.max(1, end)} .value=${replayedTo}></progress>
    ${button({ label: 'Cancel', look: 'quiet', run: cancel })}
  </div>`;
}
