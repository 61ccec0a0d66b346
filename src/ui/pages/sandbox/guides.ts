import { html, render, type TemplateResult } from 'lit-html';
import { Keyboard } from 'lucide';
import { deathText } from '../../../text/events.ts';
import { verdictOf } from '../../../text/verdict.ts';
import type { App } from '../../panels/app.ts';
import { button, element } from '../../widgets/controls.ts';
import { openDialog } from '../../widgets/dialog.ts';
import { SHORTCUTS } from '../../widgets/shortcuts.ts';
import { GESTURES, TOOL_KEYS, type GuideEntry } from '../../stage/guide.ts';
import { legend } from '../../stage/legend.ts';
import { TOOLS } from '../../stage/tools.ts';
import './guides.css';

/**
 * The legend, and a line on the tool in hand that leads to the whole guide. On a narrow screen the inspector
 * is out of sight, so while Inspect is in hand its verdict is repeated here.
 */
export function createGuides({ store, stage: { view, tool } }: App): HTMLElement {
  const guides = element('div', 'guides');
  const nearVerdict = element('p', 'near-verdict');
  nearVerdict.ariaHidden = 'true';
  const showVerdict = (): void => {
    const { inspection = null, death = null } = store.frame ?? {};
    const text = death ? deathText(death) : inspection && verdictOf(inspection);
    render(text, nearVerdict);
    guides.classList.toggle('with-verdict', tool.get() === 'inspect' && text !== null);
  };
  const update = (): void => {
    render(
      html`<div class="guide-lines">
          ${legend(view.get())}
          <p class="help">
            ${TOOLS[tool.get()].hint}.
            <span class="for-keys"><kbd>Arrows</kbd> select, <kbd>P</kbd> plays, <kbd>S</kbd> steps.</span>
            <span class="for-touch">Two fingers pan.</span>
          </p>
          ${nearVerdict}
        </div>
        ${button({ label: 'Pointer and keys', icon: Keyboard, look: 'quiet icon-only', run: openGuide })}`,
      guides,
    );
  };
  view.listen(update);
  tool.subscribe(update);
  tool.listen(showVerdict);
  store.subscribe(showVerdict);
  return guides;
}

function openGuide(): void {
  render(
    html`<div class="stack">
      ${section('Pointer and touch', GESTURES)} ${section('Keys', SHORTCUTS)} ${section('Tools', TOOL_KEYS)}
    </div>`,
    openDialog('Pointer and keys').body,
  );
}

function section(title: string, entries: readonly GuideEntry[]): TemplateResult {
  return html`<h3 class="eyebrow">${title}</h3>
    <dl class="guide-list">
      ${entries.map(
        ({ input, effect }) =>
          html`<dt>${input.map((name) => html`<kbd>${name}</kbd>`)}</dt>
            <dd>${effect}</dd>`,
      )}
    </dl>`;
}
