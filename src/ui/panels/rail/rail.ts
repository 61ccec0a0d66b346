import { html, type TemplateResult } from 'lit-html';
import { afterRedraw } from '../../../signals.ts';
import { compositionText } from '../../../text/composition.ts';
import type { App } from '../app.ts';
import { feverControls } from './fever.ts';
import { lifeControls } from './life.ts';
import { modControls } from './mods.ts';
import { openingControls } from './opening.ts';
import { createPane, type Control } from './pane.ts';
import './rail.css';
import { viewControls } from './view.ts';
import { reveal } from '../../widgets/reveal.ts';

const GROUPS = {
  'Shared fever': feverControls,
  'Game of Life': lifeControls,
  Mods: modControls,
  'Field and opening': openingControls,
  View: viewControls,
  'Current composition': composition,
};

/** The rules, the field and the view, in folds. Only the first starts open. */
export function createRail(app: App): TemplateResult {
  const folds = Object.entries(GROUPS).map(
    ([title, controls], at) =>
      html`<details class="fold" data-group=${title} ?open=${at === 0}>
        <summary>${title}</summary>
        ${createPane(controls(app))}
      </details>`,
  );
  return html`<section class="rail" aria-label="Controls">${folds}</section>`;
}

/** Unfolds Mods in the rail that is about to be on show, and goes to the first switch that is not at its default. */
export function revealMods(): void {
  afterRedraw(() => {
    const fold = document.querySelector<HTMLDetailsElement>('.rail [data-group="Mods"]')!;
    fold.open = true;
    reveal(fold, 'start');
    const changed = fold.querySelector<HTMLElement>(
      '.mod .switch:checked, .system-switches .switch:not(:checked)',
    );
    (changed ?? fold.querySelector('summary'))?.focus();
  });
}

function composition({ store }: App): Control[] {
  return [
    () =>
      html`<ol class="composition stack help">
        ${compositionText(store.asked).map(([title, sentence]) => html`<li><b>${title}.</b> ${sentence}</li>`)}
      </ol>`,
  ];
}
