import { html, type TemplateResult } from 'lit-html';
import { RUN } from '../../../storage/kinds/run.ts';
import { saveUnderName } from '../../../storage/named-save.ts';
import { documents } from '../../browser-storage.ts';
import { fileJob } from '../file-worker.ts';
import type { Store } from '../../store.ts';
import { element } from '../../widgets/controls.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import { fullRecording } from '../share/exports.ts';
import { askToPersist } from './backup.ts';

/** The field for naming a new save. Returns its view. */
export function saveForm(store: Store, draw: () => void): () => TemplateResult {
  const name = Object.assign(element('input', 'field'), {
    ariaLabel: 'Name for this save',
    placeholder: 'Name this run',
    maxLength: RUN.naming?.longest,
  });
  let isSaving = false;
  const show = (saving: boolean): void => {
    isSaving = saving;
    draw();
  };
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
    if (isSaving) return;
    show(true);
    save()
      .finally(() => show(false))
      .catch((error) => notifyOfError(error, 'runs'));
  };
  return () =>
    html`<form class="row fill-row" @submit=${submit}>
      ${name}<button class="button primary">${isSaving ? 'Saving…' : 'Save here'}</button>
    </form>`;
}
