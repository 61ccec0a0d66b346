import { element } from './controls.ts';
import { notifyOfError, withdrawNotice } from './notices.ts';

/** A text box for one value. `accept` may refuse with an InputError, which puts the true value back. */
export class TypedField {
  readonly input = element('input', 'field');
  private shown = '';
  private typing = false;

  /** Enter hands the focus to `next`, or lets it go: in the box it would keep a phone's keyboard up, and S from working. */
  constructor(
    private readonly name: string,
    accept: (text: string) => void,
    inputMode = 'text',
    next?: HTMLElement,
  ) {
    const { input } = this;
    Object.assign(input, {
      ariaLabel: name,
      inputMode,
      spellcheck: false,
      autocomplete: 'off',
      autocapitalize: 'off',
    });
    input.addEventListener('input', () => (this.typing = true));
    input.addEventListener('keydown', (event) => {
      if (event.key === 'Escape') this.revert();
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      input.blur();
      next?.focus({ preventScroll: true });
    });
    input.addEventListener('blur', () => {
      if (!this.typing) return;
      const text = input.value.trim();
      // Leaving for another window is not an entry.
      if (document.activeElement === input) return;
      this.revert();
      withdrawNotice(name);
      try {
        accept(text);
      } catch (error) {
        notifyOfError(error, name);
      }
    });
  }

  show(text: string): HTMLInputElement {
    // The value has been set some other way, so a refusal of what was typed is old news.
    if (text !== this.shown) withdrawNotice(this.name);
    this.shown = text;
    if (!this.typing && this.input.value !== text) this.input.value = text;
    return this.input;
  }

  private revert(): void {
    this.typing = false;
    this.show(this.shown);
  }
}
