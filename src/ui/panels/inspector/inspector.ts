import { html, nothing, type TemplateResult } from 'lit-html';
import { LocateFixed, X } from 'lucide';
import { frameOf, type Frame } from '../../../session/frame.ts';
import type { Inspection } from '../../../session/inspection.ts';
import { selectionText } from '../../../text/events.ts';
import { factsOf, stateName } from '../../../text/facts.ts';
import { FUTURE_TITLES } from '../../../text/names.ts';
import { joiningText, verdictOf } from '../../../text/verdict.ts';
import { button, element } from '../../widgets/controls.ts';
import { boundTo, choice } from '../../widgets/inputs.ts';
import { liveView } from '../../widgets/live-view.ts';
import type { Store } from '../../store.ts';
import { clocks } from './clocks.ts';
import './inspector.css';
import { createSteering } from './steering.ts';
import { voteRose } from './vote-rose.ts';

export interface InspectorOptions {
  /** In the sandbox it can also set components, follow with the camera and deselect. */
  readonly inSandbox?: boolean;
  /** Shown while nothing is selected. */
  readonly hint?: (frame: Frame) => TemplateResult;
}

const PLAIN_HINT = html`<p class="help">Select a site to learn what the next Step does there, and why.</p>`;

/** The panel that explains the selected site. It previews the next Step and stays live during play. */
export function createInspector(store: Store, options: InspectorOptions = {}): TemplateResult {
  const steering = options.inSandbox ? createSteering(store) : null;
  let announced = '';

  return liveView(element('section', 'inspector stack', { ariaLabel: 'Inspector' }), () => {
    if (!store.frame) return nothing;
    const future = store.inspected.value;
    const frame = frameOf(store.frame, future);
    const { inspection, death, selection } = frame;
    const note = selectionText(frame);
    // During play a screen reader hears of a death only; it would never catch up with the verdicts.
    if (!frame.playing) announced = `${note ?? ''} ${inspection ? spokenVerdict(inspection) : ''}`.trim();
    else if (death) announced = note ?? '';
    const title = selection === 'organism' ? 'Selected organism' : inspection ? 'Selected site' : 'Inspector';
    const pick = ({ x, y }: Inspection): TemplateResult =>
      button({ label: 'Pick this organism', run: () => store.send({ type: 'select', point: [x, y] }) });
    return html`<div class="inspector-head line apart">
        <h2 class="eyebrow">${title}</h2>
        ${inspection && options.inSandbox ? selectionButtons(store) : nothing}
      </div>
      <p class="visually-hidden" role="status">${announced}</p>
      ${frame.comparison && inspection ? futureChoice(store) : nothing}
      ${note && (death || inspection?.organism || selection === 'absent') ? html`<p class=${death ? 'obituary' : 'help'}>${note}</p>` : nothing}
      ${inspection?.organism && selection !== 'organism' ? pick(inspection) : nothing}
      ${inspection ? report(frame, inspection) : (options.hint?.(frame) ?? PLAIN_HINT)}
      ${future === 'this' ? steering?.() : nothing}`;
  });
}

function selectionButtons(store: Store): TemplateResult {
  const [look, { follow }] = ['quiet icon-only', store.view];
  const toggle = (): void => store.follow(!follow);
  return html`<div class="row">
    ${button({ label: 'Follow with the camera', icon: LocateFixed, look, pressed: follow, run: toggle })}
    ${button({ label: 'Deselect', icon: X, look, run: () => store.send({ type: 'select', point: null }) })}
  </div>`;
}

function futureChoice({ inspected }: Store): TemplateResult {
  return choice({
    label: 'Future to inspect',
    options: (['this', 'other'] as const).map((future) => [future, FUTURE_TITLES[future]]),
    ...boundTo(inspected),
  });
}

function spokenVerdict(inspection: Inspection): string {
  return `Site ${inspection.x}, ${inspection.y}. ${verdictOf(inspection)}`;
}

function report(frame: Frame, inspection: Inspection): TemplateResult {
  const { rules, picture, off } = frame;
  const isCounted = !off.includes('vote');
  const { organism, body } = inspection;
  const verdict = verdictOf(inspection);
  const joining =
    isCounted &&
    picture.selectedBody &&
    joiningText(picture.selectedBody.joining, inspection.last === 'born');
  const fateEnds = verdict.indexOf(':') + 1;
  return html`<p class="verdict" data-state=${stateName(inspection)}>
      <strong>${verdict.slice(0, fateEnds)}</strong>${verdict.slice(fateEnds)}
    </p>
    ${
      organism
        ? html`<div class="gauges">
            ${body && isCounted ? voteRose(body) : html`<p class="no-vote help">${body ? 'No vote is counted' : 'Only a body votes'}</p>`}
            ${clocks(inspection, organism, frame)}
          </div>`
        : nothing
    }
    ${joining ? html`<p class="joining">${joining}</p>` : nothing}
    <details class="fold">
      <summary>Every fact</summary>
      <dl class="facts">
        ${factsOf(inspection, rules).map(
          ([label, text]) =>
            html`<dt>${label}</dt>
              <dd>${text}</dd>`,
        )}
      </dl>
    </details>`;
}
