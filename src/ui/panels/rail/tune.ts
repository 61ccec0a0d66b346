import { rulebookOf, type Edit } from '../../../../systems/index.ts';
import { signal } from '../../../signals.ts';
import type { Store } from '../../store.ts';
import { environment } from '../../browser-storage.ts';
import { switchBox } from '../../widgets/inputs.ts';
import type { Control } from './pane.ts';

const KEY = 'shared-fever/keep-playing';

const keepPlaying = signal(environment.local.get(KEY) !== null);

export const keepPlayingSwitch: Control = () =>
  switchBox({
    label: 'Keep playing while tuning',
    value: keepPlaying.value,
    write: (on) => {
      keepPlaying.value = on;
      environment.local.set(KEY, on ? 'on' : null);
    },
  });

/** Changes the rules or the edges, which pauses the run unless the switch is on. */
export function tune(store: Store, edit: Edit | Edit[], label: string, gesture?: number): void {
  store.send({ type: 'edit', edit, label, gesture, keepPlaying: keepPlaying.value });
}

/** Call it within `store.whenKnown`, since it builds on the list of mods that was last asked for. */
export function flipMod(store: Store, name: string): void {
  const mods = flipped(store.asked.mods, name);
  tune(store, { mods }, `turning ${name} ${mods.includes(name) ? 'on' : 'off'}`);
}

/** Call it within `store.whenKnown` too. The system may have gone with its mod since its switch was drawn. */
export function flipSystem(store: Store, name: string): void {
  if (!rulebookOf(store.asked).systems.some((system) => system.name === name)) return;
  const off = flipped(store.asked.off, name);
  tune(store, { off }, `switching ${name} ${off.includes(name) ? 'off' : 'on'}`);
}

function flipped<Entry>(names: readonly Entry[], name: Entry): Entry[] {
  return names.includes(name) ? names.filter((each) => each !== name) : [...names, name];
}
