/** What the sandbox says about the run on show. */
import { html, type TemplateResult } from 'lit-html';
import type { Frame } from '../../../session/frame.ts';
import { counted, numeral } from '../../../text/names.ts';

export function statusLine(frame: Frame): TemplateResult {
  const { playing, seeking, size, edges, generation, population, rate, editsLeft } = frame;
  const state = seeking ? 'Replaying' : playing ? 'Playing' : 'Paused';
  const pace = rate === null ? '' : ` · ${numeral(Number(rate.toPrecision(rate < 100 ? 2 : 3)))} Steps/s`;
  const count = editsLeft > 0 ? `${counted(editsLeft, 'edit')} left` : `${numeral(population)} alive`;
  return html`<p class="status one-line" data-testid="status">
    <b class=${playing ? 'playing' : ''}>${state}</b> ·
    <span class="shape">${size} × ${size} ${edges} ·</span> <b>generation ${generation}</b> · ${count}<span
      class="pace"
      >${pace}</span
    >
  </p>`;
}
