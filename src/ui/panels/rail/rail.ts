import { Pane } from 'tweakpane';
import type { App } from '../app.ts';
import { element } from '../../widgets/controls.ts';
import { addFever } from './fever.ts';
import { Group } from './group.ts';
import { addLife } from './life.ts';
import { addOpening } from './opening.ts';
import './rail.css';
import { addTransport } from './transport.ts';
import { addView } from './view.ts';

const PANELS = [
  { title: 'Transport', expanded: true, add: addTransport },
  { title: 'Game of Life', expanded: true, add: addLife },
  { title: 'Shared fever', expanded: true, add: addFever },
  { title: 'Field and opening', expanded: false, add: addOpening },
  { title: 'View', expanded: false, add: addView },
];

export function createRail(app: App): HTMLElement {
  const container = element('section', 'rail');
  container.ariaLabel = 'Controls';
  const pane = new Pane({ container });
  for (const panel of PANELS) {
    const group = new Group(pane, app.store, panel);
    panel.add(group, app);
    group.refresh();
  }
  return container;
}
