import { signal } from '../../../signals.ts';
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
