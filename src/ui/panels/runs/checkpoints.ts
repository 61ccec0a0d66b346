/** Now and then stores the complete state beside the script, so that a long run comes back without a long replay. */
import type { Store } from '../../store.ts';
import { fileJob } from '../share/file-worker.ts';
import type { Autosave } from './autosave.ts';
import { writeCheckpoint } from './shelf.ts';

/** Steps times sites. A shorter run is replayed before anybody notices. */
const WORTH_A_CHECKPOINT = 2_000_000;
const AT_REST_MILLISECONDS = 1500;
const IN_PLAY_MILLISECONDS = 10_000;

export function keepCheckpoints(store: Store, autosave: Autosave): void {
  let seen = { log: store.log, generation: -1 };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let playingSince = Infinity;

  const take = async (): Promise<void> => {
    const { id } = autosave;
    if (id !== autosave.stored.get() || autosave.fault.get()) return;
    const recording = await store.ask((host) => host.record());
    const checkpoint = await fileJob((files) => files.writeSave(recording));
    if (id === autosave.id) await writeCheckpoint(id, checkpoint);
  };
  // The script is stored in any case, so a checkpoint that fails costs a replay and nothing else.
  const tryToTake = (): void => void take().catch(() => {});

  store.subscribe(({ generation, end, size, playing, seeking }) => {
    const now = performance.now();
    playingSince = playing ? Math.min(playingSince, now) : Infinity;
    if (seeking || (generation === seen.generation && store.log === seen.log)) return;
    seen = { log: store.log, generation };
    clearTimeout(timer);
    if (end * size ** 2 < WORTH_A_CHECKPOINT) return;
    if (now - playingSince < IN_PLAY_MILLISECONDS) timer = setTimeout(tryToTake, AT_REST_MILLISECONDS);
    else {
      playingSince = now;
      tryToTake();
    }
  });
}
