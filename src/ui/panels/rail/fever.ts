import { html } from 'lit-html';
import { declaredRules, RULES, type RuleName } from '../../../../systems/index.ts';
import { OFF } from '../../../formats/scenario-schema.ts';
import { protectionText } from '../../../text/composition.ts';
import { HEADING_LETTERS } from '../../../text/names.ts';
import type { App } from '../app.ts';
import { HEADING_ICONS } from '../../widgets/headings.ts';
import { icon } from '../../widgets/icon.ts';
import { readWholeNumber } from '../../widgets/typed-field.ts';
import { range, slider, type Control } from './controls.ts';
import { keepPlayingSwitch, tune } from './tune.ts';

export function feverControls({ store }: App): Control[] {
  const sliders = declaredRules(RULES, null).map((rule) => {
    const name = rule.name as RuleName;
    // On the slider, "off" comes after the highest value.
    const off = rule.max + 1;
    return slider(store, {
      label: rule.label,
      unit: rule.unit,
      stops: [...range(rule.min, rule.usualMax), ...(rule.canBeOff ? [off] : [])],
      read: () => store.asked.rules[name] ?? off,
      write: (value, gesture) =>
        tune(store, { rules: { [name]: value === off ? null : value } }, `${name} change`, gesture),
      format: (value) => (value === off ? 'off' : String(value)),
      parse: (text) =>
        rule.canBeOff && OFF.test(text)
          ? off
          : readWholeNumber(text, rule.canBeOff ? `Besides "off", the ${name}` : rule.label, rule),
      inputMode: rule.canBeOff ? 'text' : 'numeric',
    });
  });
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
