import { html } from 'lit-html';
import { computed, signal } from '../../../signals.ts';
import { element } from '../../widgets/controls.ts';
import { lazy } from '../../widgets/lazy.ts';
import { liveView } from '../../widgets/live-view.ts';
import type { App, StagePanel } from '../app.ts';

/** The fold that holds the selected organism's life story. Each opening begins a new one. */
export function offerStory(app: App): StagePanel {
  const { store } = app;
  const code = lazy(() => import('./story-panel.ts'));
  const panel = signal<StagePanel | null>(null);
  const fold = element('details', 'fold story', {
    ontoggle: () =>
      code.use(({ createStoryPanel }) => (panel.value = fold.open ? createStoryPanel(app) : null)),
  });
  let wasOffered = false;
  const isOffered = computed(() => {
    // A long replay shows no selection, and the link that began it must keep the focus.
    if (!store.frame?.seeking) wasOffered = Boolean(store.frame?.picked) && store.inspected.value === 'this';
    return wasOffered;
  });
  const view = liveView(fold, () => {
    fold.hidden = !isOffered.value;
    return html`<summary>Life story</summary>
      ${panel.value?.view()}`;
  });
  return { view: () => view, work: () => (isOffered.value ? panel.value?.work() : null) };
}
