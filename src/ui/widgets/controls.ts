import { html, nothing, type TemplateResult } from 'lit-html';
import type { IconNode } from 'lucide';
import { icon } from './icon.ts';

export interface ButtonOptions {
  readonly label: string;
  readonly run: () => void;
  readonly icon?: IconNode;
  /** Any of `primary`, `quiet` and `icon-only`. */
  readonly look?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly hint?: string;
  /** Every rapid press counts, as for Step. Otherwise a double click is one press. */
  readonly repeats?: boolean;
}

/** A disabled one can still hold the focus, so that pressing it to its end does not lose the keyboard's place. */
export function button({
  label,
  run,
  icon: shape,
  look = '',
  pressed,
  disabled,
  hint,
  repeats,
}: ButtonOptions): TemplateResult {
  return html`<button
    type="button"
    class="button ${look}"
    title=${hint ?? (look.includes('icon-only') ? label : nothing)}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled ? 'true' : nothing}
    ?data-repeats=${repeats}
    @click=${() => disabled || run()}
  >
    ${shape ? icon(shape) : nothing}<span class="label">${label}</span>
  </button>`;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className }, properties);
}
