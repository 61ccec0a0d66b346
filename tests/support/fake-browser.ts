/** A browser's storage in memory, with tabs that run the real store and autosave on it. */
import type { RunDocument } from '../../src/formats/document.ts';
import { writeSave } from '../../src/formats/save.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { Autosave } from '../../src/storage/autosave.ts';
import { storeCheckpoints } from '../../src/storage/checkpoints.ts';
import type { Database, Environment, SyncStore } from '../../src/storage/environment.ts';
import { resumeLastRun } from '../../src/storage/last-run.ts';
import { resume } from '../../src/storage/resume.ts';
import { RunStore } from '../../src/storage/run-store.ts';
import { FakeClock } from './fake-clock.ts';
import { fakeStore } from './fake-worker.ts';

const TRANSACTION_MILLISECONDS = 3;
const FIRST_SCREEN: RunDocument = { recording: { scenario: parseScenario({ name: 'First', size: 12 }) } };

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

export class FakeBrowser {
  readonly clock = new FakeClock();
  readonly records = new Map<string, unknown>();
  readonly local = new FakeSyncStore();
  /** While it is set, a transaction that would store something fails with its `error`. */
  refusal: { error: unknown } | null = null;
  isSilent = false;
  hasLocks = true;
  date = 1_800_000_000_000;
  private readonly locks = new Map<object, string>();

  /** Starts as the page does. Give it a closed tab's `session` for a reload. */
  async openTab({ session = new FakeSyncStore(), link = undefined as RunDocument | undefined } = {}) {
    const life = { isOver: false };
    const environment = this.environment(session, life);
    const runs = new RunStore(environment);
    const last = link ? { document: link } : await this.finish(resumeLastRun(runs, (id) => open(runs, id)));
    const { recording, view } = last.document ?? FIRST_SCREEN;
    const { store, workers } = fakeStore(recording, view, environment.clock as FakeClock);
    const autosave = new Autosave(runs, store, { id: last.id, isFirstScreen: !last.document });
    storeCheckpoints(runs, store, autosave, async () => {
      const state = await store.ask((host) => host.record());
      return state && { generation: state.generation, save: writeSave(state) };
    });
    await this.clock.advance(300);
    const crash = (): void => {
      life.isOver = true;
      this.locks.delete(life);
    };
    /** Returns whether it closed without a question. */
    const close = (): boolean => {
      const isSafe = autosave.flushNow();
      crash();
      return isSafe;
    };
    return { store, workers, runs, autosave, last, session, crash, close };
  }

  reload(tab: Tab): Promise<Tab> {
    tab.close();
    return this.openTab({ session: tab.session });
  }

  /** Storage as a page would find it that has no run of its own. */
  runStore(): RunStore {
    return new RunStore(this.environment(new FakeSyncStore(), { isOver: false }));
  }

  /** Opens every run that is listed. */
  async storedRuns() {
    const runs = this.runStore();
    const listed = (await this.finish(runs.list())).runs;
    return this.finish(
      Promise.all(listed.map(async (label) => ({ label, ...(await open(runs, label.id)) }))),
    );
  }

  /** Lets time pass until `work` is done. */
  async finish<Result>(work: Promise<Result>): Promise<Result> {
    const state = { isDone: false };
    const done = (): void => void (state.isDone = true);
    work.then(done, done);
    while (!state.isDone) await this.clock.advance(TRANSACTION_MILLISECONDS);
    return work;
  }

  /** Once a tab's life is over its timers never fire, and so its transactions never commit. */
  private environment(tab: SyncStore, life: { isOver: boolean }): Environment {
    const { records, locks } = this;
    const clock: FakeClock = Object.create(this.clock);
    clock.after = (milliseconds, run) => this.clock.after(milliseconds, () => life.isOver || run());
    const transaction = async <Result>(work: () => Result): Promise<Result> => {
      await new Promise<void>((resolve) => this.isSilent || clock.after(TRANSACTION_MILLISECONDS, resolve));
      return structuredClone(work());
    };
    const under = (prefix: string) => [...records].filter(([key]) => key.startsWith(prefix));
    const database: Database = {
      get: (keys) => transaction(() => keys.map((key) => records.get(key))),
      entries: (prefix) => transaction(() => under(prefix)),
      deleteAll: (prefix) => transaction(() => under(prefix).forEach(([key]) => records.delete(key))),
      update: (key, change) =>
        transaction(() => {
          const entries = Object.entries(structuredClone(change(records.get(key))));
          if (this.refusal && entries.some(([, value]) => value !== undefined)) throw this.refusal.error;
          for (const [name, value] of entries) {
            if (value === undefined) records.delete(name);
            else records.set(name, value);
          }
        }),
    };
    const claim = async (name: string) => {
      locks.delete(life);
      if (!this.hasLocks) return 'unknown';
      if ([...locks.values()].includes(name)) return 'taken';
      locks.set(life, name);
      return 'ours';
    };
    const held = async () => [...locks.values()];
    return { database, local: this.local, tab, locks: { claim, held }, clock, date: () => this.date };
  }
}

export async function open(runs: RunStore, id: string): Promise<RunDocument> {
  const { save, label, checkpoint } = await runs.read(id);
  return resume(save, label, checkpoint);
}
