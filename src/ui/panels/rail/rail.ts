import { html, render } from 'lit-html';
import type { App } from '../app.ts';
import { element } from '../../widgets/controls.ts';
import { feverControls } from './fever.ts';
import { lifeControls } from './life.ts';
import { openingControls } from './opening.ts';
import { createPane } from './plugin.ts';
import './rail.css';
import { transportControls } from './transport.ts';
import { viewControls } from './view.ts';

const GROUPS = [
  { title: 'Transport', open: true, controls: transportControls },
  { title: 'Game of Life', open: true, controls: lifeControls },
  { title: 'Shared fever', open: true, controls: feverControls },
  { title: 'Field and opening', open: false, controls: openingControls },
  { title: 'View', open: false, controls: viewControls },
];

export function createRail(app: App): HTMLElement {
  const rail = element('section', 'rail');
  rail.ariaLabel = 'Controls';
  const groups = GROUPS.map(
    ({ title, open, controls }) =>
      html`<details class="fold" ?open=${open}>
        <summary>${title}</summary>
        ${createPane(app.store, controls(app))}
      </details>`,
  );
  render(groups, rail);
  return rail;
}
