import { html, nothing, type TemplateResult } from 'lit-html';
import { Pencil } from 'lucide';
import { LONGEST_DESCRIPTION, LONGEST_NAME } from '../../../formats/scenario-schema.ts';
import { afterRedraw, computed, onChange, signal, type ReadonlySignal } from '../../../signals.ts';
import { numeral } from '../../../text/names.ts';
import type { App } from '../../panels/app.ts';
import type { Store } from '../../store.ts';
import { button, element } from '../../widgets/controls.ts';
import { textBox } from '../../widgets/inputs.ts';
import { liveView } from '../../widgets/live-view.ts';
import './caption.css';

const BOXES = {
  name: { label: 'Name', placeholder: 'Name', longest: LONGEST_NAME },
  description: { label: 'Caption', placeholder: 'Caption', longest: LONGEST_DESCRIPTION, rows: 3 },
};

/** About as many Steps as it takes to read a caption. */
const READING_STEPS = 80;

/** Whether a caption that lies over the stage is still wanted: until the run is touched, or has played for a while. */
export function isIntroducing({ store, stage }: App): ReadonlySignal<boolean> {
  const touched = signal<unknown>(null);
  stage.state.pressing.subscribe((isDown) => isDown && (touched.value = store.log.origin.setup));
  return computed(() => {
    const { frame, log } = store;
    if (!frame || frame.comparison || !log.origin.name || touched.value === log.origin.setup) return false;
    return !frame.playing || frame.population === 0 || frame.generation < READING_STEPS;
  });
}

/** The run's name and caption, which turn into boxes to type in. Each key counts at once, so there is nothing to save. */
export function createCaption(store: Store): TemplateResult {
  const section = element('section', 'run-caption', { ariaLabel: 'About this run' });
  const origin = computed(() => store.asked.log.origin);
  /** Set while the boxes are shown. One Undo takes back all that was typed in them. */
  const typing = signal<{ name: string; description: string; gesture: number } | null>(null);
  const counted = signal<keyof typeof BOXES>('name');

  const edit = (): void => {
    const { name = '', description = '' } = origin.value;
    typing.value = { name, description, gesture: store.beginGesture() };
    afterRedraw(() => {
      const box = section.querySelector('input');
      box?.focus();
      box?.select();
    });
  };
  const type = (key: keyof typeof BOXES, text: string): void => {
    if (!typing.value) return;
    const { name, description, gesture } = (typing.value = { ...typing.value, [key]: text });
    const titles = { name: name.trim() || undefined, description: description.trim() || undefined };
    store.send({ type: 'rename', titles, gesture });
  };
  const close = (): null => (typing.value = null);
  const finish = (): void => {
    close();
    afterRedraw(() => section.querySelector('button')?.focus());
  };

  section.addEventListener('focusin', ({ target }) => {
    counted.value = target instanceof HTMLTextAreaElement ? 'description' : 'name';
  });
  section.addEventListener('keydown', (event) => {
    const isDone =
      event.key === 'Escape' || (event.key === 'Enter' && event.target instanceof HTMLInputElement);
    if (!typing.value || !isDone || event.isComposing) return;
    event.preventDefault();
    finish();
  });
  // Not when the focus leaves, which would move what is below between the press on it and the release.
  window.addEventListener('click', (event) => event.composedPath().includes(section) || close());
  window.addEventListener('keyup', () => section.contains(document.activeElement) || close());
  // What is in the boxes belongs to the run that was replaced.
  onChange(() => origin.value.setup, close);

  return liveView(section, () => {
    const [{ name, description }, typed, key] = [origin.value, typing.value, counted.value];
    // The description can take the focus, so that a keyboard can scroll a long one.
    if (!typed)
      return html`${button({ label: 'Edit name and caption', icon: Pencil, look: 'quiet icon-only', run: edit })}
        <h2 @click=${edit}>${name || 'Untitled run'}</h2>
        ${description ? html`<p tabindex="0">${description}</p>` : nothing}`;
    const box = (which: typeof key): TemplateResult =>
      textBox({ ...BOXES[which], look: 'bare', value: typed[which], write: (text) => type(which, text) });
    return html`<div class="caption-form">
      ${box('name')} ${box('description')}
      <span class="help">${numeral(typed[key].length)} of ${numeral(BOXES[key].longest)} characters</span>
      ${button({ label: 'Done', run: finish })}
    </div>`;
  });
}
