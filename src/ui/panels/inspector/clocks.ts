import { html, type TemplateResult } from 'lit-html';
import { styleMap } from 'lit-html/directives/style-map.js';
import type { Rules, Traits } from '../../../../systems/index.ts';
import type { Inspection } from '../../../session/inspection.ts';
import { protectedSteps } from '../../../text/facts.ts';

/** The three clocks at a glance. The facts say the same in words, so a screen reader skips these. */
export function clocks(inspection: Inspection, organism: Traits, rules: Rules): TemplateResult {
  return html`<div class="clocks" aria-hidden="true">
    ${clock('Fever left', protectedSteps(inspection, rules), rules.duration, 'var(--cyan)')}
    ${clock('Break left', organism.break, rules.break, 'var(--amber)')}
    ${clock('Turns in', rules.interval - organism.turn, rules.interval, 'var(--gold)')}
  </div>`;
}

function clock(label: string, left: number, full: number, color: string): TemplateResult {
  const width = `${Math.min(100, (100 * left) / Math.max(1, full))}%`;
  return html`<div class="clock">
    <span>${label}</span><b>${left || '–'}</b>
    <div class="bar"><div style=${styleMap({ width, background: color })}></div></div>
  </div>`;
}
