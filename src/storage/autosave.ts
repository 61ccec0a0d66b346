import { sameTitles } from '../history/branch.ts';
import type { Log } from '../history/log-mirror.ts';
import { predict, type Prediction } from '../session/predict.ts';
import { onChange, signal } from '../signals.ts';
import { newId, standsIn, type Doc } from './document.ts';
import type { Documents } from './documents.ts';
import { RUN, type RunLabel } from './kinds/run.ts';
import type { LastRun, ReadRun } from './last-run.ts';
import { noteShown } from './last-shown.ts';
import { lockRun, openRunIds } from './open-runs.ts';
import { RETRY_MILLISECONDS } from './outbox.ts';
import { isSameRun, labelOf, stateOf, type RunSource, type RunState } from './run-state.ts';
import { fingerprintOf, printPart, textOf } from './run-text.ts';

/** An edit is written at once. Play and the view can wait this long. */
const UNHURRIED_MILLISECONDS = 1000;
/** After a write the page is left alone for this many times as long as the write held it up… */
const REST_FACTOR = 10;
/** …unless a stroke has ended, or has stood still for this long. */
const STILL_MILLISECONDS = 50;

interface SavedRun {
  readonly firstLog: Log;
  latest: RunState;
  /** What was last saved of it, or else the document that it carries on. */
  doc?: Doc<RunLabel>;
  /** A run that it began as a copy of, which holds all its work until it is changed. */
  original?: Doc<RunLabel>;
  /** Whether it began as somebody's work, which a log does not show where that is only a name. */
  wasWork?: boolean;
  isSaved?: boolean;
}

/** Stores the run as it changes. Whatever replaces it is stored beside it, never over it. */
export class Autosave {
  /** What the database last took of the run on show. */
  readonly written = signal<Doc<RunLabel> | null>(null);
  /** Of the run on show, whether or not it is stored yet. */
  id = '';
  private run: SavedRun | null = null;
  /** The stored run that is being opened, and the content by which it will be known. */
  private expected: (ReadRun & { readonly content: string }) | undefined;
  private isWorthStoring: boolean;
  private hasChanged = false;
  private cancelTimer: (() => void) | null = null;
  private restUntil = 0;
  /** The ids of the runs that this tab has left. Undo can bring one back. */
  private readonly left = new Set<string>();

  /** With no `document` it is the first screen, which is stored only once the player has changed or played it. */
  constructor(
    private readonly documents: Documents,
    private readonly source: RunSource,
    { document, stored, isInOtherTab = false }: LastRun,
  ) {
    this.isWorthStoring = document !== undefined;
    if (document && stored)
      this.expected = { document, stored, isInOtherTab, content: contentOf(source.asked) };
    if (this.expected && mayCarryOn(this.expected)) this.takeId(this.expected.stored.id);
    onChange(
      () => [source.asked, source.storedView()],
      () => this.observe(),
    );
    documents.gatherFrom((evenUnchanged) => this.save(evenUnchanged && this.isWorthStoring));
    onChange(
      () => documents.changes.value,
      () => this.follow(),
    );
  }

  /** Call it before a stored run is opened, so that it is carried on and not stored a second time. */
  expect(run: ReadRun): void {
    this.expected = { ...run, content: contentOf(predict({ recording: run.document.recording }, [])) };
  }

  /** Notes the run as it is now. Even an unchanged run is written again, in case another tab has deleted it. */
  observe(): void {
    const state = stateOf(this.source);
    if (!state) return;
    const before = this.run?.latest;
    const logChanged = before?.log !== state.log;
    const origin = this.expected && this.expected.content === contentOf(state) ? this.expected : undefined;
    if (!this.run || origin || (logChanged && !isSameRun(this.run.latest, state.log)))
      this.begin(state, origin);
    else this.run.latest = state;
    if (before && (logChanged || before.end !== state.end)) this.isWorthStoring = true;
    if (!this.isWorthStoring) return;
    this.hasChanged = true;
    const now = this.documents.environment.clock.now();
    const wait = this.documents.outbox.trouble.value ? RETRY_MILLISECONDS : UNHURRIED_MILLISECONDS;
    if (logChanged) this.saveAt(Math.min(Math.max(now, this.restUntil), now + STILL_MILLISECONDS));
    else if (!this.cancelTimer) this.saveAt(Math.max(now + wait, this.restUntil));
  }

  private begin(state: RunState, origin: ReadRun | undefined): void {
    this.save();
    this.expected = undefined;
    if (this.run) this.left.add(this.id);
    const stored = origin?.stored ?? this.twinOf(state);
    const carriesOn = origin ? mayCarryOn(origin) : stored && this.left.has(stored.id);
    const wasWork = stored && stored.value.kind === 'edited';
    this.run = {
      firstLog: state.log,
      latest: state,
      wasWork,
      ...(carriesOn ? { doc: stored } : { original: stored }),
    };
    this.takeId(this.run.doc?.id ?? newId());
  }

  private twinOf({ log, end }: RunState): Doc<RunLabel> | undefined {
    const fingerprint = fingerprintOf(log);
    return this.documents
      .list(RUN)
      .find(
        ({ value }) =>
          value.kind !== 'named' &&
          !value.isRenamed &&
          value.fingerprint === fingerprint &&
          value.end === end,
      );
  }

  private takeId(id: string): void {
    if (id !== this.id) lockRun(this.documents.environment.locks, (this.id = id));
  }

  private saveAt(dueAt: number): void {
    const { clock } = this.documents.environment;
    this.cancelTimer?.();
    this.cancelTimer = clock.after(dueAt - clock.now(), () =>
      // A huge paste is printed in parts, and the page goes on between them.
      this.run && printPart(this.run.latest.log) ? this.saveAt(clock.now()) : this.save(),
    );
  }

  private save(evenUnchanged = false): void {
    this.cancelTimer?.();
    this.cancelTimer = null;
    const { run, documents } = this;
    if (!run || !(this.hasChanged || evenUnchanged)) return;
    const { clock, tab, locks } = documents.environment;
    const began = clock.now();
    const label = labelOf(run.latest);
    const isRenamed = !sameTitles(run.firstLog.origin, run.latest.log.origin);
    const isWork = !this.isMereCopy(run) && (label.kind === 'edited' || isRenamed || run.wasWork);
    const options = { base: run.doc, id: this.id, body: textOf(run.latest.log) };
    run.doc = documents.save(RUN, { ...label, kind: isWork ? 'edited' : 'watched' }, options);
    noteShown(tab, run.doc);
    this.hasChanged = false;
    this.restUntil = began + REST_FACTOR * (clock.now() - began);
    if (!run.isSaved)
      void openRunIds(locks).then((open) =>
        documents.prune(RUN, ({ id }) => id === this.id || open.includes(id)),
      );
    run.isSaved = true;
  }

  private isMereCopy({ firstLog, latest, original }: SavedRun): boolean {
    const kept = original && this.documents.current(RUN, original);
    return kept !== undefined && kept.value.kind !== 'watched' && latest.log === firstLog;
  }

  /** Hears what has become of the run's document. */
  private follow(): void {
    const { run, documents } = this;
    if (!run?.doc) return;
    const [own, now] = [run.doc, documents.current(RUN, run.doc)];
    if (now?.revision === own.revision) {
      this.takeId(now.id);
      if (run.isSaved && documents.isStored(now) && this.written.value?.revision !== now.revision)
        this.written.value = now;
      if (run.original && !documents.current(RUN, run.original)) this.lose(run);
    } else if (now && standsIn(RUN, now.value, own.value)) {
      run.doc = now;
      run.wasWork ||= now.value.kind === 'edited';
    } else if (now && own.value.kind !== 'watched') {
      // Another tab has changed the run without seeing this tab's version, so this one is stored beside it.
      this.save(true);
    }
  }

  /** The run that this one is a copy of has been deleted, so this one holds the work from now on. */
  private lose(run: SavedRun): void {
    run.original = undefined;
    if (run.wasWork) this.observe();
  }
}

function contentOf({ log, end }: Pick<Prediction, 'log' | 'end'>): string {
  return `${fingerprintOf(log)} ${end}`;
}

function mayCarryOn({ stored, isInOtherTab }: ReadRun): boolean {
  return !isInOtherTab && stored.value.kind !== 'named';
}
