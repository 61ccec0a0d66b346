import { html, nothing, render } from 'lit-html';
import { Pencil } from 'lucide';
import { LONGEST_DESCRIPTION, LONGEST_NAME } from '../../../formats/scenario-schema.ts';
import { numeral } from '../../../text/names.ts';
import type { Store } from '../../store.ts';
import { button, element } from '../../widgets/controls.ts';
import './caption.css';

/** The run's name and caption, which turn into boxes to type in. Each key counts at once, so there is nothing to save. */
export function createCaption(store: Store): HTMLElement {
  const section = Object.assign(element('section', 'run-caption'), { ariaLabel: 'About this run' });
  const nameBox = Object.assign(element('input', 'field'), { ariaLabel: 'Name', maxLength: LONGEST_NAME });
  const captionBox = Object.assign(element('textarea', 'field'), {
    ariaLabel: 'Caption',
    maxLength: LONGEST_DESCRIPTION,
    rows: 3,
  });
  for (const box of [nameBox, captionBox]) box.placeholder = box.ariaLabel;
  /** While the boxes are shown. One Undo takes back all that was typed in them. */
  let gesture: number | null = null;
  let { origin } = store.asked.log;

  const edit = (): void => {
    [nameBox.value, captionBox.value] = [origin.name ?? '', origin.description ?? ''];
    gesture = store.beginGesture();
    draw();
    nameBox.focus();
    nameBox.select();
  };
  const finish = (keepsFocus: boolean): void => {
    if (gesture === null) return;
    gesture = null;
    draw();
    if (keepsFocus) section.querySelector('button')?.focus();
  };

  const draw = (): void => {
    const { name, description } = origin;
    const box = document.activeElement === captionBox ? captionBox : nameBox;
    const pencil = { label: 'Edit name and caption', icon: Pencil, look: 'quiet icon-only', run: edit };
    // The description can take the focus, so that a keyboard can scroll a long one.
    render(
      gesture === null
        ? html`${button(pencil)}
            <h2 @click=${edit}>${name || 'Untitled run'}</h2>
            ${description ? html`<p tabindex="0">${description}</p>` : nothing}`
        : html`<div class="caption-form">
            ${nameBox} ${captionBox}
            <span class="help">${numeral(box.value.length)} of ${numeral(box.maxLength)} characters</span>
            ${button({ label: 'Done', run: () => finish(true) })}
          </div>`,
      section,
    );
  };

  section.addEventListener('input', () => {
    if (gesture === null) return;
    const [name, description] = [nameBox, captionBox].map(({ value }) => value.trim() || undefined);
    store.send({ type: 'rename', titles: { name, description }, gesture });
  });
  section.addEventListener('keydown', (event) => {
    const isDone = event.key === 'Escape' || (event.key === 'Enter' && event.target === nameBox);
    if (gesture === null || !isDone || event.isComposing) return;
    event.preventDefault();
    finish(true);
  });
  for (const box of [nameBox, captionBox]) box.addEventListener('focus', draw);
  // Not when the focus leaves, which would move what is below between the press on it and the release.
  window.addEventListener('click', (event) => event.composedPath().includes(section) || finish(false));
  window.addEventListener('keyup', () => section.contains(document.activeElement) || finish(false));
  store.onChange(() => {
    const next = store.asked.log.origin;
    if (next === origin) return;
    // What is in the boxes belongs to the run that was replaced.
    if (next.setup !== origin.setup) gesture = null;
    origin = next;
    draw();
  });
  draw();
  return section;
}
