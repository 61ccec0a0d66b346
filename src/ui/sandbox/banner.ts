import { html, nothing, render, type TemplateResult } from 'lit-html';
import { X } from 'lucide';
import type { Frame } from '../../run/frame.ts';
import type { Outlook } from '../../run/outlook.ts';
import { numeral } from '../../run/words/names.ts';
import type { App } from '../app.ts';
import { button, element } from '../controls.ts';
import { actionsOf } from './actions.ts';

/** Over the foot of the stage: the progress of a long replay, or word that the run has died, repeats or jammed. */
export function createBanner(app: App): HTMLElement {
  const { simulation } = app;
  const host = element('div', 'banner-host');
  /** Waved away for this run; an edit does not bring them back. */
  const dismissed = new Set<Outlook['kind']>();
  let origin = simulation.log.origin;

  const draw = (frame: Frame): void => {
    if (origin !== simulation.log.origin) dismissed.clear();
    origin = simulation.log.origin;
    const words = frame.journey || dismissed.has(frame.outlook.kind) ? null : outlookWords(frame);
    const dismiss = (): void => {
      dismissed.add(frame.outlook.kind);
      draw(frame);
    };
    const { lively, reset } = actionsOf(app, frame);
    render(
      html`<p class="visually-hidden" role="status">${words}</p>
        ${frame.journey ? progress(app, frame.generation, frame.journey) : nothing}
        ${
          words
            ? html`<div class="notice banner">
                <p>${words}</p>
                ${frame.outlook.kind === 'dead' ? button({ ...reset, label: 'Start again' }) : nothing}
                ${button({ ...lively, label: 'Try lively rules' })}
                ${button({ label: 'Dismiss', icon: X, look: 'quiet icon-only', run: dismiss })}
              </div>`
            : nothing
        }`,
      host,
    );
  };
  simulation.subscribeCalmly(draw);
  return host;
}

function progress(
  { simulation }: App,
  generation: number,
  { from, to }: NonNullable<Frame['journey']>,
): TemplateResult {
  return html`<div class="notice banner">
    <p>Going to generation ${numeral(to)}</p>
    <progress aria-label="Replay" max=${Math.max(1, to - from)} value=${generation - from}></progress>
    ${button({ label: 'Stop', run: () => simulation.send({ type: 'stop' }) })}
  </div>`;
}

function outlookWords({ outlook, generation }: Frame): string | null {
  if (outlook.kind === 'jammed') return 'Jammed: crowded, and hardly anything can move.';
  // An empty field at generation 0 is a blank page, not a death.
  if (outlook.kind === 'dead') return generation > 0 ? 'Everything has died out.' : null;
  if (outlook.kind !== 'repeats') return null;
  return outlook.period === 1 ? 'The field has settled.' : `The field repeats every ${outlook.period} Steps.`;
}
