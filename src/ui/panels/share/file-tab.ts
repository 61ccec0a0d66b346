import { html } from 'lit-html';
import { Download, Puzzle } from 'lucide';
import { button } from '../../widgets/controls.ts';
import { closeDialogs, notifyOfError } from '../../widgets/notices.ts';
import { MAKER_PLACE } from '../app.ts';
import { saveFile } from './exports.ts';
import type { Tab, TabContext } from './tab.ts';

export function createFileTab({ app }: TabContext): Tab {
  const save = (): void => void saveFile(app).catch(notifyOfError);
  const makePuzzle = (): void => {
    closeDialogs();
    app.goTo('learn', MAKER_PLACE);
  };
  return () =>
    html`<section class="stack">
        <div class="row">${button({ label: 'Save file', icon: Download, run: save })}</div>
        <p class="help">Holds the whole run. Open it again from My runs, or drop it on the page.</p>
      </section>
      <section class="stack">
        <div class="row">${button({ label: 'Make a puzzle', icon: Puzzle, run: makePuzzle })}</div>
      </section>`;
}
