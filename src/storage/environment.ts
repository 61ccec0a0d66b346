/** All that storage needs from outside. browser.ts has the real ones. */

/** Large, and has to be waited for: IndexedDB. */
export interface Database {
  get(keys: readonly string[]): Promise<unknown[]>;
  entries(prefix: string): Promise<[string, unknown][]>;
  /** In one transaction, reads `key` and writes the entries that `change` returns. `undefined` deletes. */
  update(key: string, change: (stored: unknown) => Record<string, unknown>): Promise<void>;
  deleteAll(prefix: string): Promise<void>;
}

/** Small, and usable while the page closes: localStorage or sessionStorage. It never throws. */
export interface SyncStore {
  keys(prefix: string): string[];
  get(key: string): string | null;
  /** `null` deletes. Returns whether it worked. */
  set(key: string, value: string | null): boolean;
}

/** A tab holds one lock at a time, which ends with the tab. */
export interface Locks {
  /** `unknown` on a page that is not allowed locks, such as one served over plain HTTP. */
  claim(name: string): Promise<'ours' | 'taken' | 'unknown'>;
  /** By any tab. */
  held(): Promise<string[]>;
}

export interface Clock {
  /** Milliseconds that never go back. */
  now(): number;
  /** Returns the way to cancel. */
  after(milliseconds: number, run: () => void): () => void;
}

export interface Environment {
  readonly database: Database;
  /** Shared by all tabs. */
  readonly local: SyncStore;
  /** This tab's own, which outlasts a reload. */
  readonly tab: SyncStore;
  readonly locks: Locks;
  readonly clock: Clock;
  /** The wall clock. It is shown, and decides nothing, since it can be set back. */
  date(): number;
}

/** Each finishes "… because". */
export const FAULTS = {
  full: "this browser's storage is full",
  forbidden: 'this browser does not allow storage',
  silent: "this browser's storage does not answer",
} as const;

/** Safari can refuse a write that is past its quota without giving any error. */
export function faultOf(error: unknown): string {
  const name = (error as Error | null)?.name;
  if (!error || name === 'QuotaExceededError') return FAULTS.full;
  return name === 'TimeoutError' ? FAULTS.silent : FAULTS.forbidden;
}

/** `null` if the record is missing or is no JSON. */
export function readRecord(store: SyncStore, key: string): unknown {
  try {
    return JSON.parse(store.get(key) ?? 'null');
  } catch {
    return null;
  }
}
