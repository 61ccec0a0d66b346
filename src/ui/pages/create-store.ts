import { nameOf } from '../../../systems/index.ts';
import type { Recording } from '../../formats/recording.ts';
import type { StoredView } from '../../formats/view.ts';
import { onChange } from '../../signals.ts';
import type { SessionHost } from '../../workers/session-host.ts';
import { computed, watch, type Stop } from '../../signals.ts';
import { BROWSER_CLOCK } from '../clock.ts';
import { restWhileHidden } from '../rest.ts';
import { Store } from '../store.ts';
import { notify, withdrawNotice } from '../widgets/notices.ts';
import { announceWork } from '../widgets/progress.ts';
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
  reportFaults(store, role === 'sandbox');
  reportWaits(store, role);
  return store;
}

/** A large field takes seconds to make, and so does a huge edit or a puzzle's long script. */
function reportWaits(
  store: Pick<Store, 'frame' | 'upToDate' | 'health' | 'asked' | 'log' | 'send'>,
  role: 'sandbox' | 'puzzle',
): void {
  // It changes with each command that is done, so a stream of quick ones is no wait.
  const wait = computed(() => {
    const { frame, upToDate, health } = store;
    // The sandbox shows a replay in its banner.
    const isWaiting = frame?.seeking ? role === 'puzzle' : !upToDate;
    return isWaiting && health.value !== 'stopped' ? (frame?.commandsDone ?? -1) : null;
  });
  const stop = (): void => {
    // The worker cannot break off an edit, so it is taken back.
    const isEditing = role === 'sandbox' && store.frame && store.asked.log !== store.log;
    withdraw?.();
    store.send({ type: 'stop' });
    if (isEditing) store.send({ type: 'undo' });
  };
  let withdraw: Stop | null = null;
  watch(() => {
    withdraw?.();
    withdraw =
      wait.value === null
        ? null
        : announceWork(() => ({ text: 'Laying out the field', share: store.frame?.seeking?.share, stop }));
  });
}

function reportFaults(store: Pick<Store, 'frame' | 'asked' | 'send'>, mayEdit: boolean): void {
  const key = 'mod fault';
  const takeOut = (): void => {
    const name = store.frame?.fault?.mod;
    const mods = store.asked.mods.filter((mod) => nameOf(mod) !== name);
    store.send({ type: 'edit', edit: { mods }, label: `turning ${name} off` });
  };
  onChange(
    () => (store.frame?.fault ?? store.frame?.comparison?.other.fault)?.message,
    (message) => {
      const action = mayEdit && store.frame?.fault ? { label: 'Turn it off', run: takeOut } : undefined;
      if (message) notify(message, { key, tone: 'error', action });
      else withdrawNotice(key);
    },
  );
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
