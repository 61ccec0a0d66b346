import { html, type TemplateResult } from 'lit-html';
import { signal } from '../../../signals.ts';
import { RUN } from '../../../storage/kinds/run.ts';
import { saveUnderName } from '../../../storage/named-save.ts';
import { documents } from '../../browser-storage.ts';
import { fileJob } from '../file-worker.ts';
import type { Store } from '../../store.ts';
import { boundTo, textBox } from '../../widgets/inputs.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import { fullRecording } from '../share/exports.ts';
import { askToPersist } from './backup.ts';

/** Gives the template of the form that saves the run under a name. */
export function createSaveForm(store: Store): () => TemplateResult {
  const [name, isSaving] = [signal(''), signal(false)];
  const save = async (): Promise<void> => {
    const saved = await saveUnderName(documents, store, name.value, await fullRecording(store), (...parts) =>
      fileJob('Saving the run', (files) => files.writeSave(...parts)),
    );
    name.value = '';
    await documents.flush();
    if (!documents.isStored(saved)) return;
    notify(`Saved as ${saved.value.name}.`, { key: 'runs' });
    void askToPersist();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isSaving.value) return;
    isSaving.value = true;
    save()
      .finally(() => (isSaving.value = false))
      .catch((error) => notifyOfError(error, 'runs'));
  };
  return () =>
    html`<form class="row fill-row" @submit=${submit}>
      ${textBox({ label: 'Name for this save', look: 'bare', placeholder: 'Name this run', longest: RUN.naming?.longest, ...boundTo(name) })}
      <button class="button primary">${isSaving.value ? 'Saving…' : 'Save here'}</button>
    </form>`;
}
