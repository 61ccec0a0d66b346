import { proxy } from 'comlink';
import { html, type TemplateResult } from 'lit-html';
import { Clapperboard } from 'lucide';
import { download } from '../../widgets/download.ts';
import { icon } from '../../widgets/icon.ts';
import { notifyOfError, withdrawNotice } from '../../widgets/notices.ts';
import type { App } from '../app.ts';
import { fileJob } from '../file-worker.ts';
import { fileName, fullRecording } from './exports.ts';
import { createRange } from './tab.ts';

/** A range of generations, and the button that makes a GIF of them. */
export function createGifForm(app: App, generation: number, closed: AbortSignal): () => TemplateResult {
  const range = createRange(generation);
  let isMaking = false;

  const make = async (): Promise<void> => {
    const { store } = app;
    const [from, to] = range.read();
    const view = { ...store.view, camera: store.camera, ...store.storedView() };
    const { speed } = store.asked;
    const gif = await fileJob(
      'Making the GIF',
      async (files, onProgress) =>
        files.makeGif({ recording: await fullRecording(store), from, to, view, speed }, proxy(onProgress)),
      closed,
    );
    download(fileName(app, `${from}-${to}.gif`), gif);
  };

  const submit = (event: Event): void => {
    event.preventDefault();
    if (isMaking) return;
    isMaking = true;
    withdrawNotice('gif');
    make()
      .finally(() => (isMaking = false))
      .catch((error) => notifyOfError(error, 'gif'));
  };
  return () =>
    html`<form class="row" @submit=${submit}>
      ${range.view()} <button class="button">${icon(Clapperboard)}Make GIF</button>
    </form>`;
}
