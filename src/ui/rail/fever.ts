import { html } from 'lit-html';
import { RULE_RANGES } from '../../../systems/world/rules.ts';
import { compassWords, infectionWords, protectionWords } from '../../run/words/composition.ts';
import { HEADING_LETTERS } from '../../run/words/names.ts';
import type { App } from '../app.ts';
import { HEADING_ICONS } from '../heading-icons.ts';
import { icon } from '../icon.ts';
import { range, type Group } from './group.ts';
import { readWholeNumber } from './typed-field.ts';

/** On the slider, "off" is the threshold that no crowd reaches. */
const OFF = RULE_RANGES.threshold.max + 1;

const CLOCKS = [
  { rule: 'duration', name: 'Infection duration', most: 30 },
  { rule: 'break', name: 'Mandatory break', most: 16 },
  { rule: 'interval', name: 'Compass turn interval', most: 32 },
] as const;

export function addFever(group: Group, { simulation }: App): void {
  group.slider({
    label: 'Infection threshold (neighbors)',
    stops: range(0, OFF),
    read: ({ rules }) => rules.threshold ?? OFF,
    write: (value, gesture) =>
      simulation.edit({ rules: { threshold: value === OFF ? null : value } }, 'threshold change', gesture),
    format: (value) => (value === OFF ? 'off' : String(value)),
    parse: (text) =>
      text.toLowerCase() === 'off'
        ? OFF
        : readWholeNumber(text, 'Besides "off", the threshold', RULE_RANGES.threshold),
  });
  for (const { rule, name, most } of CLOCKS) {
    group.slider({
      label: `${name} (Steps)`,
      stops: range(RULE_RANGES[rule].min, most),
      read: ({ rules }) => rules[rule],
      write: (value, gesture) => simulation.edit({ rules: { [rule]: value } }, `${rule} change`, gesture),
      format: String,
      parse: (text) => readWholeNumber(text, name, RULE_RANGES[rule]),
      inputMode: 'numeric',
    });
  }
  group.template(
    ({ rules }) =>
      html`<p class="help">${protectionWords(rules)} A change pauses the run.</p>
        <details class="help">
          <summary>More, and the heading key</summary>
          <div class="stack">
            <p>${infectionWords(rules)} The ${compassWords(rules)}.</p>
            <p>Running clocks keep their time, but a new interval restarts every turn clock.</p>
            <ul class="heading-key" aria-label="Heading key">
              ${HEADING_LETTERS.map((letters, heading) => html`<li>${icon(HEADING_ICONS[heading])}${heading} ${letters}</li>`)}
            </ul>
          </div>
        </details>`,
  );
}
