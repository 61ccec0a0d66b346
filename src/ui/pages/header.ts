import { html, nothing, type TemplateResult } from 'lit-html';
import { Menu } from 'lucide';
import type { PageName } from '../panels/app.ts';
import { button, type ButtonOptions } from '../widgets/controls.ts';
import { openDialog } from '../widgets/dialog.ts';

const LOGO = new URL('../../../assets/logo.svg', import.meta.url).href;

export interface Tab {
  readonly name: PageName;
  readonly label: string;
}

/** A narrow header keeps its last button in sight, and has the others in Menu. In the sandbox, a phone has the tabs there too. */
export function header(
  tabs: readonly Tab[],
  current: PageName,
  buttons: readonly ButtonOptions[],
  badge: unknown,
): TemplateResult {
  return html`<div class="brand line">
      <img src=${LOGO} alt="" width="22" height="22" />
      <h1>Shared Fever</h1>
    </div>
    <nav aria-label="Sections">${links(tabs, current)}</nav>
    ${badge}
    <div class="header-buttons">${buttons.map((options) => button({ look: 'quiet', ...options }))}</div>
    ${button({ label: 'Menu', icon: Menu, look: 'quiet icon-only menu-button', run: () => openMenu(tabs, current, buttons.slice(0, -1)) })}`;
}

function links(tabs: readonly Tab[], current: PageName): TemplateResult[] {
  return tabs.map(
    ({ name, label }) =>
      html`<a class="button quiet" href="#${name}" aria-current=${name === current ? 'page' : nothing}
        >${label}</a
      >`,
  );
}

function openMenu(tabs: readonly Tab[], current: PageName, buttons: readonly ButtonOptions[]): void {
  // It closes before the choice runs, since that may open a dialog of its own.
  openDialog(
    'Menu',
    ({ close }) =>
      html`<div class="menu stack" @click=${{ handleEvent: close, capture: true }}>
        <nav aria-label="Sections">${links(tabs, current)}</nav>
        ${buttons.map(button)}
      </div>`,
  );
}
