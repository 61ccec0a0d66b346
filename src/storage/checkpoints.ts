/** Now and then stores the complete state beside the script, so that a long run comes back without a long replay. */
import type { Autosave } from './autosave.ts';
import { contentOf } from './label.ts';
import type { RunSource } from './run-state.ts';
import type { RunStore } from './run-store.ts';

/** Steps times sites. A shorter run is replayed before anybody notices. */
const WORTH_A_CHECKPOINT = 2_000_000;
const AT_REST_MILLISECONDS = 1500;
const IN_PLAY_MILLISECONDS = 10_000;

/** A save with its state. `null` if there is no state to be had, as during a long replay. */
export type TakeCheckpoint = () => Promise<{ generation: number; save: string } | null>;

export function storeCheckpoints(
  runs: RunStore,
  source: RunSource,
  autosave: Autosave,
  take: TakeCheckpoint,
): void {
  const { clock } = runs.environment;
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
    await autosave.flush();
  };

  autosave.written.listen((label) => {
    // A checkpoint ahead of its label could not be resumed from, and would take the place of one that could.
    if (taken && taken.id === label?.id && taken.generation <= label.generation) {
      runs.writeCheckpoint(taken.id, taken.save).catch(() => {});
      taken = null;
    }
    const moment = label ? `${label.id} ${contentOf(label)} ${label.generation}` : '';
    if (moment === seen || source.frame?.seeking) return;
    seen = moment;
    cancel();
    if (source.asked.end * source.asked.opening.size ** 2 < WORTH_A_CHECKPOINT) return;
    dueBy = Math.min(dueBy, clock.now() + IN_PLAY_MILLISECONDS);
    cancel = clock.after(Math.min(AT_REST_MILLISECONDS, dueBy - clock.now()), () => void takeOne());
  });
}
