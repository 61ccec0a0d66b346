/** A stored run is written by one tab only: the one that holds its lock, which ends with the tab. */
import { attempt } from './rescue.ts';

const TAB_KEY = 'shared-fever/run';
const LOCK_PREFIX = 'shared-fever/run/';
/** After a reload, the page that was left needs a moment to let go. */
const HANDOVER_MILLISECONDS = 500;

/** `unknown` on a page that is not allowed locks, such as one served over plain HTTP. */
export type Claim = 'ours' | 'elsewhere' | 'unknown';

let release = (): void => {};

/** The run that this tab showed before it was reloaded. */
export function runOfThisTab(): string | null {
  return attempt(() => sessionStorage.getItem(TAB_KEY));
}

export function rememberForThisTab(id: string): void {
  attempt(() => sessionStorage.setItem(TAB_KEY, id));
}

/** Lets go of the run held before. */
export function claimRun(id: string): Promise<Claim> {
  release();
  const held = new Promise<void>((resolve) => (release = resolve));
  const signal = AbortSignal.timeout(HANDOVER_MILLISECONDS);
  return new Promise((resolve) => {
    if (!('locks' in navigator)) return resolve('unknown');
    navigator.locks
      .request(LOCK_PREFIX + id, { signal }, () => (resolve('ours'), held))
      .catch(() => resolve(signal.aborted ? 'elsewhere' : 'unknown'));
  });
}

/** The runs that some tab is showing. */
export async function runsInUse(): Promise<Set<string>> {
  const snapshot = 'locks' in navigator ? await navigator.locks.query().catch(() => null) : null;
  return new Set(snapshot?.held?.map(({ name = '' }) => name.slice(LOCK_PREFIX.length)));
}
