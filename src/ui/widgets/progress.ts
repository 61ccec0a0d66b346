/** The one way in which long work shows its progress and is stopped: in a panel, or else in a notice. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { signal, type Stop } from '../../signals.ts';
import { button } from './controls.ts';
import { showWhileTrue, Stopped } from './notices.ts';

export interface Work {
  /** Such as "Saving the run". */
  readonly text: string;
  /** The bar's name, if the text changes as the work goes on. */
  readonly name?: string;
  /** How much is done, from 0 to 1, if that can be told. */
  readonly share?: number;
  readonly stop: () => void;
  readonly stopLabel?: string;
}

/** Work that is over by then is never mentioned. */
const QUIET_MILLISECONDS = 900;

export function progressView({ text, name = text, share, stop, stopLabel = 'Stop' }: Work): TemplateResult {
  return html`<div class="work">
    <p>${text}</p>
    <progress aria-label=${name} value=${share ?? nothing}></progress>
    ${button({ label: stopLabel, run: stop })}
  </div>`;
}

/** Shows the work in a notice once it has proved slow, and follows the signals that `work` reads. */
export function announceWork(work: () => Work): Stop {
  let withdraw: Stop | undefined;
  const timer = setTimeout(() => (withdraw = showWhileTrue(() => progressView(work()))), QUIET_MILLISECONDS);
  return () => {
    clearTimeout(timer);
    withdraw?.();
  };
}

/** Announces a job while it lasts. The player's Stop, or `unwanted`, aborts its signal and rejects with `Stopped`. */
export function whileWorking<Result>(
  text: string,
  job: (stopped: AbortSignal, onProgress: (share: number) => void) => Promise<Result>,
  unwanted?: AbortSignal,
): Promise<Result> {
  const stopper = new AbortController();
  const share = signal<number | undefined>(undefined);
  const stop = (): void => stopper.abort(new Stopped());
  const withdraw = announceWork(() => ({ text, share: share.value, stop }));
  unwanted?.addEventListener('abort', stop);
  return new Promise<Result>((resolve, reject) => {
    stopper.signal.onabort = () => reject(stopper.signal.reason);
    if (unwanted?.aborted) stop();
    else job(stopper.signal, (done) => (share.value = done)).then(resolve, reject);
  }).finally(() => {
    unwanted?.removeEventListener('abort', stop);
    withdraw();
  });
}
