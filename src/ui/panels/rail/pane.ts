/**
 * A Tweakpane pane whose blades show the page's own inputs. Tweakpane's stock controls have no ARIA, and report
 * their own refresh as a change, which would log edits that nobody made.
 */
import { BladeController, createPlugin, type BladePlugin } from '@tweakpane/core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { BladeApi, Pane } from 'tweakpane';
import { together, type Stop } from '../../../signals.ts';
import { element } from '../../widgets/controls.ts';
import { showIn, whileShown } from '../../widgets/live-view.ts';

/** The template of one blade. One that gives `nothing` is hidden. */
export type Control = () => TemplateResult | typeof nothing;

const plugin = createPlugin<BladePlugin<{ view: 'control' }>>({
  id: 'control',
  type: 'blade',
  accept: ({ view }) => (view === 'control' ? { params: { view } } : null),
  controller: ({ blade, viewProps }) => {
    const view = { element: element('div', 'control') };
    viewProps.bindClassModifiers(view.element);
    return new BladeController({ blade, view, viewProps });
  },
  api: ({ controller }) => (controller.view.element.matches('.control') ? new BladeApi(controller) : null),
});

export function createPane(controls: readonly Control[]): TemplateResult {
  const container = element('div', 'pane');
  const pane = new Pane({ container });
  pane.registerPlugin({ id: 'shared-fever', plugin });
  const blades = controls.map(() => pane.addBlade({ view: 'control' }));
  const show = (blade: BladeApi, at: number): Stop =>
    showIn(blade.element, () => {
      const content = controls[at]();
      blade.hidden = content === nothing;
      return content;
    });
  return html`${container}${whileShown(() => together(...blades.map(show)))}`;
}
