import { html, type TemplateResult } from 'lit-html';
import {
  birthCounts,
  hasCount,
  MAX_NEIGHBORS,
  spellLife,
  survivalCounts,
  type CountSet,
} from '../../../../systems/index.ts';
import { readRuleAndGrid } from '../../../formats/life-rule.ts';
import { lifeText } from '../../../text/composition.ts';
import type { App } from '../app.ts';
import type { Store } from '../../store.ts';
import { typedBox } from '../../widgets/inputs.ts';
import type { Control } from './pane.ts';
import { range } from '../../widgets/stops.ts';
import { changeSize } from './size.ts';
import { tune } from './tune.ts';

type Side = 'birth' | 'survival';

export function lifeControls({ store }: App): Control[] {
  const counts = (): Record<Side, CountSet> => {
    const { rules } = store.asked;
    return { birth: birthCounts(rules), survival: survivalCounts(rules) };
  };
  const flip = (side: Side, count: number): void => {
    const sets = counts();
    sets[side] ^= 1 << count;
    tune(store, { rules: { life: spellLife(sets.birth, sets.survival) } }, 'rule change');
  };
  return [
    () => typedBox({ label: 'Rule', value: store.asked.rules.life, write: (text) => typeRule(store, text) }),
    () => toggles('Birth', counts().birth, (count) => flip('birth', count)),
    () => toggles('Survival', counts().survival, (count) => flip('survival', count)),
    () => html`<p class="help">${lifeText(store.asked)}. A change keeps the field as it stands.</p>`,
  ];
}

/** A Golly suffix such as `:T80,80` sets the field too. */
function typeRule(store: Store, text: string): void {
  const { life, size, edges } = readRuleAndGrid(text);
  const changes = [{ rules: { life } }, ...(edges ? [{ edges }] : [])];
  if (size === undefined || size === store.asked.opening.size) tune(store, changes, 'rule change');
  else changeSize(store, size, 'rule change', changes);
}

function toggles(side: string, counts: CountSet, flip: (count: number) => void): TemplateResult {
  return html`<div class="counts" role="group" aria-label="${side} counts">
    <span aria-hidden="true">${side}</span>
    ${range(0, MAX_NEIGHBORS).map(
      (count) =>
        html`<button
          type="button"
          class="button"
          aria-label="${side} at ${count}"
          aria-pressed=${hasCount(counts, count)}
          @click=${() => flip(count)}
        >
          ${count}
        </button>`,
    )}
  </div>`;
}
