import { html, render, type TemplateResult } from 'lit-html';
import { FolderOpen } from 'lucide';
import type { Autosave } from '../../../storage/autosave.ts';
import { takeStock } from '../../../storage/upgrade/upgrade.ts';
import { documents } from '../../browser-storage.ts';
import { button, element } from '../../widgets/controls.ts';
import { openDialog } from '../../widgets/dialog.ts';
import type { App } from '../app.ts';
import { chooseFile } from '../../widgets/download.ts';
import { openFile, pasteText } from './open.ts';
import { backupSection, persistence } from './backup.ts';
import { DocumentList } from './document-list.ts';
import { saveForm } from './save-form.ts';
import './runs.css';

export function openRuns(app: App, autosave: Autosave): void {
  const draw = (): void =>
    void render(
      html`<div class="sections stack">
        ${open}
        <section class="stack">
          <h3>In this browser</h3>
          ${form()}
          <p class="help">${standing()}</p>
          ${list.view()}
        </section>
        ${backupSection()}
      </div>`,
      body,
    );
  const update = (): void => void list.lookForOpenRuns().then(draw);
  const stops = [documents.changes, documents.outbox.trouble, persistence].map((store) =>
    store.listen(update),
  );
  const dialog = openDialog('My runs', () => null);
  const { body } = dialog;
  dialog.closed.addEventListener('abort', () => stops.forEach((stop) => stop()));
  const open = openSection(app);
  const form = saveForm(app.store, draw);
  const list = new DocumentList(app, autosave, draw);
  documents.gather();
  draw();
  update();
  void takeStock(documents);
}

function standing(): string {
  const { trouble, readFault } = documents.outbox;
  const fault = trouble.get()?.cause ?? readFault;
  if (fault) return `Your work is not being kept, because ${fault}.`;
  return 'Your work is also kept as you go, and a run that you leave goes to Recent.';
}

/** A phone can paste only into a field. It is a text area, since an input would drop a pattern's line breaks. */
function openSection(app: App): TemplateResult {
  const text = Object.assign(element('textarea', 'field'), {
    ariaLabel: 'Pattern or link',
    placeholder: 'Paste a pattern or link',
    rows: 1,
  });
  const choose = (): void => chooseFile((file) => openFile(app, file));
  return html`<section class="stack">
    <h3>Open</h3>
    <div class="row fill-row">
      ${text} ${button({ label: 'Use it', run: () => pasteText(app, text.value) })}
      ${button({ label: 'Open file', icon: FolderOpen, run: choose })}
    </div>
    <p class="help">
      Saves, links, puzzles, backups and patterns. You can also drop or paste one on the page.
    </p>
  </section>`;
}
