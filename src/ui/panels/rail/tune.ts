import {
  nameOf,
  namesOf,
  rulebookOf,
  type Edit,
  type ModEntry,
  type Setup,
} from '../../../../systems/index.ts';
import { InputError } from '../../../formats/input-error.ts';
import { parseEdit } from '../../../formats/scenario.ts';
import { signal } from '../../../signals.ts';
import { PREFERENCES } from '../../../storage/preferences.ts';
import { capitalized } from '../../../text/names.ts';
import type { Store } from '../../store.ts';
import { environment } from '../../browser-storage.ts';
import { switchBox } from '../../widgets/inputs.ts';
import type { Control } from './pane.ts';

const keepPlaying = signal(environment.local.get(PREFERENCES.keepPlaying) !== null);

export const keepPlayingSwitch: Control = () =>
  switchBox({
    label: 'Keep playing while tuning',
    value: keepPlaying.value,
    write: (on) => {
      keepPlaying.value = on;
      environment.local.set(PREFERENCES.keepPlaying, on ? 'on' : null);
    },
  });

/** Changes the rules or the edges, which pauses the run unless the switch is on. */
export function tune(store: Store, edit: Edit | Edit[], label: string, gesture?: number): void {
  store.send({ type: 'edit', edit, label, gesture, keepPlaying: keepPlaying.value });
}

/** Why a run cannot have these mods together; `null` if it can. */
export function refusalOfMods(setup: Setup, mods: readonly ModEntry[]): string | null {
  try {
    parseEdit(setup, { mods });
    return null;
  } catch (error) {
    if (error instanceof InputError) return capitalized(error.message.replace(/^mods: /, ''));
    throw error;
  }
}

/** Gives any refusal. Call it within `store.whenKnown`, since it builds on the list of mods that was last asked for. */
export function flipMod(store: Store, mod: ModEntry): string | null {
  const [name, before] = [nameOf(mod), store.asked.mods];
  const wasOn = namesOf(before).includes(name);
  const mods = wasOn ? before.filter((entry) => nameOf(entry) !== name) : [...before, mod];
  const refusal = refusalOfMods(store.asked, mods);
  if (!refusal) tune(store, { mods }, `turning ${name} ${wasOn ? 'off' : 'on'}`);
  return refusal;
}

/** Call it within `store.whenKnown` too. The system may have gone with its mod since its switch was drawn. */
export function flipSystem(store: Store, name: string): void {
  if (!rulebookOf(store.asked).systems.some((system) => system.name === name)) return;
  const wasOff = store.asked.off.includes(name);
  const off = wasOff ? store.asked.off.filter((each) => each !== name) : [...store.asked.off, name];
  tune(store, { off }, `switching ${name} ${wasOff ? 'on' : 'off'}`);
}
