/**
 * A page that is closing cannot wait for IndexedDB, so what is still unwritten goes to localStorage, which
 * does not need waiting for. It is read back along with the rest, and removed once IndexedDB has caught up.
 */
const PREFIX = 'shared-fever/run/';

export interface Rescued {
  readonly label: unknown;
  readonly save: string;
}

/** Returns whether it was stored. */
export function rescue(id: string, run: Rescued): boolean {
  return attempt(() => (localStorage.setItem(PREFIX + id, JSON.stringify(run)), true)) ?? false;
}

export function rescuedIds(): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

export function readRescued(id: string): Rescued | null {
  return attempt(() => JSON.parse(localStorage.getItem(PREFIX + id) ?? 'null') as Rescued | null);
}

export function forgetRescued(id: string): void {
  attempt(() => localStorage.removeItem(PREFIX + id));
}

/** Web storage throws when it is full, and at the mere mention of it when it is forbidden. */
export function attempt<Result>(use: () => Result): Result | null {
  try {
    return use();
  } catch {
    return null;
  }
}
