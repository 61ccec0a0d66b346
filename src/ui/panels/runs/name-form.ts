import { html, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { Check } from 'lucide';
import { icon } from '../../widgets/icon.ts';

/** Leaving the field keeps what was typed, and Escape does not. `finish` is called with the name, or with `null`. */
export function nameForm(
  name: string,
  longest: number,
  finish: (name: string | null) => void,
): TemplateResult {
  const end = ({ currentTarget }: Event, keeps: boolean): void => {
    const form = currentTarget as HTMLFormElement;
    const [item, hadFocus] = [form.parentElement, form.contains(document.activeElement)];
    const typed = keeps ? form.querySelector('input')?.value.trim() : '';
    finish(typed && typed !== name ? typed : null);
    if (hadFocus) item?.querySelector('button')?.focus();
  };
  const takeOver = (event: Event, keeps: boolean): void => {
    event.preventDefault();
    end(event, keeps);
  };
  // The button leaves the focus in the field, or its press would end on the Delete button that takes its place.
  return html`<form
    class="row fill-row"
    @submit=${(event: Event) => takeOver(event, true)}
    @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && !event.isComposing && takeOver(event, false)}
    @focusout=${(event: FocusEvent) => isWithin(event) || end(event, true)}
  >
    <input class="field" aria-label="New name" maxlength=${longest} value=${name} ${ref(takeFocus)} />
    <button class="button quiet icon-only" @mousedown=${(event: Event) => event.preventDefault()}>
      ${icon(Check)}<span class="label">Keep this name</span>
    </button>
  </form>`;
}

function isWithin({ currentTarget, relatedTarget }: FocusEvent): boolean {
  return (currentTarget as Node).contains(relatedTarget as Node | null);
}

/** The field is not in the page until the render is over. */
function takeFocus(field?: Element): void {
  if (field instanceof HTMLInputElement) queueMicrotask(() => (field.focus(), field.select()));
}
