import { html, nothing, type TemplateResult } from 'lit-html';
import { Download, Link, Puzzle } from 'lucide';
import { LIMITS } from '../../../formats/limits.ts';
import { numeral } from '../../../text/names.ts';
import { copyToClipboard } from '../../widgets/clipboard.ts';
import { button } from '../../widgets/controls.ts';
import { closeDialogs, notifyOfError } from '../../widgets/notices.ts';
import { MAKER_PLACE } from '../app.ts';
import { addressOf } from './address.ts';
import { saveFile } from './exports.ts';
import { selectAll, type Tab, type TabContext } from './tab.ts';

export function createLinkTab({ app, link, generation }: TabContext): Tab {
  const save = (): void => void saveFile(app).catch(notifyOfError);
  const makePuzzle = (): void => {
    closeDialogs();
    app.goTo('learn', MAKER_PLACE);
  };
  return () =>
    html`<section class="stack">
        <h3>Link</h3>
        ${link === null ? tooLargeForLink('a link') : linkRow(addressOf(link), generation, Boolean(app.store.asked.log.other))}
      </section>
      <section class="stack">
        <h3>File</h3>
        <div class="row">
          ${button({ label: 'Save file', icon: Download, look: link === null ? 'primary' : '', run: save })}
        </div>
        <p class="help">Holds the whole run. Open it again from My runs, or drop it on the page.</p>
      </section>
      <section class="stack">
        <h3>Puzzle</h3>
        <div class="row">${button({ label: 'Make a puzzle', icon: Puzzle, run: makePuzzle })}</div>
      </section>`;
}

export function tooLargeForLink(what: string): TemplateResult {
  return html`<p>
    This run is too large for ${what}, which holds ${numeral(LIMITS.linkCharacters)} characters. Save it as a
    file and send that.
  </p>`;
}

function linkRow(value: string, generation: number, isPair: boolean): TemplateResult {
  const copyLink = (): void => copyToClipboard({ text: value, notice: 'Link copied.' });
  return html`<div class="row fill-row">
      <input class="field" aria-label="Link to this run" readonly .value=${value} @focus=${selectAll} />
      ${button({ label: 'Copy link', icon: Link, look: 'primary', run: copyLink })}
    </div>
    <p class="help">
      Reopens ${isPair ? 'both futures' : 'this very run'} at generation ${numeral(generation)}, with
      ${isPair ? 'their' : 'its'} edits and view.
      ${location.protocol === 'file:' ? 'On another computer, paste it into the game.' : nothing}
    </p>`;
}
