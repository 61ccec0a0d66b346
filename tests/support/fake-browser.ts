/** A browser's storage in memory, with tabs that run the real store, documents and autosave on it. */
import { isDeepStrictEqual } from 'node:util';
import type { RunDocument } from '../../src/formats/document.ts';
import { writeSave } from '../../src/formats/save.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { Autosave } from '../../src/storage/autosave.ts';
import { readBackup } from '../../src/storage/backup-file.ts';
import { exportBackup, importBackup } from '../../src/storage/backup.ts';
import { storeCheckpoints } from '../../src/storage/checkpoints.ts';
import type { Doc } from '../../src/storage/document.ts';
import { Documents } from '../../src/storage/documents.ts';
import type { Environment, SyncStore, Table, Transaction } from '../../src/storage/environment.ts';
import { RUN } from '../../src/storage/kinds/run.ts';
import { readRun, resumeLastRun, type LastRun } from '../../src/storage/last-run.ts';
import { resume } from '../../src/storage/resume.ts';
import { takeStock } from '../../src/storage/upgrade/upgrade.ts';
import { FakeClock } from './fake-clock.ts';
import { fakeStore } from './fake-worker.ts';

const FIRST_SCREEN: RunDocument = { recording: { scenario: parseScenario({ name: 'First', size: 12 }) } };

export const FULL = { error: new DOMException('Full', 'QuotaExceededError') };
export const FORBIDDEN = { error: new DOMException('Forbidden', 'SecurityError'), refusesReading: true };

export class FakeSyncStore implements SyncStore {
  isFull = false;

  constructor(readonly records = new Map<string, string>()) {}

  keys(prefix: string): string[] {
    return [...this.records.keys()].filter((key) => key.startsWith(prefix));
  }

  get(key: string): string | null {
    return this.records.get(key) ?? null;
  }

  set(key: string, value: string | null): boolean {
    if (value === null) this.records.delete(key);
    else if (this.isFull) return false;
    else this.records.set(key, value);
    return true;
  }
}

export type Tab = Awaited<ReturnType<FakeBrowser['openTab']>>;
type Tables = Record<Table, Map<string, unknown>>;

/** Once it is over its timers never fire, so a transaction may commit unheard, or not at all. */
class Life {
  isOver = false;
  /** It hears nothing of other tabs' writes, as when it is frozen or busy. */
  isDeaf = false;
  lock: string | null = null;
  hear = (): void => {};
}

export class FakeBrowser {
  readonly clock = new FakeClock();
  tables: Tables = { documents: new Map(), bodies: new Map(), checkpoints: new Map() };
  /** The database of versions 1 and 2. */
  old = new Map<string, unknown>();
  local = new FakeSyncStore();
  /** While it is set, a transaction that would store something fails with its `error`. */
  refusal: { error: unknown; refusesReading?: boolean } | null = null;
  /** Transactions wait, and go on when it ends. */
  isSilent = false;
  hasLocks = true;
  date = 1_800_000_000_000;
  private readonly lives: Life[] = [];

  static leftWith({ database = {}, local = {} }: { database?: object; local?: object }): FakeBrowser {
    const browser = new FakeBrowser();
    browser.old = new Map(Object.entries(database));
    browser.local = new FakeSyncStore(new Map(Object.entries(local)));
    return browser;
  }

  /** A page with no run, which has not looked at storage yet. */
  connect(session = new FakeSyncStore()) {
    const life = new Life();
    this.lives.push(life);
    return { life, session, documents: new Documents(this.environment(session, life)) };
  }

  /** The documents as a new page finds them. */
  async openDocuments(session?: FakeSyncStore): Promise<Documents> {
    const { documents } = this.connect(session);
    await this.finish(takeStock(documents));
    return documents;
  }

  /** Starts as the page does. Give it a closed tab's `session` for a reload. */
  async openTab({ session = new FakeSyncStore(), link = undefined as RunDocument | undefined } = {}) {
    const { life, documents } = this.connect(session);
    await this.finish(takeStock(documents));
    const last: LastRun = link ? { document: link } : await this.finish(resumeLastRun(documents, resume));
    const { recording, view } = last.document ?? FIRST_SCREEN;
    const { store, workers } = fakeStore(recording, view, documents.environment.clock as FakeClock);
    const autosave = new Autosave(documents, store, last);
    storeCheckpoints(documents, store, autosave, async () => {
      const state = await store.ask((host) => host.record());
      return state && { generation: state.generation, save: writeSave(state) };
    });
    await this.clock.advance(300);
    const crash = (): void => void (life.isOver = true);
    /** Returns whether it closed without a question. */
    const close = (): boolean => {
      const isSafe = documents.flushNow();
      crash();
      return isSafe;
    };
    return { store, workers, documents, autosave, last, session, life, crash, close };
  }

  reload(tab: Tab): Promise<Tab> {
    tab.close();
    return this.openTab({ session: tab.session });
  }

  /** What would be found if all tabs crashed now, and storage then worked. */
  afterCrash(): FakeBrowser {
    const local = new FakeSyncStore(new Map(this.local.records));
    return Object.assign(new FakeBrowser(), { tables: this.tables, old: new Map(this.old), local });
  }

  /** Opens every run that is stored, the latest first, and changes nothing. */
  async storedRuns() {
    const copy = this.afterCrash();
    const documents = await copy.openDocuments();
    const open = async (doc: Doc) => {
      const { stored, document } = await readRun(documents, doc, resume);
      return { label: stored.value, ...document };
    };
    return copy.finish(Promise.all(documents.list(RUN).map(open)));
  }

  async export(documents?: Documents) {
    const { file, ...report } = await this.finish(exportBackup(documents ?? (await this.openDocuments())));
    return { text: await file.text(), ...report };
  }

  async import(text: string, documents?: Documents) {
    const backup = readBackup(text);
    return this.finish(importBackup(documents ?? (await this.openDocuments()), backup));
  }

  /** Lets time pass until `work` is done. */
  async finish<Result>(work: Promise<Result>): Promise<Result> {
    const state = { isDone: false };
    const done = (): void => void (state.isDone = true);
    work.then(done, done);
    while (!state.isDone) await this.clock.advance(this.isSilent ? 250 : 3);
    return work;
  }

  private environment(tab: SyncStore, life: Life): Environment {
    const clock: FakeClock = Object.create(this.clock);
    clock.after = (milliseconds, run) => this.clock.after(milliseconds, () => life.isOver || run());
    const wait = (milliseconds: number) => new Promise<void>((resolve) => clock.after(milliseconds, resolve));
    const inTurn = async <Result>(work: () => Result | Promise<Result>): Promise<Result> => {
      await wait(2);
      while (this.isSilent) await wait(250);
      if (this.refusal?.refusesReading) throw this.refusal.error;
      const result = await work();
      await wait(1);
      return result;
    };
    return {
      database: {
        transact: (mode, work) => inTurn(() => this.transact(mode, work)),
        onChange: (listener) => (life.hear = () => void clock.after(2, () => life.isDeaf || listener())),
      },
      oldDatabase: {
        entries: () => inTurn(() => new Map(this.old)),
        deleteUnlessChanged: (keys, expected) =>
          inTurn(() => {
            if (isDeepStrictEqual(this.old.get(keys[0]), expected))
              for (const key of keys) this.old.delete(key);
          }),
      },
      local: this.local,
      tab,
      locks: {
        hold: (name) => (life.lock = name),
        held: async () => this.lives.flatMap(({ isOver, lock }) => (this.hasLocks && !isOver && lock) || []),
      },
      clock,
      date: () => this.date,
    };
  }

  /** It waits for no timer, so no other transaction comes between its steps. */
  private async transact<Result>(mode: string, work: (transaction: Transaction) => Promise<Result>) {
    const { documents, bodies, checkpoints } = this.tables;
    const tables = {
      documents: new Map(documents),
      bodies: new Map(bodies),
      checkpoints: new Map(checkpoints),
    };
    const all = () => [...tables.documents.values()] as Doc[];
    const result = await work({
      get: async (table, keys) => structuredClone(keys.map((key) => tables[table].get(key))),
      put: async (table, key, value) =>
        this.refusal ? Promise.reject(this.refusal.error) : tables[table].set(key, structuredClone(value)),
      delete: async (table, key) => tables[table].delete(key),
      clear: async (table) => tables[table].clear(),
      revisions: async () => all().map(({ kind, id, revision }) => [kind, id, revision]),
      highestOrder: async () => Math.max(0, ...all().map(({ order }) => order)),
    });
    if (mode === 'r') return result;
    this.tables = tables;
    for (const life of this.lives) if (!life.isOver) life.hear();
    return result;
  }
}
