import { html, render } from 'lit-html';
import { compositionText } from '../../../text/composition.ts';
import type { App } from '../app.ts';
import { element } from '../../widgets/controls.ts';
import type { Control } from './controls.ts';
import { feverControls } from './fever.ts';
import { lifeControls } from './life.ts';
import { openingControls } from './opening.ts';
import { createPane } from './plugin.ts';
import './rail.css';
import { viewControls } from './view.ts';

const GROUPS = {
  'Shared fever': feverControls,
  'Game of Life': lifeControls,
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
      html`<details class="fold" ?open=${at === 0}>
        <summary>${title}</summary>
        ${createPane(app.store, controls(app))}
      </details>`,
  );
  render(folds, rail);
  return rail;
}

function composition({ store }: App): Control[] {
  return [
    () =>
      html`<ol class="composition stack help">
        ${compositionText(store.asked).map(([title, sentence]) => html`<li><b>${title}.</b> ${sentence}</li>`)}
      </ol>`,
  ];
}
