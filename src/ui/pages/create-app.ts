import type { RunDocument } from '../../formats/document.ts';
import { onChange } from '../../signals.ts';
import { capitalized } from '../../text/names.ts';
import { RUN_NOTICE, type App } from '../panels/app.ts';
import { FIRST_SCREEN } from '../panels/collection/presets.ts';
import { offerWorkshop } from '../panels/workshop/offer.ts';
import { StageView } from '../stage/stage-view.ts';
import type { Store } from '../store.ts';
import { withdrawRefusals } from '../widgets/entry.ts';
import { notify, withdrawNotice } from '../widgets/notices.ts';
import { createStore } from './create-store.ts';
import { currentPage, goTo } from './route.ts';

/** Starts the sandbox's run and its stage. */
export function createApp(
  first: RunDocument = { recording: { scenario: FIRST_SCREEN.scenario }, view: FIRST_SCREEN.view },
): App {
  const store = createStore('sandbox', first.recording, first.view);
  let opened = store.asked.log;
  // After any other change, Undo would take that back, and not the open.
  onChange(
    () => store.asked.log,
    (log) => log === opened || withdrawNotice(RUN_NOTICE),
  );
  currentPage.subscribe(() => (withdrawNotice(RUN_NOTICE), withdrawRefusals()));
  const app: App = {
    store,
    stage: new StageView(store, { fillsStage: true }),
    workshop: offerWorkshop(() => app),
    goTo,
    open(recording, options) {
      // A file that would not open is old news now.
      withdrawNotice('open');
      goTo('sandbox');
      store.open(recording, options);
      opened = store.asked.log;
      if (options.quiet) withdrawNotice(RUN_NOTICE);
      else offerWayBack(store, options.label);
    },
    async openPuzzle(scenario, puzzle) {
      const { openPuzzle } = await import('./learn/opened-puzzle.ts');
      await openPuzzle(scenario, puzzle);
    },
  };
  return app;
}

function offerWayBack(store: Store, label: string): void {
  const action = { label: 'Bring it back', run: () => store.send({ type: 'undo' }) };
  notify(`${capitalized(label)} replaced your run.`, { key: RUN_NOTICE, action });
}
