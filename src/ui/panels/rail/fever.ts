import { html } from 'lit-html';
import { RULE_NAMES, RULES, type RuleDeclaration } from '../../../../systems/index.ts';
import { OFF } from '../../../formats/scenario-schema.ts';
import { compassText, infectionText, protectionText } from '../../../text/composition.ts';
import { HEADING_LETTERS } from '../../../text/names.ts';
import type { App } from '../app.ts';
import { HEADING_ICONS } from '../../widgets/heading-icons.ts';
import { icon } from '../../widgets/icon.ts';
import { range, type Group } from './group.ts';
import { readWholeNumber } from '../../widgets/typed-field.ts';

export function addFever(group: Group, { store }: App): void {
  for (const name of RULE_NAMES) {
    const rule: RuleDeclaration = RULES[name];
    // On the slider, "off" comes after the highest value.
    const off = rule.max + 1;
    group.slider({
      label: `${rule.label} (${rule.unit})`,
      stops: [...range(rule.min, rule.usualMax), ...(rule.canBeOff ? [off] : [])],
      read: ({ rules }) => rules[name] ?? off,
      write: (value, gesture) =>
        store.edit({ rules: { [name]: value === off ? null : value } }, `${name} change`, gesture),
      format: (value) => (value === off ? 'off' : String(value)),
      parse: (text) =>
        rule.canBeOff && OFF.test(text)
          ? off
          : readWholeNumber(text, rule.canBeOff ? `Besides "off", the ${name}` : rule.label, rule),
      inputMode: rule.canBeOff ? 'text' : 'numeric',
    });
  }
  group.template(
    ({ rules }) =>
      html`<p class="help">${protectionText(rules)} A change pauses the run.</p>
        <details class="help">
          <summary>More, and the heading key</summary>
          <div class="stack">
            <p>${infectionText(rules)} The ${compassText(rules)}.</p>
            <p>Running clocks keep their time, but a new interval restarts every turn clock.</p>
            <ul class="heading-key" aria-label="Heading key">
              ${HEADING_LETTERS.map((letters, heading) => html`<li>${icon(HEADING_ICONS[heading])}${heading} ${letters}</li>`)}
            </ul>
          </div>
        </details>`,
  );
}
