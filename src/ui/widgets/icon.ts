import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { createElement, type IconNode } from 'lucide';

/** A decoration: the control around it carries the name. */
export function icon(shape: IconNode): TemplateResult {
  return html`${guard([shape], () => createElement(shape, { class: 'icon', 'aria-hidden': 'true' }))}`;
}
