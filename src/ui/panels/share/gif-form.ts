import { proxy } from 'comlink';
import { html, render } from 'lit-html';
import { Clapperboard } from 'lucide';
import { element } from '../../widgets/controls.ts';
import { download } from '../../widgets/download.ts';
import { icon } from '../../widgets/icon.ts';
import { notifyOfError, withdrawNotice } from '../../widgets/notices.ts';
import type { App } from '../app.ts';
import { fileJob } from '../file-worker.ts';
import { fileName, fullRecording } from './exports.ts';
import { rangeFields } from './tab.ts';

/** A range of generations, and the button that makes a GIF of them. */
export function createGifForm(app: App, generation: number, closed: AbortSignal): HTMLElement {
  const form = element('form', 'row');
  const [first, last] = rangeFields(generation);
  let isMaking = false;

  const make = async (): Promise<void> => {
    const { store } = app;
    const [from, to] = [first.valueAsNumber, last.valueAsNumber];
    const view = { ...store.view, camera: store.camera, ...store.storedView() };
    const { speed } = store.asked;
    const gif = await fileJob(
      'Making the GIF',
      async (files, onProgress) =>
        files.makeGif({ recording: await fullRecording(store), from, to, view, speed }, proxy(onProgress)),
      closed,
    );
    download(fileName(app, `${from}-${to}.gif`), new Blob([gif], { type: 'image/gif' }));
  };

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (isMaking) return;
    isMaking = true;
    withdrawNotice('gif');
    make()
      .finally(() => (isMaking = false))
      .catch((error) => notifyOfError(error, 'gif'));
  });
  render(
    html`<label>From generation ${first}</label> <label>to ${last}</label>
      <button class="button">${icon(Clapperboard)}Make GIF</button>`,
    form,
  );
  return form;
}
