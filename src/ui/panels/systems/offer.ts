import { ListOrdered } from 'lucide';
import { element, type ButtonOptions } from '../../widgets/controls.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import type { App } from '../app.ts';
import type { SystemsView } from './systems.ts';

/** The button that opens the Systems view, and the panel that it fills. The view is loaded when first asked for. */
export function offerSystems(app: App): { action: ButtonOptions; panel: HTMLElement } {
  const panel = Object.assign(element('section', 'systems'), { ariaLabel: 'Systems', hidden: true });
  let view: SystemsView | undefined;
  const run = (): void => {
    import('./systems.ts')
      .then((loaded) => (view ??= new loaded.SystemsView(app, panel)).open())
      .catch(notifyOfError);
  };
  const hint = 'Walk through the next Step, one system at a time';
  return { action: { label: 'Systems', icon: ListOrdered, hint, run }, panel };
}
