import { element } from '../../widgets/controls.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import type { App } from '../app.ts';
import './story-fold.css';
import type { StoryPanel } from './story-panel.ts';

/** The fold that holds the selected organism's life story. Its code loads when it is first opened. */
export function createStoryFold(app: App): HTMLElement {
  const fold = element('details', 'fold story');
  const body = element('div', 'stack');
  fold.append(Object.assign(element('summary'), { textContent: 'Life story' }), body);
  fold.hidden = true;
  const { store } = app;
  const showOrHide = (): void => {
    // A long replay shows no selection, and the link that began it must keep the focus.
    if (!store.frame?.seeking) fold.hidden = !store.frame?.picked || store.inspected.get() === 'other';
  };
  store.subscribe(showOrHide);
  store.inspected.listen(showOrHide);

  let panel: StoryPanel | undefined;
  const toggle = async (): Promise<void> => {
    const { StoryPanel } = await import('./story-panel.ts');
    (panel ??= new StoryPanel(app, body)).setOpen(fold.open);
  };
  fold.addEventListener('toggle', () => void toggle().catch(notifyOfError));
  return fold;
}
