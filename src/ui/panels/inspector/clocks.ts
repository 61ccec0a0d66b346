import { html, type TemplateResult } from 'lit-html';
import { styleMap } from 'lit-html/directives/style-map.js';
import { rulebookOf, TRAITS, type Composition, type Traits } from '../../../../systems/index.ts';
import type { Inspection } from '../../../session/inspection.ts';
import { feverClockLabel, protectedSteps } from '../../../text/facts.ts';
import { columnLabel, numeral } from '../../../text/names.ts';

/** The three clocks at a glance, and any traits of mods. The facts say the same in words, so a screen reader skips these. */
export function clocks(inspection: Inspection, organism: Traits, composition: Composition): TemplateResult {
  const { rules, off } = composition;
  // Outside a body a fever protects nobody, but its clock still runs.
  const fever = organism.infection || protectedSteps(inspection, rules);
  const ofMods = rulebookOf(composition).traits.slice(TRAITS.length);
  const stand = off.includes('tick');
  return html`<div class="clocks stack" aria-hidden="true">
    ${clock(feverClockLabel(inspection), fever, rules.duration, 'var(--cyan)')}
    ${clock(stand ? 'Break held at' : 'Break left', organism.break, rules.break, 'var(--amber)')}
    ${clock('Turns in', stand ? 0 : rules.interval - organism.turn, rules.interval, 'var(--gold)')}
    ${ofMods.map(({ name }) => html`<div class="clock"><span>${columnLabel(name)}</span><b>${numeral(organism[name])}</b></div>`)}
  </div>`;
}

function clock(label: string, left: number, full: number, color: string): TemplateResult {
  const width = `${Math.min(100, (100 * left) / Math.max(1, full))}%`;
  return html`<div class="clock">
    <span>${label}</span><b>${left || '–'}</b>
    <div class="bar"><div style=${styleMap({ width, background: color })}></div></div>
  </div>`;
}
