/** Now and then stores the complete state beside the script, so that a long run comes back without a long replay. */
import type { Autosave } from './autosave.ts';
import { keyOf } from './document.ts';
import type { Documents } from './documents.ts';
import type { RunSource } from './run-state.ts';
import { writeCheckpoint } from './transactions.ts';

/** In Steps times sites. A shorter run needs no checkpoint, since it is replayed before anybody notices. */
const WORTH_A_CHECKPOINT = 2_000_000;
const AT_REST_MILLISECONDS = 1500;
const IN_PLAY_MILLISECONDS = 10_000;

/** A save with its state. `null` if there is no state to be had, as during a long replay. */
export type TakeCheckpoint = () => Promise<{ generation: number; save: string } | null>;

export function storeCheckpoints(
  documents: Documents,
  source: RunSource,
  autosave: Autosave,
  take: TakeCheckpoint,
): void {
  const { clock, database } = documents.environment;
  let seen = '';
  let dueBy = Infinity;
  let cancel = (): void => {};
  let taken: { id: string; generation: number; save: string } | null = null;

  // The script is stored in any case, so a checkpoint that fails costs a replay and nothing else.
  const takeOne = async (): Promise<void> => {
    const { id } = autosave;
    dueBy = Infinity;
    const checkpoint = await take().catch(() => null);
    taken = checkpoint && { id, ...checkpoint };
    autosave.observe();
    await documents.flush();
  };

  autosave.written.subscribe((doc) => {
    if (!doc) return;
    const { fingerprint, end, generation } = doc.value;
    // A checkpoint ahead of its label could not be resumed from, and would take the place of one that could.
    if (taken?.id === doc.id && taken.generation <= generation) {
      void writeCheckpoint(database, keyOf(doc), taken.save);
      taken = null;
    }
    const moment = `${doc.id} ${fingerprint} ${end} ${generation}`;
    if (moment === seen || source.frame?.seeking) return;
    seen = moment;
    cancel();
    if (source.asked.end * source.asked.opening.size ** 2 < WORTH_A_CHECKPOINT) return;
    dueBy = Math.min(dueBy, clock.now() + IN_PLAY_MILLISECONDS);
    cancel = clock.after(Math.min(AT_REST_MILLISECONDS, dueBy - clock.now()), () => void takeOne());
  });
}
