import { proxy } from 'comlink';
import { html, type TemplateResult } from 'lit-html';
import { Copy, Download } from 'lucide';
import { signal } from '../../../signals.ts';
import { copyToClipboard } from '../../widgets/clipboard.ts';
import { button } from '../../widgets/controls.ts';
import { download } from '../../widgets/download.ts';
import { selectAll } from '../../widgets/inputs.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { fileName, fullRecording, rleOf } from './exports.ts';
import { fileJob } from '../file-worker.ts';
import type { Tab, TabContext } from './tab.ts';

export function createForumTab({ app, closed }: TabContext): Tab {
  const { store } = app;
  const saveRle = (): void => {
    const { frame } = store;
    if (!frame) return;
    rleOf(app, frame)
      .then((text) => download(fileName(app, `${frame.generation}.rle`), text))
      .catch(notifyOfError);
  };
  const copyRle = (): void => {
    if (store.frame)
      copyToClipboard(rleOf(app, store.frame).then((text) => ({ text, notice: 'RLE copied.' })));
  };
  const [text, refusal] = [signal(''), signal('')];
  fileJob(
    'Writing the forum text',
    async (files, onProgress) =>
      files.writeForumText(await fullRecording(store), store.storedView(), proxy(onProgress)),
    closed,
  ).then(
    (written) => (text.value = written),
    (error: Error) => (refusal.value = error.message),
  );
  return () =>
    html`<section class="stack">
        <h3>Forum text</h3>
        ${refusal.value ? html`<p role="alert">${refusal.value}</p>` : forumText(text.value)}
      </section>
      <section class="stack">
        <h3>Plain RLE</h3>
        <div class="row">
          ${button({ label: 'Copy RLE', icon: Copy, run: copyRle })}
          ${button({ label: 'Save RLE', icon: Download, run: saveRle })}
        </div>
        <p class="help">The living cells alone, with no compasses or clocks.</p>
      </section>`;
}

function forumText(text: string): TemplateResult {
  const copy = (): void => copyToClipboard({ text, notice: 'Forum text copied.' });
  return html`<textarea
      class="input code"
      aria-label="Forum text"
      placeholder="Writing…"
      rows="6"
      wrap="off"
      readonly
      .value=${text}
      @focus=${selectAll}
    ></textarea>
    <div class="row">
      ${button({ label: 'Copy forum text', icon: Copy, look: 'primary', disabled: !text, run: copy })}
    </div>
    <p class="help">
      Golly and LifeViewer read the cells. Pasted here, it brings back the whole run. Post it between code
      tags.
    </p>`;
}
