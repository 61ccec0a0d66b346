/** All that storage needs from outside. browser.ts has the real ones. */

/** A document's body and a run's checkpoint are stored under the document's key, and are read only when wanted. */
export type Table = 'documents' | 'bodies' | 'checkpoints';

export interface Transaction {
  get(table: Table, keys: string[]): Promise<unknown[]>;
  put(table: Table, key: string, value: unknown): Promise<unknown>;
  delete(table: Table, key: string): Promise<unknown>;
  clear(table: Table): Promise<unknown>;
  /** The revision of every document, without reading any. */
  revisions(): Promise<[kind: string, id: string, revision: string][]>;
  /** 0 if there is no document. */
  highestOrder(): Promise<number>;
}

/** IndexedDB: large, and asynchronous. */
export interface Database {
  /** All or nothing. `work` may wait for nothing but the transaction. */
  transact<Result>(mode: 'r' | 'rw', work: (transaction: Transaction) => Promise<Result>): Promise<Result>;
  /** Calls back after any tab has written. */
  onChange(listener: () => void): void;
}

/** The database of versions 1 and 2, which is only read and emptied. */
export interface OldDatabase {
  entries(): Promise<Map<string, unknown>>;
  /** Deletes all the keys, unless the first no longer holds `expected`. */
  deleteUnlessChanged(keys: string[], expected: unknown): Promise<void>;
}

/** Small, and usable while the page closes: localStorage or sessionStorage. It never throws. */
export interface SyncStore {
  keys(prefix: string): string[];
  get(key: string): string | null;
  /** `null` deletes. Returns whether it worked. */
  set(key: string, value: string | null): boolean;
}

/** Locks tell which run a tab has open. No work depends on them, and a page served over plain HTTP has none. */
export interface Locks {
  /** Holds this lock in place of the last, until the tab ends. Several tabs may hold one name. */
  hold(name: string): void;
  /** The names that any tab holds. */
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
  readonly oldDatabase: OldDatabase;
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
  failed: "this browser's storage has failed, and may be full",
} as const;

const FAULT_OF_ERROR: Partial<Record<string, string>> = {
  QuotaExceededError: FAULTS.full,
  SecurityError: FAULTS.forbidden,
  MissingAPIError: FAULTS.forbidden,
  TimeoutError: FAULTS.silent,
};

/** Dexie wraps the browser's error, and Safari may give none at all. */
export function faultOf(error: unknown): string {
  if (!error) return FAULTS.failed;
  const { name, inner } = error as Error & { inner?: unknown };
  return FAULT_OF_ERROR[name] ?? faultOf(inner);
}

const PATIENCE_SECONDS = 5;

/**
 * Some browsers' storage never answers, and the game must go on all the same. Seconds are counted one by one, so
 * that time in which the page was busy or asleep is not held against the database.
 */
export function inTime<Result>(clock: Clock, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    let cancel: () => void;
    const count = (left: number): void => {
      if (left > 0) cancel = clock.after(1000, () => count(left - 1));
      else reject(new DOMException(FAULTS.silent, 'TimeoutError'));
    };
    count(PATIENCE_SECONDS);
    void work.then(resolve, reject).finally(() => cancel());
  });
}

/** `null` if the record is missing, and its text if that is no JSON. */
export function readRecord(store: SyncStore, key: string): unknown {
  const text = store.get(key);
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return text;
  }
}
