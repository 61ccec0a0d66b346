import { proxy } from 'comlink';
import { html, render } from 'lit-html';
import { Copy, Download } from 'lucide';
import { copyToClipboard } from '../../widgets/clipboard.ts';
import { button } from '../../widgets/controls.ts';
import { download } from '../../widgets/download.ts';
import { fileName, fullRecording, rleOf } from './exports.ts';
import { fileJob } from '../file-worker.ts';
import { copyBox, type TabContext } from './tab.ts';

export async function fillForumTab(panel: HTMLElement, { app, closed }: TabContext): Promise<void> {
  const { store } = app;
  const saveRle = (): void => {
    const { frame } = store;
    if (frame) download(fileName(app, `${frame.generation}.rle`), new Blob([rleOf(app, frame)]));
  };
  const copyRle = (): void => {
    if (store.frame) copyToClipboard({ text: rleOf(app, store.frame), notice: 'RLE copied.' });
  };
  const draw = (forumText: unknown): void =>
    void render(
      html`<section class="stack">
          <h3>Forum text</h3>
          ${forumText}
        </section>
        <section class="stack">
          <h3>Plain RLE</h3>
          <div class="row">
            ${button({ label: 'Copy RLE', icon: Copy, run: copyRle })}
            ${button({ label: 'Save RLE', icon: Download, run: saveRle })}
          </div>
          <p class="help">The living cells alone, with no compasses or clocks.</p>
        </section>`,
      panel,
    );

  const box = Object.assign(copyBox('Forum text', 6), { placeholder: 'Writing…', wrap: 'off' });
  const copy = (): void => copyToClipboard({ text: box.value, notice: 'Forum text copied.' });
  const offer = (): unknown =>
    html`${box}
      <div class="row">
        ${button({ label: 'Copy forum text', icon: Copy, look: 'primary', disabled: !box.value, run: copy })}
      </div>
      <p class="help">
        Golly and LifeViewer read the cells. Pasted here, it brings back the whole run. Post it between code
        tags.
      </p>`;
  draw(offer());
  try {
    box.value = await fileJob(
      'Writing the forum text',
      async (files, onProgress) =>
        files.writeForumText(await fullRecording(store), store.storedView(), proxy(onProgress)),
      closed,
    );
    draw(offer());
  } catch (error) {
    draw(html`<p role="alert">${(error as Error).message}</p>`);
  }
}
