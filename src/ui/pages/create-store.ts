import type { Recording } from '../../formats/recording.ts';
import type { StoredView } from '../../formats/view.ts';
import { onChange } from '../../signals.ts';
import type { SessionHost } from '../../workers/session-host.ts';
import { BROWSER_CLOCK } from '../clock.ts';
import { restWhileHidden } from '../rest.ts';
import { Store } from '../store.ts';
import { notify, withdrawNotice } from '../widgets/notices.ts';
import { sessionWorker } from '../workers.ts';

/** Starts a run, paused, in a worker of its own. */
export function createStore<Host extends SessionHost>(
  role: 'sandbox' | 'puzzle',
  recording: Recording,
  view?: StoredView,
): Store<Host> {
  const store = new Store(sessionWorker<Host>(role), BROWSER_CLOCK, recording, view);
  restWhileHidden(store, document);
  reportHealth(store);
  return store;
}

function reportHealth(store: Pick<Store, 'health' | 'wake' | 'frame'>): void {
  const key = 'simulation';
  const action = { label: 'Try again', run: () => store.wake() };
  onChange(
    () => store.health.value,
    (health) => {
      const fault = store.frame
        ? 'keeps stopping. Your run is still here.'
        : 'could not start. This browser or site may be blocking its worker.';
      if (health === 'working') withdrawNotice(key);
      else if (health === 'stopped') notify(`The simulation ${fault}`, { key, tone: 'error', action });
      else
        notify(
          'The simulation stopped and was restarted with your run intact. Undo starts afresh from here.',
          {
            key,
          },
        );
    },
  );
}
