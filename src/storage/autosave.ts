import { atom } from 'nanostores';
import { sameTitles } from '../history/branch.ts';
import { faultOf, type Clock } from './environment.ts';
import { contentOf, newId, type Label, type StoredRun } from './label.ts';
import {
  holdsAllOf,
  isSameRun,
  stateOf,
  storedRunOf,
  textOf,
  type RunSource,
  type RunState,
} from './run-state.ts';
import type { RunStore } from './run-store.ts';

/** An edit is written at once. Play and the view can wait this long. */
const UNHURRIED_MILLISECONDS = 1000;
const RETRY_MILLISECONDS = 5000;
/** After a write the page is left alone for this many times as long as the write held it up. */
const REST_FACTOR = 10;

export interface AutosaveStart {
  /** The stored run that this tab carries on, having claimed it. Left out, it starts one of its own. */
  readonly id?: string;
  /** Whether the first run is stored only once the player has changed or played it. */
  readonly isFirstScreen: boolean;
}

/** Stores the run as it changes. Whatever replaces it is stored beside it, never over it. */
export class Autosave {
  /** Why nothing can be stored at present, if so. */
  readonly fault = atom<string | null>(null);
  /** What the database last took of the run on show. */
  readonly written = atom<Label | null>(null);
  id: string;
  private run: { readonly first: RunState; latest: RunState } | null = null;
  private isWorthStoring: boolean;
  private hasChanged = false;
  private readonly unwritten = new Map<string, StoredRun>();
  private writing: Promise<void> = Promise.resolve();
  private writeIsWaiting = false;
  private timer: { readonly dueAt: number; readonly cancel: () => void } | null = null;
  private restUntil = 0;
  private readonly clock: Clock;

  constructor(
    private readonly runs: RunStore,
    private readonly source: RunSource,
    { id, isFirstScreen }: AutosaveStart,
  ) {
    this.clock = runs.environment.clock;
    this.id = id ?? this.claimNewId();
    this.isWorthStoring = !isFirstScreen;
    source.onChange(() => this.observe());
  }

  /** Notes the run as it is now. With no change it is still written again, in case another tab has deleted it. */
  observe(): void {
    const state = stateOf(this.source);
    if (!state) return;
    const before = this.run?.latest;
    const logChanged = before?.log !== state.log;
    if (before && logChanged && !isSameRun(before, state.log)) {
      this.queueRun();
      this.id = this.claimNewId();
      this.run = null;
    }
    this.run = { first: this.run?.first ?? state, latest: state };
    if (before && (logChanged || before.end !== state.end)) this.isWorthStoring = true;
    if (!this.isWorthStoring) return;
    this.hasChanged = true;
    this.flushWithin(logChanged ? 0 : this.fault.get() ? RETRY_MILLISECONDS : UNHURRIED_MILLISECONDS);
  }

  /** Resolves when all that has been seen so far is written, or has failed to be. */
  flush(): Promise<void> {
    this.timer?.cancel();
    this.timer = null;
    this.queueRun();
    if (this.fault.get()) this.writeSpares();
    if (!this.writeIsWaiting) this.writing = this.writing.then(() => this.writeAll());
    this.writeIsWaiting = true;
    return this.writing;
  }

  /** For a page that may not live to hear from the database. Returns whether every edit is safe. */
  flushNow(): boolean {
    void this.flush();
    return this.writeSpares();
  }

  private claimNewId(): string {
    const id = newId();
    void this.runs.claim(id);
    return id;
  }

  private flushWithin(milliseconds: number): void {
    const dueAt = Math.max(this.clock.now() + milliseconds, this.restUntil);
    if (this.timer && this.timer.dueAt <= dueAt) return;
    this.timer?.cancel();
    this.timer = { dueAt, cancel: this.clock.after(dueAt - this.clock.now(), () => void this.flush()) };
  }

  private queueRun(): void {
    if (!this.run || !this.hasChanged) return;
    const { id, runs, clock } = this;
    const { first, latest } = this.run;
    const began = clock.now();
    const continues = holdsAllOf(latest.log, first.log)
      ? contentOf({ ...first, ...textOf(first.log) })
      : undefined;
    const isRenamed =
      !sameTitles(first.log.origin, latest.log.origin) || runs.edited.has(textOf(latest.log).fingerprint);
    const stamp = { id, order: runs.nextOrder(), savedAt: runs.environment.date(), continues };
    this.unwritten.set(id, storedRunOf(latest, stamp, isRenamed));
    this.hasChanged = false;
    this.restUntil = began + REST_FACTOR * (clock.now() - began);
  }

  private async writeAll(): Promise<void> {
    this.writeIsWaiting = false;
    let fault = null;
    // One run that does not fit must not hold up the others.
    for (const run of Array.from(this.unwritten.values()))
      fault = (await this.write(run).then(() => null, faultOf)) ?? fault;
    if (fault) {
      this.writeSpares();
      this.flushWithin(RETRY_MILLISECONDS);
    }
    if (fault || this.unwritten.size === 0) this.fault.set(fault);
  }

  private async write(run: StoredRun): Promise<void> {
    const { id } = run.label;
    await this.runs.write(run);
    if (this.unwritten.get(id) === run) this.unwritten.delete(id);
    if (id !== this.id) return;
    const isFirstWrite = id !== this.written.get()?.id;
    this.runs.runOfThisTab = id;
    this.written.set(run.label);
    if (isFirstWrite) void this.runs.tidy();
  }

  private writeSpares(): boolean {
    let safe = true;
    for (const [id, run] of this.unwritten) {
      if (!this.runs.writeSpare(run)) safe &&= run.label.kind !== 'edited';
      else if (id === this.id) this.runs.runOfThisTab = id;
    }
    return safe;
  }
}
