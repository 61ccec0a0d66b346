import { InputError } from '../../formats/input-error.ts';
import { numeral } from '../../text/names.ts';
import { element } from './controls.ts';
import { notifyOfError, withdrawNotice } from './notices.ts';

/** A text box for one value. `accept` may refuse with an InputError, which puts the true value back. */
export class TypedField {
  readonly input = element('input', 'field');
  private shown = '';
  private typing = false;
  /** Why the last entry was refused. The next entry makes that old news. */
  private refusal = '';

  constructor(name: string, accept: (text: string) => void, inputMode = 'text') {
    Object.assign(this.input, {
      ariaLabel: name,
      inputMode,
      spellcheck: false,
      autocomplete: 'off',
      autocapitalize: 'off',
    });
    this.input.addEventListener('input', () => (this.typing = true));
    this.input.addEventListener('blur', () => this.revert());
    this.input.addEventListener('keydown', (event) => event.key === 'Escape' && this.revert());
    this.input.addEventListener('change', () => {
      if (!this.typing) return;
      const text = this.input.value.trim();
      this.revert();
      withdrawNotice(this.refusal);
      try {
        accept(text);
      } catch (error) {
        if (error instanceof InputError) this.refusal = error.message;
        notifyOfError(error);
      }
    });
  }

  show(text: string): void {
    this.shown = text;
    if (!this.typing && this.input.value !== text) this.input.value = text;
  }

  private revert(): void {
    this.typing = false;
    this.show(this.shown);
  }
}

/** Digits, with or without commas between the thousands. */
export function readWholeNumber(
  text: string,
  what: string,
  { min, max }: { min: number; max: number },
): number {
  const value = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(',', '')) : NaN;
  if (value >= min && value <= max) return value;
  throw new InputError(`${what} takes a whole number from ${min} to ${numeral(max)}.`);
}
