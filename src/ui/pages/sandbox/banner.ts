import { html, nothing, render, type TemplateResult } from 'lit-html';
import { X } from 'lucide';
import type { Frame } from '../../../session/frame.ts';
import type { Status } from '../../../session/status.ts';
import { numeral } from '../../../text/names.ts';
import type { App } from '../../panels/app.ts';
import { button, element } from '../../widgets/controls.ts';
import { actionsOf } from '../../panels/actions.ts';

/** Over the foot of the stage: the progress of a long replay, or word that the run has died, repeats or jammed. */
export function createBanner(app: App): HTMLElement {
  const { store } = app;
  const host = element('div', 'banner-host');
  /** Waved away for this run; an edit does not bring them back. */
  const dismissed = new Set<Status['kind']>();
  let origin = store.log.origin;

  const draw = (frame: Frame): void => {
    if (origin !== store.log.origin) dismissed.clear();
    origin = store.log.origin;
    const text = frame.seeking || dismissed.has(frame.status.kind) ? null : statusText(frame);
    const dismiss = (): void => {
      dismissed.add(frame.status.kind);
      draw(frame);
    };
    const { lively, reset } = actionsOf(app, frame);
    render(
      html`<p class="visually-hidden" role="status">${text}</p>
        ${frame.seeking ? progress(app, frame.generation, frame.seeking) : nothing}
        ${
          text
            ? html`<div class="notice banner">
                <p>${text}</p>
                ${frame.status.kind === 'dead' ? button({ ...reset, label: 'Start again' }) : nothing}
                ${button({ ...lively, label: 'Try lively rules' })}
                ${button({ label: 'Dismiss', icon: X, look: 'quiet icon-only', run: dismiss })}
              </div>`
            : nothing
        }`,
      host,
    );
  };
  store.subscribeThrottled(draw);
  return host;
}

function progress(
  { store }: App,
  generation: number,
  { from, to }: NonNullable<Frame['seeking']>,
): TemplateResult {
  return html`<div class="notice banner">
    <p>Going to generation ${numeral(to)}</p>
    <progress aria-label="Replay" max=${Math.max(1, to - from)} value=${generation - from}></progress>
    ${button({ label: 'Stop', run: () => store.send({ type: 'stop' }) })}
  </div>`;
}

function statusText({ status, generation }: Frame): string | null {
  if (status.kind === 'jammed') return 'Jammed: crowded, and hardly anything can move.';
  // An empty field at generation 0 is a blank page, not a death.
  if (status.kind === 'dead') return generation > 0 ? 'Everything has died out.' : null;
  if (status.kind !== 'repeats') return null;
  return status.period === 1 ? 'The field has settled.' : `The field repeats every ${status.period} Steps.`;
}
