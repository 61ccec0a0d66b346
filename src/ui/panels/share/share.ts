import { html, nothing, render, type TemplateResult } from 'lit-html';
import { Copy, Download, Image, Link } from 'lucide';
import { LIMITS } from '../../../formats/limits.ts';
import type { Frame } from '../../../session/frame.ts';
import { numeral } from '../../../text/names.ts';
import type { App } from '../app.ts';
import { button, element } from '../../widgets/controls.ts';
import { openDialog } from '../../widgets/dialog.ts';
import { copyToClipboard } from '../../widgets/clipboard.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import type { Store } from '../../store.ts';
import { addressOf } from './address.ts';
import { createGifForm } from './gif-form.ts';
import { rleOf, saveFile, savePng, saveRle } from './exports.ts';
import { fileJob } from './file-worker.ts';
import './share.css';

/** Pauses, so that the link, the files and the picture are all of the moment on show. */
export function openShare(app: App): void {
  const closed = new AbortController();
  app.goTo('sandbox');
  // A pause would also stop a long replay.
  app.store.pausePlay();
  const { body } = openDialog('Share the sandbox', { onClose: () => closed.abort() });
  const fill = async (): Promise<void> => {
    const { generation } = await pausedFrame(app.store);
    const recording = app.store.recording();
    const link = await fileJob((files) => files.writeLink(recording, app.store.storedView()));
    render(
      html`<div class="share sections stack">
        ${linkSection(link, recording.generation ?? generation)} ${fileSection(app, link === null)}
        ${exportSection(app, createGifForm(app, generation, closed.signal))}
      </div>`,
      body,
    );
  };
  fill().catch(notifyOfError);
}

function linkSection(link: string | null, generation: number): TemplateResult {
  if (link === null) {
    return html`<section class="stack">
      <h3>Link</h3>
      <p>
        This run is too large for a link, which holds ${numeral(LIMITS.linkCharacters)} characters. Save it as
        a file and send that.
      </p>
    </section>`;
  }
  const value = addressOf(link);
  const field = Object.assign(element('input', 'field'), {
    value,
    readOnly: true,
    ariaLabel: 'Link to this run',
  });
  field.addEventListener('focus', () => field.select());
  const copyLink = (): void => copyToClipboard({ text: value, notice: 'Link copied.' });
  return html`<section class="stack">
    <h3>Link</h3>
    <div class="row fill-row">
      ${field} ${button({ label: 'Copy link', icon: Link, look: 'primary', run: copyLink })}
    </div>
    <p class="help">
      Reopens this very run at generation ${numeral(generation)}, with its edits and view.
      ${location.protocol === 'file:' ? 'On another computer, paste it into the game.' : nothing}
    </p>
  </section>`;
}

function fileSection(app: App, preferred: boolean): TemplateResult {
  const save = (): void => void saveFile(app).catch(notifyOfError);
  return html`<section class="stack">
    <h3>File</h3>
    <div class="row">
      ${button({ label: 'Save file', icon: Download, look: preferred ? 'primary' : '', run: save })}
    </div>
    <p class="help">Holds the whole run. Open it again from My runs, or drop it on the page.</p>
  </section>`;
}

function exportSection(app: App, gifForm: HTMLElement): TemplateResult {
  const withFrame = (use: (app: App, frame: Frame) => unknown) => (): void => {
    if (app.store.frame) Promise.resolve(use(app, app.store.frame)).catch(notifyOfError);
  };
  return html`<section class="stack">
    <h3>Export</h3>
    <div class="row">
      ${button({ label: 'Save PNG', icon: Image, run: withFrame(savePng) })}
      ${button({ label: 'Save RLE', icon: Download, run: withFrame(saveRle) })}
      ${button({ label: 'Copy RLE', icon: Copy, run: withFrame(copyRle) })}
    </div>
    ${gifForm}
    <p class="help">
      Pictures follow your zoom, colors and speed. RLE opens in Golly, and holds no compasses or clocks.
    </p>
  </section>`;
}

function copyRle(app: App, frame: Frame): void {
  copyToClipboard({ text: rleOf(app, frame), notice: 'RLE copied.' });
}

/** A long replay is not waited for, since the link names its goal. */
async function pausedFrame(store: Store): Promise<Frame> {
  let stop = (): void => {};
  const frame = await new Promise<Frame>((resolve) => {
    stop = store.subscribe((next) => (store.upToDate || next.seeking) && resolve(next));
  });
  stop();
  return frame;
}
