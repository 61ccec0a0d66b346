import { html, nothing, type TemplateResult } from 'lit-html';
import { Pencil } from 'lucide';
import { LONGEST_DESCRIPTION, LONGEST_NAME } from '../../../formats/scenario-schema.ts';
import { afterRedraw, computed, onChange, signal } from '../../../signals.ts';
import { numeral } from '../../../text/names.ts';
import type { Store } from '../../store.ts';
import { button, element } from '../../widgets/controls.ts';
import { liveView } from '../../widgets/live-view.ts';
import './caption.css';

/** The run's name and caption, which turn into boxes to type in. Each key counts at once, so there is nothing to save. */
export function createCaption(store: Store): TemplateResult {
  const section = element('section', 'run-caption', { ariaLabel: 'About this run' });
  const nameBox = element('input', 'field', {
    ariaLabel: 'Name',
    placeholder: 'Name',
    maxLength: LONGEST_NAME,
  });
  const captionBox = element('textarea', 'field', {
    ariaLabel: 'Caption',
    placeholder: 'Caption',
    maxLength: LONGEST_DESCRIPTION,
    rows: 3,
  });
  const origin = computed(() => store.asked.log.origin);
  /** Set while the boxes are shown. One Undo takes back all that was typed in them. */
  const gesture = signal<number | null>(null);
  const length = signal('');

  const edit = (): void => {
    [nameBox.value, captionBox.value] = [origin.value.name ?? '', origin.value.description ?? ''];
    gesture.value = store.beginGesture();
    afterRedraw(() => (nameBox.focus(), nameBox.select()));
  };
  const close = (): null => (gesture.value = null);
  const finish = (): void => {
    close();
    afterRedraw(() => section.querySelector('button')?.focus());
  };

  for (const box of [nameBox, captionBox]) {
    const count = (): string =>
      (length.value = `${numeral(box.value.length)} of ${numeral(box.maxLength)} characters`);
    box.addEventListener('focus', count);
    box.addEventListener('input', () => {
      const [name, description] = [nameBox, captionBox].map(({ value }) => value.trim() || undefined);
      if (gesture.value !== null)
        store.send({ type: 'rename', titles: { name, description }, gesture: gesture.value });
      count();
    });
  }
  section.addEventListener('keydown', (event) => {
    const isDone = event.key === 'Escape' || (event.key === 'Enter' && event.target === nameBox);
    if (gesture.value === null || !isDone || event.isComposing) return;
    event.preventDefault();
    finish();
  });
  // Not when the focus leaves, which would move what is below between the press on it and the release.
  window.addEventListener('click', (event) => event.composedPath().includes(section) || close());
  window.addEventListener('keyup', () => section.contains(document.activeElement) || close());
  // What is in the boxes belongs to the run that was replaced.
  onChange(() => origin.value.setup, close);

  return liveView(section, () => {
    const { name, description } = origin.value;
    if (gesture.value !== null)
      return html`<div class="caption-form">
        ${nameBox} ${captionBox} <span class="help">${length.value}</span>
        ${button({ label: 'Done', run: finish })}
      </div>`;
    // The description can take the focus, so that a keyboard can scroll a long one.
    return html`${button({ label: 'Edit name and caption', icon: Pencil, look: 'quiet icon-only', run: edit })}
      <h2 @click=${edit}>${name || 'Untitled run'}</h2>
      ${description ? html`<p tabindex="0">${description}</p>` : nothing}`;
  });
}
