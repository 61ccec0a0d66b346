import { proxy } from 'comlink';
import { html, nothing, render } from 'lit-html';
import { Clapperboard, X } from 'lucide';
import type { App } from '../app.ts';
import { element } from '../../widgets/controls.ts';
import { download } from '../../widgets/download.ts';
import { icon } from '../../widgets/icon.ts';
import { notifyOfError, withdrawNotice } from '../../widgets/notices.ts';
import { fileName, fullRecording } from './exports.ts';
import { cancelableJob } from '../../file-worker.ts';
import { rangeFields } from './tab.ts';

/** A range of generations, and the button that makes a GIF of them. */
export function createGifForm(app: App, generation: number, closed: AbortSignal): HTMLElement {
  const form = element('form', 'row');
  const [first, last] = rangeFields(generation);
  const bar = Object.assign(element('progress'), { ariaLabel: 'Making the GIF' });
  let job: AbortController | null = null;

  const draw = (): void =>
    void render(
      html`<label>From generation ${first}</label> <label>to ${last}</label>
        <button class="button">${icon(job ? X : Clapperboard)}${job ? 'Cancel' : 'Make GIF'}</button>
        ${job ? bar : nothing}`,
      form,
    );

  const make = async (signal: AbortSignal): Promise<void> => {
    const { store } = app;
    const [from, to] = [first.valueAsNumber, last.valueAsNumber];
    const onProgress = proxy((share: number) => void (bar.value = share));
    const gif = await cancelableJob(signal, async (worker) => {
      const recording = await fullRecording(store);
      return worker.makeGif(
        {
          recording,
          from,
          to,
          view: { ...store.view, camera: store.camera, ...store.storedView() },
          speed: store.asked.speed,
        },
        onProgress,
      );
    });
    if (gif) download(fileName(app, `${from}-${to}.gif`), new Blob([gif], { type: 'image/gif' }));
  };

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (job) return job.abort();
    job = new AbortController();
    bar.value = 0;
    withdrawNotice('gif');
    draw();
    make(job.signal)
      .finally(() => {
        job = null;
        draw();
      })
      .catch((error) => notifyOfError(error, 'gif'));
  });
  closed.addEventListener('abort', () => job?.abort());
  draw();
  return form;
}
