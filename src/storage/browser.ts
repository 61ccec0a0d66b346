import { dequal } from 'dequal/lite';
import { Dexie, type Transaction as DexieTransaction } from 'dexie';
import type {
  Clock,
  Database,
  Environment,
  Locks,
  OldDatabase,
  SyncStore,
  Transaction,
} from './environment.ts';

export function browserEnvironment(clock: Clock): Environment {
  return {
    database: indexedDatabase(),
    oldDatabase: oldDatabase(),
    local: webStorage(() => localStorage),
    tab: webStorage(() => sessionStorage),
    locks: webLocks(),
    clock,
    date: Date.now,
  };
}

/** The database has a new name, since a tab of an older release never closes the old one and would block its upgrade. */
function indexedDatabase(): Database {
  const dexie = new Dexie('shared-fever-documents');
  dexie.version(1).stores({ documents: ', [kind+id+revision], order', bodies: '', checkpoints: '' });
  const transact = unlessFrozen();
  return {
    transact: (mode, work) => transact(dexie, mode, (transaction) => work(tablesOf(transaction))),
    onChange: (listener) => Dexie.on('storagemutated', listener),
  };
}

function tablesOf(transaction: DexieTransaction): Transaction {
  const documents = transaction.table('documents');
  return {
    get: (table, keys) => transaction.table(table).bulkGet(keys),
    put: (table, key, value) => transaction.table(table).put(value, key),
    delete: (table, key) => transaction.table(table).delete(key),
    clear: (table) => transaction.table(table).clear(),
    revisions: () =>
      documents.orderBy('[kind+id+revision]').keys() as unknown as ReturnType<Transaction['revisions']>,
    highestOrder: () =>
      documents
        .orderBy('order')
        .reverse()
        .limit(1)
        .keys(([order = 0]) => Number(order)),
  };
}

type Transact = <Result>(
  dexie: Dexie,
  mode: 'r' | 'rw',
  work: (transaction: DexieTransaction) => Promise<Result>,
) => Promise<Result>;

/** WebKit freezes a page that it keeps for Back with its transactions open, and they would block every other page. */
function unlessFrozen(): Transact {
  const open = new Set<DexieTransaction>();
  let returned: Promise<unknown> | null = null;
  window.addEventListener('pagehide', ({ persisted }) => {
    if (!persisted) return;
    returned = new Promise((resolve) => window.addEventListener('pageshow', resolve, { once: true })).then(
      () => (returned = null),
    );
    for (const { idbtrans } of open) {
      try {
        idbtrans.abort();
      } catch {
        // It is committing, and so will end by itself.
      }
    }
  });
  const transact: Transact = async (dexie, mode, work) => {
    await returned;
    const attempt = dexie.transaction(mode, dexie.tables, async (transaction) => {
      if (returned) throw new DOMException('The page is frozen.', 'AbortError');
      open.add(transaction);
      try {
        return await work(transaction);
      } finally {
        open.delete(transaction);
      }
    });
    return attempt.catch((error: unknown) =>
      returned ? transact(dexie, mode, work) : Promise.reject(error),
    );
  };
  return transact;
}

/** With no version declared, Dexie opens it as it is and does not create it. */
function oldDatabase(): OldDatabase {
  const dexie = new Dexie('shared-fever');
  const transact = unlessFrozen();
  return {
    async entries() {
      await dexie.open();
      return transact(dexie, 'r', async (transaction) => {
        const runs = transaction.table<unknown, string>('runs');
        const [keys, values] = [await runs.toCollection().primaryKeys(), await runs.toArray()];
        return new Map(keys.map((key, at) => [key, values[at]]));
      });
    },
    deleteUnlessChanged: (keys, expected) =>
      transact(dexie, 'rw', async (transaction) => {
        const runs = transaction.table<unknown, string>('runs');
        if (dequal(await runs.get(keys[0]), expected)) await runs.bulkDelete(keys);
      }),
  };
}

/** Web storage throws when it is full, and when it is forbidden even reading `window.localStorage` throws. */
function webStorage(storage: () => Storage): SyncStore {
  const attempt = <Result>(use: (storage: Storage) => Result): Result | null => {
    try {
      return use(storage());
    } catch {
      return null;
    }
  };
  return {
    keys: (prefix) => attempt(Object.keys)?.filter((key) => key.startsWith(prefix)) ?? [],
    get: (key) => attempt((store) => store.getItem(key)),
    set: (key, value) =>
      attempt((store) => (value === null ? store.removeItem(key) : store.setItem(key, value))) !== null,
  };
}

function webLocks(): Locks {
  if (!('locks' in navigator)) return { hold: () => undefined, held: () => Promise.resolve([]) };
  let release = (): void => {};
  return {
    hold(name) {
      release();
      const released = new Promise<void>((resolve) => (release = resolve));
      navigator.locks.request(name, { mode: 'shared' }, () => released).catch(() => undefined);
    },
    async held() {
      const snapshot = await navigator.locks.query().catch(() => null);
      return snapshot?.held?.map(({ name = '' }) => name) ?? [];
    },
  };
}
