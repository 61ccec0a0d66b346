import { html, type TemplateResult } from 'lit-html';
import { FolderOpen } from 'lucide';
import { signal, type Signal } from '../../../signals.ts';
import type { Autosave } from '../../../storage/autosave.ts';
import { takeStock } from '../../../storage/upgrade/upgrade.ts';
import { documents } from '../../browser-storage.ts';
import { button } from '../../widgets/controls.ts';
import { openDialog } from '../../widgets/dialog.ts';
import { boundTo, textBox } from '../../widgets/inputs.ts';
import type { App } from '../app.ts';
import { chooseFile } from '../../widgets/download.ts';
import { openFile, pasteText } from './open.ts';
import { backupSection } from './backup.ts';
import { createDocumentList } from './document-list.ts';
import { createSaveForm } from './save-form.ts';
import './runs.css';

export function openRuns(app: App, autosave: Autosave): void {
  const pasted = signal('');
  const saveForm = createSaveForm(app.store);
  const list = createDocumentList(app, autosave);
  documents.gather();
  openDialog(
    'My runs',
    () =>
      html`<div class="sections stack">
        ${openSection(app, pasted)}
        <section class="stack">
          <h3>In this browser</h3>
          ${saveForm()}
          <p class="help">${storageText()}</p>
          ${list()}
        </section>
        ${backupSection()}
      </div>`,
  );
  void takeStock(documents);
}

function storageText(): string {
  const { trouble, readFault } = documents.outbox;
  const fault = trouble.value?.cause ?? readFault;
  if (fault) return `Your work is not being kept, because ${fault}.`;
  return 'Your work is also kept as you go, and a run that you leave goes to Recent.';
}

/** A phone can paste only into a box. This one is a text area, since an input would drop a pattern's line breaks. */
function openSection(app: App, text: Signal<string>): TemplateResult {
  const choose = (): void => chooseFile((file) => openFile(app, file));
  return html`<section class="stack">
    <h3>Open</h3>
    <div class="row fill-row">
      ${textBox({ label: 'Pattern or link', look: 'bare', placeholder: 'Paste a pattern or link', rows: 1, ...boundTo(text) })}
      ${button({ label: 'Use it', run: () => pasteText(app, text.value) })}
      ${button({ label: 'Open file', icon: FolderOpen, run: choose })}
    </div>
    <p class="help">
      Saves, links, puzzles, mods, backups and patterns. You can also drop or paste one on the page.
    </p>
  </section>`;
}
