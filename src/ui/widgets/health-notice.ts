import type { Store } from '../store.ts';
import { notify, withdrawNotice } from './notices.ts';

/** Tells the player when the store's worker has been replaced, or cannot be. */
export function reportHealth(store: Pick<Store, 'health' | 'wake'>): void {
  const key = 'simulation';
  const action = { label: 'Try again', run: () => store.wake() };
  store.health.listen((health) => {
    if (health === 'working') withdrawNotice(key);
    else if (health === 'stopped')
      notify('The simulation keeps stopping. Your run is still here.', { key, tone: 'error', action });
    else
      notify('The simulation stopped and was restarted with your run intact. Undo starts afresh from here.', {
        key,
      });
  });
}
