import type { Edit } from '../../../../systems/index.ts';
import type { Store } from '../../store.ts';
import { environment } from '../../browser-storage.ts';
import { toggle } from './controls.ts';

const KEY = 'shared-fever/keep-playing';

let keepPlaying = environment.local.get(KEY) !== null;

export const keepPlayingSwitch = toggle({
  label: 'Keep playing while tuning',
  read: () => keepPlaying,
  write: (on) => {
    keepPlaying = on;
    environment.local.set(KEY, on ? 'on' : null);
  },
});

/** Changes the rules or the edges, which pauses the run unless the switch is on. */
export function tune(store: Store, edit: Edit | Edit[], label: string, gesture?: number): void {
  store.send({ type: 'edit', edit, label, gesture, keepPlaying });
}
