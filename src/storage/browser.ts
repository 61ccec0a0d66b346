import { createStore, getMany, promisifyRequest, type UseStore } from 'idb-keyval';
import type { Clock, Database, Environment, Locks, SyncStore } from './environment.ts';

/** After a reload, the page that was left needs a moment to let go of its lock. */
const HANDOVER_MILLISECONDS = 500;

export function browserEnvironment(clock: Clock): Environment {
  return {
    database: indexedDatabase(),
    local: webStorage(() => localStorage),
    tab: webStorage(() => sessionStorage),
    locks: webLocks(),
    clock,
    date: Date.now,
  };
}

function indexedDatabase(): Database {
  const connect = (): UseStore => createStore('shared-fever', 'runs');
  let connection = connect();
  // WebKit freezes a page that it keeps for Back with its transactions open, and they would block every other page.
  const open = new Set<IDBTransaction>();
  let returned: Promise<unknown> | null = null;
  window.addEventListener('pagehide', ({ persisted }) => {
    if (!persisted) return;
    returned = new Promise((resolve) => window.addEventListener('pageshow', resolve, { once: true })).then(
      () => (returned = null),
    );
    for (const transaction of open) transaction.abort();
  });
  const attempt: UseStore = (mode, work) =>
    connection(mode, async (store) => {
      if (returned) throw new DOMException('The page is frozen.', 'AbortError');
      open.add(store.transaction);
      try {
        return await work(store);
      } finally {
        open.delete(store.transaction);
      }
    });
  const use: UseStore = async (mode, work) => {
    try {
      return await attempt(mode, work);
    } catch (error) {
      if (returned) return returned.then(() => use(mode, work));
      // After a quota error Firefox refuses the connection's next transaction.
      if ((error as Error | null)?.name !== 'InvalidStateError') throw error;
      connection = connect();
      return attempt(mode, work);
    }
  };
  const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

  return {
    get: (keys) => getMany([...keys], use),
    entries: (prefix) =>
      use('readonly', async (store) => {
        const [keys, values] = await Promise.all([
          promisifyRequest(store.getAllKeys(startingWith(prefix))),
          promisifyRequest<unknown[]>(store.getAll(startingWith(prefix))),
        ]);
        return keys.map((key, at): [string, unknown] => [key as string, values[at]]);
      }),
    update: (key, change) =>
      use('readwrite', async (store) => {
        const stored: unknown = await promisifyRequest(store.get(key));
        try {
          for (const [name, value] of Object.entries(change(stored))) {
            if (value === undefined) store.delete(name);
            else store.put(value, name);
          }
        } catch (error) {
          store.transaction.abort();
          throw error;
        }
        await promisifyRequest(store.transaction);
      }),
    deleteAll: (prefix) =>
      use('readwrite', async (store) => {
        store.delete(startingWith(prefix));
        await promisifyRequest(store.transaction);
      }),
  };
}

/** Web storage throws when it is full, and at the mere mention of it when it is forbidden. */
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
  if (!('locks' in navigator))
    return { claim: () => Promise.resolve('unknown'), held: () => Promise.resolve([]) };
  let release = (): void => {};
  return {
    claim(name) {
      release();
      const released = new Promise<void>((resolve) => (release = resolve));
      const signal = AbortSignal.timeout(HANDOVER_MILLISECONDS);
      return new Promise((resolve) => {
        navigator.locks
          .request(name, { signal }, () => (resolve('ours'), released))
          .catch(() => resolve(signal.aborted ? 'taken' : 'unknown'));
      });
    },
    async held() {
      const snapshot = await navigator.locks.query().catch(() => null);
      return snapshot?.held?.map(({ name = '' }) => name) ?? [];
    },
  };
}
