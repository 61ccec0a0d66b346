import { html, type TemplateResult } from 'lit-html';
import type { Frame } from '../../../session/frame.ts';
import { numeral } from '../../../text/names.ts';

export function statusLine({
  playing,
  seeking,
  size,
  edges,
  generation,
  population,
  rate,
}: Frame): TemplateResult {
  const state = seeking ? 'Replaying' : playing ? 'Playing' : 'Paused';
  const pace = rate === null ? '' : `· ${numeral(Number(rate.toPrecision(rate < 100 ? 2 : 3)))} Steps/s`;
  return html`<p class="status" data-testid="status">
    <span><b class=${playing ? 'playing' : ''}>${state}</b> · ${size} × ${size} ${edges}</span>
    <span class="seam">·</span>
    <span class="count"><b>generation ${generation}</b> · ${numeral(population)} alive</span>
    <span>${pace}</span>
  </p>`;
}
