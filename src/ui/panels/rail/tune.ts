import type { Edit } from '../../../../systems/index.ts';
import type { Store } from '../../store.ts';
import { toggle } from './controls.ts';

let keepPlaying = false;

export const keepPlayingSwitch = toggle({
  label: 'Keep playing while tuning',
  read: () => keepPlaying,
  write: (on) => (keepPlaying = on),
});

/** Changes the rules or the edges, which pauses the run unless the switch is on. */
export function tune(store: Store, edit: Edit | Edit[], label: string, gesture?: number): void {
  store.send({ type: 'edit', edit, label, gesture, keepPlaying });
}
