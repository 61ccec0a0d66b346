import { html, type TemplateResult } from 'lit-html';
import { Check } from 'lucide';
import { afterRedraw, type Signal } from '../../../signals.ts';
import { icon } from '../../widgets/icon.ts';
import { boundTo, textBox } from '../../widgets/inputs.ts';

/** Leaving the box keeps what was typed, and Escape does not. */
export function nameForm(
  name: Signal<string>,
  box: { readonly longest: number; readonly placeholder: string },
  finish: (keeps: boolean) => void,
): TemplateResult {
  const end = ({ currentTarget }: Event, keeps: boolean): void => {
    const form = currentTarget as HTMLFormElement;
    const [item, hadFocus] = [form.parentElement, form.contains(document.activeElement)];
    finish(keeps);
    if (hadFocus) afterRedraw(() => item?.querySelector('button')?.focus());
  };
  const takeOver = (event: Event, keeps: boolean): void => {
    event.preventDefault();
    end(event, keeps);
  };
  // The button leaves the focus in the box, or its press would end on the Delete button that takes its place.
  return html`<form
    class="row fill-row"
    @submit=${(event: Event) => takeOver(event, true)}
    @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && !event.isComposing && takeOver(event, false)}
    @focusout=${(event: FocusEvent) => isWithin(event) || end(event, true)}
  >
    ${textBox({ label: 'New name', look: 'bare', ...box, ...boundTo(name) })}
    <button class="button quiet icon-only" @mousedown=${(event: Event) => event.preventDefault()}>
      ${icon(Check)}<span class="label">Keep this name</span>
    </button>
  </form>`;
}

function isWithin({ currentTarget, relatedTarget }: FocusEvent): boolean {
  return (currentTarget as Node).contains(relatedTarget as Node | null);
}
