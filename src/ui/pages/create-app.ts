import type { Recording } from '../../formats/recording.ts';
import type { StoredView } from '../../formats/view.ts';
import { BROWSER_CLOCK } from '../clock.ts';
import { reportHealth } from '../widgets/health-notice.ts';
import { sessionWorker } from '../workers.ts';
import type { App, PageName } from '../panels/app.ts';
import { admitGuest } from './learn/guest.ts';
import { Store } from '../store.ts';
import { StageView } from '../stage/stage-view.ts';

/** Starts the sandbox's run, paused, and its stage. */
export function createApp(first: Recording, firstView: StoredView, goTo: (page: PageName) => void): App {
  const store = new Store(sessionWorker('sandbox'), BROWSER_CLOCK, first, firstView);
  reportHealth(store);
  return {
    store,
    stage: new StageView(store),
    goTo,
    open(recording, options) {
      goTo('sandbox');
      store.open(recording, options);
    },
    openPuzzle(scenario, puzzle) {
      admitGuest(scenario, puzzle);
      goTo('learn');
    },
  };
}
