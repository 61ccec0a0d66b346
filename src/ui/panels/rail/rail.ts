import { html, render } from 'lit-html';
import { compositionText } from '../../../text/composition.ts';
import type { App } from '../app.ts';
import { element } from '../../widgets/controls.ts';
import type { Control } from './controls.ts';
import { feverControls } from './fever.ts';
import { lifeControls } from './life.ts';
import { modControls } from './mods.ts';
import { openingControls } from './opening.ts';
import { createPane } from './plugin.ts';
import './rail.css';
import { viewControls } from './view.ts';

const GROUPS = {
  'Shared fever': feverControls,
  'Game of Life': lifeControls,
  Mods: modControls,
  'Field and opening': openingControls,
  View: viewControls,
  'Current composition': composition,
};

/** The rules, the field and the view, in folds. Only the first starts open. */
export function createRail(app: App): HTMLElement {
  const rail = element('section', 'rail');
  rail.ariaLabel = 'Controls';
  const folds = Object.entries(GROUPS).map(
    ([title, controls], at) =>
      html`<details class="fold" data-group=${title} ?open=${at === 0}>
        <summary>${title}</summary>
        ${createPane(app.store, controls(app))}
      </details>`,
  );
  render(folds, rail);
  return rail;
}

/** Unfolds the Mods group of a rail that is on show, and goes to the first switch that makes the rules not plain. */
export function revealMods(rail: HTMLElement): void {
  const fold = rail.querySelector<HTMLDetailsElement>('[data-group="Mods"]')!;
  fold.open = true;
  fold.scrollIntoView({ block: 'start' });
  const changed = fold.querySelector<HTMLElement>(
    '.mod .switch:checked, .system-switches .switch:not(:checked)',
  );
  changed?.focus();
}

function composition({ store }: App): Control[] {
  return [
    () =>
      html`<ol class="composition stack help">
        ${compositionText(store.asked).map(([title, sentence]) => html`<li><b>${title}.</b> ${sentence}</li>`)}
      </ol>`,
  ];
}
