import { ListOrdered } from 'lucide';
import { signal } from '../../../signals.ts';
import type { ButtonOptions } from '../../widgets/controls.ts';
import { lazy } from '../../widgets/lazy.ts';
import { bindShortcuts } from '../../widgets/shortcuts.ts';
import type { App, StagePanel } from '../app.ts';
import type { SystemsPanel } from './systems.ts';

/** The Systems view, and the button that opens it. Each opening begins a new walk. */
export function offerSystems(app: App): StagePanel & { readonly action: ButtonOptions } {
  const panel = signal<SystemsPanel | null>(null);
  const code = lazy(async () => {
    const loaded = await import('./systems.ts');
    // Bound after the page's own keys, so that Esc leaves the full screen first.
    const keys = {
      ',': () => panel.value?.walk.goBy(-1),
      '.': () => panel.value?.walk.goBy(1),
      Esc: () => panel.value?.close(),
    };
    bindShortcuts(app.stage.element, keys, () => panel.value !== null);
    return loaded;
  });
  const run = (): void =>
    code.use(({ openSystems }) => (panel.value ??= openSystems(app, () => (panel.value = null))));
  const hint = 'Walk through the next Step, one system at a time';
  return {
    action: { label: 'Systems', icon: ListOrdered, hint, run },
    view: () => panel.value?.view,
    work: () => panel.value?.work,
  };
}
