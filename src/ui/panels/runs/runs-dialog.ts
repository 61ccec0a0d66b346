import { html, render, type TemplateResult } from 'lit-html';
import { FolderOpen } from 'lucide';
import type { Autosave } from '../../../storage/autosave.ts';
import { button, element } from '../../widgets/controls.ts';
import { openDialog } from '../../widgets/dialog.ts';
import type { App } from '../app.ts';
import { chooseFile } from '../../widgets/download.ts';
import { openFile, pasteText } from '../share/open.ts';
import { backupSection, persistence } from './backup.ts';
import { RunList } from './run-list.ts';
import './runs.css';

export function openRuns(app: App, autosave: Autosave): void {
  const draw = (): void =>
    void render(
      html`<div class="sections stack">
        ${open} ${list.section()} ${backupSection(() => list.refresh())}
      </div>`,
      body,
    );
  const stops = [autosave.fault.listen(draw), persistence.listen(draw)];
  const { body } = openDialog('My runs', { onClose: () => stops.forEach((stop) => stop()) });
  const open = openSection(app, () => list.refresh());
  const list = new RunList(app, autosave, draw);
  draw();
}

/** A phone can paste only into a field. It is a text area, since an input would drop a pattern's line breaks. */
function openSection(app: App, refresh: () => void): TemplateResult {
  const text = Object.assign(element('textarea', 'field'), {
    ariaLabel: 'Pattern or link',
    placeholder: 'Paste a pattern or link',
    rows: 1,
  });
  const choose = (): void => chooseFile((file) => void openFile(app, file).then(refresh));
  return html`<section class="stack">
    <h3>Open</h3>
    <div class="row fill-row">
      ${text} ${button({ label: 'Use it', run: () => pasteText(app, text.value) })}
      ${button({ label: 'Open file', icon: FolderOpen, run: choose })}
    </div>
    <p class="help">Saves, links, puzzles and Life patterns. You can also drop or paste one on the page.</p>
  </section>`;
}
