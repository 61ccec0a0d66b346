import { html, nothing, render, type TemplateResult } from 'lit-html';
import { Copy, Download, FolderOpen, Image, Link } from 'lucide';
import { LIMITS } from '../../../formats/limits.ts';
import type { Frame } from '../../../session/frame.ts';
import { numeral } from '../../../text/names.ts';
import type { App } from '../app.ts';
import { button, element } from '../../widgets/controls.ts';
import { openDialog } from '../../widgets/dialog.ts';
import type { Autosave } from '../runs/autosave.ts';
import { createRunList } from '../runs/run-list.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import type { Store } from '../../store.ts';
import { addressOf } from './address.ts';
import { createGifForm } from './gif-form.ts';
import { rleOf, saveFile, savePng, saveRle } from './exports.ts';
import { fileJob } from './file-worker.ts';
import { chooseFile } from './open.ts';
import './share.css';

/** Pauses, so that the link, the files and the picture are all of the moment on show. */
export function openShare(app: App, autosave: Autosave): void {
  const closed = new AbortController();
  app.goTo('sandbox');
  app.store.send({ type: 'pause' });
  const { body } = openDialog('Share the sandbox', { onClose: () => closed.abort() });
  const fill = async (): Promise<void> => {
    const { generation } = await pausedFrame(app.store);
    const recording = app.store.recording();
    const link = await fileJob((files) => files.writeLink(recording, app.store.storedView()));
    render(
      html`<div class="share stack">
        ${linkSection(link, recording.generation ?? generation)} ${fileSection(app, link === null)}
        ${exportSection(app, createGifForm(app, generation, closed.signal))} ${createRunList(app, autosave)}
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
  const copyLink = (): void =>
    void copy(value, 'Link copied.').catch(() => {
      field.focus();
      notify('The browser would not copy it. The link is selected, so copy it by hand.');
    });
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
      ${button({ label: 'Open file', icon: FolderOpen, run: () => chooseFile(app) })}
    </div>
    <p class="help">Opens saves and Life patterns. You can also drop or paste one anywhere on the page.</p>
  </section>`;
}

function exportSection(app: App, gifForm: HTMLElement): TemplateResult {
  const withFrame = (use: (app: App, frame: Frame) => void) => (): void => {
    if (app.store.frame) use(app, app.store.frame);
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
  const action = { label: 'Save it as a file', run: () => saveRle(app, frame) };
  copy(rleOf(app, frame), 'RLE copied.').catch(() => notify('The browser would not copy it.', { action }));
}

async function copy(text: string, done: string): Promise<void> {
  await navigator.clipboard.writeText(text);
  notify(done);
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
