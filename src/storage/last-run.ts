import type { RunDocument } from '../formats/document.ts';
import { FAULTS } from './environment.ts';
import type { RunStore } from './run-store.ts';

export interface LastRun {
  /** Left out if there is none, or it cannot be opened. */
  readonly document?: RunDocument;
  /** Set if this tab may write to it. Otherwise the tab works on a copy. */
  readonly id?: string;
  readonly isInOtherTab?: boolean;
  /** What the player must be told. */
  readonly fault?: string;
}

/** The run that this tab showed before it was reloaded, or else the one that was written last. */
export async function resumeLastRun(
  runs: RunStore,
  open: (id: string) => Promise<RunDocument>,
): Promise<LastRun> {
  const listing = await runs.list();
  const recent = listing.runs.filter(({ kind }) => kind !== 'named');
  const id = (recent.find((run) => run.id === runs.runOfThisTab) ?? recent.at(0))?.id;
  if (id === undefined && listing.fault !== FAULTS.silent) return {};
  if (id === undefined) return { fault: `Any run that you left was not reopened, because ${FAULTS.silent}.` };
  const claim = await runs.claim(id);
  try {
    return { document: await open(id), isInOtherTab: claim === 'taken', ...(claim === 'ours' && { id }) };
  } catch (error) {
    return { fault: `Your last run was not reopened, and is left as it is. ${(error as Error).message}` };
  }
}
