/** Which runs are open in some tab. The names are those of version 2, so that its tabs count too. */
import type { Locks } from './environment.ts';

const PREFIX = 'shared-fever/run/';

export function lockRun(locks: Locks, id: string): void {
  locks.hold(PREFIX + id);
}

export async function openRunIds(locks: Locks): Promise<string[]> {
  return (await locks.held()).map((name) => name.slice(PREFIX.length));
}
