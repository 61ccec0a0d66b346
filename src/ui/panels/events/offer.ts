import { Flag } from 'lucide';
import { signal } from '../../../signals.ts';
import { button } from '../../widgets/controls.ts';
import { lazy } from '../../widgets/lazy.ts';
import { bindShortcuts } from '../../widgets/shortcuts.ts';
import type { App, StagePanel } from '../app.ts';
import type { EventsPanel } from './events-panel.ts';

/** What the timeline shows of Events. */
export interface Events extends StagePanel {
  button(): unknown;
  /** They go under the scrubber, and share its axis, whose right edge is generation `span`. */
  lanes(span: number): unknown;
}

export function offerEvents(app: App): Events {
  const isOpen = signal(false);
  const panel = lazy(async () => (await import('./events-panel.ts')).createEventsPanel(app, isOpen));
  const opened = (): EventsPanel | undefined => (isOpen.value ? panel.loaded : undefined);
  const jump = (direction: 1 | -1) => () =>
    panel.use(({ finder }) => {
      isOpen.value = true;
      finder.jump(direction);
    });
  const run = (): void =>
    panel.use(({ finder }) => {
      finder.cancel();
      isOpen.value = !isOpen.value;
    });
  bindShortcuts(app.stage.element, { J: jump(-1), K: jump(1) });
  return {
    button: () =>
      button({ label: 'Events', icon: Flag, look: 'quiet icon-only', pressed: isOpen.value, run }),
    lanes: (span) => opened()?.lanes(span),
    view: () => opened()?.view,
    work: () => opened()?.work,
  };
}
