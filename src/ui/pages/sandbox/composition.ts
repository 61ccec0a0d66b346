import { html, type TemplateResult } from 'lit-html';
import type { Rules } from '../../../../systems/index.ts';
import { compositionOf } from '../../../text/composition.ts';

export function composition(rules: Rules): TemplateResult {
  return html`<h2 class="eyebrow">Current composition</h2>
    <ol>
      ${compositionOf(rules).map(([title, sentence]) => html`<li><b>${title}.</b> ${sentence}</li>`)}
    </ol>`;
}
