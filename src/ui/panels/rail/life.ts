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
import { resizeOpening } from '../../../formats/resize.ts';
import { lifeText } from '../../../text/composition.ts';
import type { App } from '../app.ts';
import type { Simulation } from '../../simulation.ts';
import { range, type Group } from './group.ts';

export function addLife(group: Group, { simulation }: App): void {
  group.text({
    label: 'Rule',
    read: ({ rules }) => rules.life,
    write: (text) => typeRule(simulation, text),
    format: String,
    parse: String,
  });

  // Toggles pressed in quick succession build on each other, not on a frame that has yet to show the first.
  let sets = { birth: 0, survival: 0 };
  const flip = (side: keyof typeof sets, count: number): void => {
    sets[side] ^= 1 << count;
    simulation.edit({ rules: { life: spellLife(sets.birth, sets.survival) } }, 'rule change');
  };
  group.template(({ rules }) => {
    if (simulation.upToDate) sets = { birth: birthCounts(rules), survival: survivalCounts(rules) };
    return html`${toggles('Birth', sets.birth, (count) => flip('birth', count))}
      ${toggles('Survival', sets.survival, (count) => flip('survival', count))}
      <p class="help">${lifeText(rules)}. A change pauses the run.</p>`;
  });
}

/** A Golly suffix such as `:T80,80` sets the field too. */
function typeRule(simulation: Simulation, text: string): void {
  const { life, size, edges } = readRuleAndGrid(text);
  const { opening } = simulation;
  const resized = size !== undefined && size !== opening.size ? resizeOpening(opening, size) : null;
  const gesture = simulation.beginGesture();
  simulation.edit({ rules: { life } }, 'rule change', gesture);
  if (edges) simulation.edit({ edges }, 'rule change', gesture);
  if (resized) simulation.edit({ open: resized }, 'rule change', gesture);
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
