import { signal } from '../../../signals.ts';
import { PREFERENCES } from '../../../storage/preferences.ts';
import { environment } from '../../browser-storage.ts';
import { lazy } from '../../widgets/lazy.ts';
import { closeDialogs } from '../../widgets/notices.ts';
import type { App, WorkshopDoor } from '../app.ts';

/** The Workshop is made at its first opening and then kept, with the editor's Undo and the board on trial. */
export function offerWorkshop(appOf: () => App): WorkshopDoor {
  const shown = signal<{ view: unknown } | null>(null);
  const workshop = lazy(async () => {
    const { createWorkshop } = await import('./workshop.ts');
    return createWorkshop(appOf());
  });
  // A writer who reloads is still writing, but one who follows a link has come for something else.
  const id = environment.tab.get(PREFERENCES.workshop);
  const arrival = performance.getEntriesByType('navigation').at(0) as PerformanceNavigationTiming | undefined;
  if (arrival?.type !== 'reload') environment.tab.set(PREFERENCES.workshop, null);
  else if (id !== null) workshop.use(({ view, open }) => open({ id }, () => (shown.value = { view })));
  return {
    shown,
    close: () => (shown.value = null),
    open: (wanted) =>
      workshop.use(({ view, open }) =>
        open(wanted, () => {
          closeDialogs();
          appOf().goTo('sandbox');
          shown.value = { view };
        }),
      ),
  };
}
