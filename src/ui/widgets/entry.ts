/** What a typed box remembers between redraws: that its text is half typed, and must be left alone. */
import { nothing } from 'lit-html';
import { Directive, directive, type ElementPart } from 'lit-html/directive.js';
import { untracked } from '../../signals.ts';
import { notifyOfError, withdrawNotice } from './notices.ts';

export interface Entry {
  /** Also the key of the notice that refuses an entry. */
  readonly label: string;
  readonly value: string;
  readonly write: (text: string) => void;
  /** Takes the focus on Enter. Left in the box, the focus would keep a phone's keyboard up and the shortcuts off. */
  readonly next?: (box: HTMLElement) => HTMLElement | null | undefined;
}

/** The labels of the boxes that have refused an entry. */
const refusers = new Set<string>();

/** For when the boxes have gone out of sight. */
export function withdrawRefusals(): void {
  for (const label of refusers) withdrawNotice(label);
  refusers.clear();
}

class EntersText extends Directive {
  private entry: Entry | undefined;
  private isTyping = false;

  render(_entry: Entry): typeof nothing {
    return nothing;
  }

  override update({ element }: ElementPart, [entry]: [Entry]): typeof nothing {
    const box = element as HTMLInputElement;
    if (!this.entry) this.listen(box);
    // The value has been set some other way, so a refusal of what was typed no longer matters.
    else if (entry.value !== this.entry.value) untracked(() => withdrawNotice(entry.label));
    this.entry = entry;
    if (!this.isTyping) this.showValue(box);
    return nothing;
  }

  private listen(box: HTMLInputElement): void {
    box.addEventListener('input', () => (this.isTyping = true));
    box.addEventListener('keydown', (event) => {
      if (event.key === 'Escape') this.showValue(box);
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      box.blur();
      this.entry?.next?.(box)?.focus({ preventScroll: true });
    });
    // A box that is still the active element has lost the focus to another window, which enters nothing.
    box.addEventListener('blur', () => this.isTyping && document.activeElement !== box && this.enter(box));
  }

  private enter(box: HTMLInputElement): void {
    const { label, write } = this.entry!;
    const text = box.value.trim();
    this.showValue(box);
    withdrawNotice(label);
    try {
      write(text);
    } catch (error) {
      refusers.add(label);
      notifyOfError(error, label);
    }
  }

  private showValue(box: HTMLInputElement): void {
    const { value } = this.entry!;
    this.isTyping = false;
    if (box.value !== value) box.value = value;
  }
}

export const entersText = directive(EntersText);
