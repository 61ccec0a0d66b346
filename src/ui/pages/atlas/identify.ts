import { Microscope } from 'lucide';
import type { App } from '../../panels/app.ts';
import type { ButtonOptions } from '../../widgets/controls.ts';
import { lazyDialog } from '../../widgets/lazy.ts';

/** Adds Identify to the stage's actions on an area, and gives the button that offers it at any time. */
export function offerIdentify(app: App): ButtonOptions {
  const identify = lazyDialog(
    () => import('./identify-dialog.ts'),
    ({ openIdentify }) => openIdentify(app),
  );
  const action = {
    label: 'Identify',
    icon: Microscope,
    hint: 'What does it leave or emit? For the selected area, or else the whole field',
    run() {
      // The answer is about this moment, so the run stays at it.
      app.store.pausePlay();
      identify();
    },
  };
  app.stage.addAreaAction(action);
  return action;
}
