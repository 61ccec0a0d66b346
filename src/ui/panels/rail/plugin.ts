/**
 * The rail's Tweakpane plugin. The stock controls have no ARIA, and report their own refresh as a change, which
 * would log edits that nobody made. These show what was last asked for, and write only what the player does.
 */
import { BladeController, createPlugin, type BladePlugin } from '@tweakpane/core';
import { nothing, render } from 'lit-html';
import { BladeApi, Pane } from 'tweakpane';
import type { Store } from '../../store.ts';
import { element } from '../../widgets/controls.ts';
import type { Control } from './controls.ts';

type ControlParams = { view: 'control'; control: Control };

class ControlController extends BladeController {
  control: Control = () => nothing;
}

class ControlApi extends BladeApi<ControlController> {
  /** Called by `pane.refresh()`. */
  refresh(): void {
    const content = this.controller.control();
    this.hidden = content === nothing;
    render(content, this.element);
  }
}

const plugin = createPlugin<BladePlugin<ControlParams>>({
  id: 'control',
  type: 'blade',
  accept: (params) => (params.view === 'control' ? { params: params as ControlParams } : null),
  controller: ({ blade, viewProps, params: { control } }) => {
    const view = { element: element('div', 'control') };
    viewProps.bindClassModifiers(view.element);
    return Object.assign(new ControlController({ blade, view, viewProps }), { control });
  },
  api: ({ controller }) => (controller instanceof ControlController ? new ControlApi(controller) : null),
});

/** A pane of controls that keeps up with the store. */
export function createPane(store: Store, controls: readonly Control[]): HTMLElement {
  const container = element('div', 'pane');
  const pane = new Pane({ container });
  pane.registerPlugin({ id: 'shared-fever', plugin });
  for (const control of controls) pane.addBlade({ view: 'control', control });
  pane.refresh();
  store.onChange(() => pane.refresh());
  return container;
}
