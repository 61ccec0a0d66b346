import { html } from 'lit-html';
import { declaredRules, RULES } from '../../../../systems/index.ts';
import { protectionText } from '../../../text/composition.ts';
import { HEADING_LETTERS } from '../../../text/names.ts';
import type { App } from '../app.ts';
import { HEADING_ICONS } from '../../widgets/headings.ts';
import { icon } from '../../widgets/icon.ts';
import type { Control } from './pane.ts';
import { ruleControl } from './rule-control.ts';
import { keepPlayingSwitch } from './tune.ts';

export function feverControls({ store }: App): Control[] {
  const sliders = declaredRules(RULES, null).map((rule) => () => ruleControl(store, rule));
  const help: Control = () =>
    html`<details class="more">
      <summary>Help and heading key</summary>
      <div class="stack help">
        <p>${protectionText(store.asked)}</p>
        <p>
          A change pauses the run, unless you keep playing. Clocks keep their time, but a new interval
          restarts every turn clock.
        </p>
        <ul class="heading-key" aria-label="Heading key">
          ${HEADING_LETTERS.map((letters, heading) => html`<li>${icon(HEADING_ICONS[heading])}${heading} ${letters}</li>`)}
        </ul>
      </div>
    </details>`;
  return [...sliders, keepPlayingSwitch, help];
}
