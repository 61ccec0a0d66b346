import { atom } from 'nanostores';
import type { App } from '../app.ts';
import { draftOf, isEdited, storedRunOf, supersedes, type Draft } from './draft.ts';
import { newId } from './label.ts';
import { rescue } from './rescue.ts';
import { deleteRun, listRuns, storageFault, writeRun } from './shelf.ts';
import { surplusRuns } from './surplus.ts';
import { claimRun, rememberForThisTab, runsInUse } from './tabs.ts';

/** An edit is written at once. Play and the view can wait this long. */
const UNHURRIED_MILLISECONDS = 1000;
const RETRY_MILLISECONDS = 5000;
/** After a write the page is left alone for this many times as long as the write held it up. */
const REST_FACTOR = 10;

export interface AutosaveStart {
  /** The stored run that this tab carries on. Left out, it starts one of its own. */
  readonly id?: string;
  /** Whether the first run is to be stored even if it is never touched. */
  readonly isNew: boolean;
}

/** Stores the run as it changes. Whatever replaces it is stored beside it, never over it. */
export class Autosave {
  /** Why nothing can be stored at present, if so. */
  readonly fault = atom<string | null>(null);
  /** The run on show, once it has been written. */
  readonly stored = atom<string | null>(null);
  id: string;
  private latest: Draft | null = null;
  private touched: boolean;
  private readonly unwritten = new Map<string, Draft>();
  private writing: Promise<void> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private dueAt = Infinity;
  private restUntil = 0;

  constructor(
    private readonly app: App,
    { id, isNew }: AutosaveStart,
  ) {
    this.id = id ?? this.claimNewId();
    this.touched = isNew || id !== undefined;
    app.store.onChange(() => this.observe());
    window.addEventListener('pagehide', () => this.rescueAll());
    document.addEventListener('visibilitychange', () => document.hidden && this.rescueAll());
    window.addEventListener('beforeunload', (event) => this.rescueAll() || event.preventDefault());
  }

  /** Resolves when all that has been seen so far is written, or has failed to be. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.dueAt = Infinity;
    this.writing = this.writing.then(() => this.writeAll());
    return this.writing;
  }

  private observe(): void {
    const before = this.latest;
    const draft = draftOf(this.app);
    if (!draft) return;
    this.latest = draft;
    const logChanged = before !== null && before.log !== draft.log;
    if (logChanged && !supersedes(draft, before)) this.id = this.claimNewId();
    this.touched ||= logChanged || (before !== null && before.end !== draft.end);
    if (!this.touched) return;
    this.unwritten.set(this.id, draft);
    this.flushWithin(logChanged || !before ? 0 : UNHURRIED_MILLISECONDS);
  }

  private claimNewId(): string {
    const id = newId();
    void claimRun(id);
    return id;
  }

  private flushWithin(milliseconds: number): void {
    const dueAt = Math.max(performance.now() + milliseconds, this.restUntil);
    if (dueAt >= this.dueAt) return;
    this.dueAt = dueAt;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), dueAt - performance.now());
  }

  private async writeAll(): Promise<void> {
    try {
      for (const [id, draft] of Array.from(this.unwritten)) await this.write(id, draft);
    } catch (error) {
      this.fault.set(storageFault(error));
      this.restUntil = performance.now() + RETRY_MILLISECONDS;
      this.flushWithin(0);
    }
  }

  private async write(id: string, draft: Draft): Promise<void> {
    const began = performance.now();
    const run = storedRunOf(id, draft);
    this.restUntil = began + REST_FACTOR * (performance.now() - began);
    await writeRun(run);
    this.fault.set(null);
    if (this.unwritten.get(id) === draft) this.unwritten.delete(id);
    if (id !== this.id || id === this.stored.get()) return;
    rememberForThisTab(id);
    this.stored.set(id);
    for (const surplus of surplusRuns(await listRuns(), (await runsInUse()).add(id)))
      await deleteRun(surplus);
  }

  /** Returns whether every edit is safe. */
  private rescueAll(): boolean {
    let safe = true;
    for (const [id, draft] of this.unwritten) {
      if (!rescue(id, storedRunOf(id, draft))) safe &&= !isEdited(draft);
      else if (id === this.id) rememberForThisTab(id);
    }
    void this.flush();
    return safe;
  }
}
