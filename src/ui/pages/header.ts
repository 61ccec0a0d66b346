import { html, nothing, type TemplateResult } from 'lit-html';
import type { PageName } from '../panels/app.ts';
import { button, type ButtonOptions } from '../widgets/controls.ts';

const LOGO = new URL('../../../assets/logo.svg', import.meta.url).href;

export interface Tab {
  readonly name: PageName;
  readonly label: string;
}

export function header(
  tabs: readonly Tab[],
  current: PageName,
  buttons: readonly ButtonOptions[],
): TemplateResult {
  return html`<div class="brand">
      <img src=${LOGO} alt="" width="22" height="22" />
      <h1>Shared Fever</h1>
      <p class="muted">Conway's Life, where crowds catch a fever and move as one.</p>
    </div>
    <nav aria-label="Sections">
      ${tabs.map(
        ({ name, label }) =>
          html`<a class="button quiet" href="#${name}" aria-current=${name === current ? 'page' : nothing}
            >${label}</a
          >`,
      )}
    </nav>
    <div class="header-buttons">${buttons.map((options) => button({ look: 'quiet', ...options }))}</div>`;
}
