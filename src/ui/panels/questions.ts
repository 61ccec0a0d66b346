/** What the life story and the events share: their worker, and its progress. */
import type { TemplateResult } from 'lit-html';
import { numeral } from '../../text/names.ts';
import { Asker, QuestionClient } from '../question-client.ts';
import { notifyOfError } from '../widgets/notices.ts';
import { progressView } from '../widgets/progress.ts';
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
export function replayProgress(asker: Asker, end: number, stop = asker.cancel): TemplateResult | null {
  const replayedTo = asker.replayedTo.value;
  if (replayedTo === null) return null;
  const share = replayedTo / Math.max(1, end);
  return progressView({
    text: `Replaying ${numeral(replayedTo)}`,
    name: 'Replay for an answer',
    share,
    stop,
  });
}
