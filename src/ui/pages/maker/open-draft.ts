import { InputError } from '../../../formats/input-error.ts';
import type { DraftCheck } from '../../../puzzles/check.ts';
import { parseDraft, type Draft } from '../../../puzzles/draft.ts';
import type { Puzzle, PuzzleEdit } from '../../../puzzles/puzzle.ts';
import { onChange, signal, until, type Signal } from '../../../signals.ts';
import type { Doc } from '../../../storage/document.ts';
import { DRAFT } from '../../../storage/kinds/learn.ts';
import { documents } from '../../browser-storage.ts';
import { jobWorker } from '../../workers.ts';

const MOST_UNDOS = 200;
/** An outdated check may run on for this long, since stopping it costs a new worker. */
const OUTDATED_CHECK_MILLISECONDS = 500;

interface State {
  readonly id: string;
  readonly draft: Draft;
  /** While `checking`, it is of the draft as it was a moment ago. */
  readonly check: DraftCheck | null;
  readonly checking: boolean;
}

/** The draft in the editor. Every change is stored at once, can be undone, and has the draft checked by replay. */
export class OpenDraft {
  readonly state: Signal<State>;
  private readonly worker = jobWorker('maker');
  /** Apart from `worker`, so that stopping a check fails nothing else. */
  private readonly checker = jobWorker('maker');
  private readonly history = { undo: [] as Draft[], redo: [] as Draft[] };
  private gesture: string | undefined;
  private latest = { subject: '', done: Promise.resolve(), stopper: new AbortController() };

  /** `stored` is always the version that the next change starts from. */
  constructor(public stored: Doc<Draft>) {
    this.state = signal<State>({ id: stored.id, draft: stored.value, check: null, checking: false });
    this.show(stored.value);
    onChange(
      () => documents.changes.value,
      () => this.catchUp(),
    );
  }

  get id(): string {
    return this.state.value.id;
  }

  get draft(): Draft {
    return this.state.value.draft;
  }

  open(stored: Doc<Draft>): void {
    this.stored = stored;
    this.history.undo = [];
    this.history.redo = [];
    this.gesture = undefined;
    this.latest.subject = '';
    this.state.value = { ...this.state.value, check: null };
    this.show(stored.value);
  }

  /** Changes in a row that share a `gesture`, such as the letters of a word, are undone as one. */
  change(change: (draft: Draft) => Partial<Draft>, gesture?: string): void {
    const next = parseDraft(JSON.parse(JSON.stringify({ ...this.draft, ...change(this.draft) })));
    if (this.advanceTo(next, gesture)) this.save(next);
  }

  changeTerms(change: (terms: Draft['terms']) => Partial<Draft['terms']>, gesture?: string): void {
    this.change(({ terms }) => ({ terms: { ...terms, ...change(terms) } }), gesture);
  }

  can(way: 'undo' | 'redo'): boolean {
    return this.history[way].length > 0;
  }

  go(way: 'undo' | 'redo'): void {
    const draft = this.history[way].pop();
    if (!draft) return;
    this.history[way === 'undo' ? 'redo' : 'undo'].push(this.draft);
    this.gesture = undefined;
    this.show(draft);
    this.save(draft);
  }

  /** The draft with its own check, once that is in. */
  checked(): Promise<State> {
    return until(() => !this.state.value.checking && this.state.value);
  }

  async puzzle(): Promise<Puzzle> {
    const { draft, check } = await this.checked();
    if (check?.result === 'faulty') throw new InputError(check.reason);
    return this.worker.call((jobs) => jobs.readDraftPuzzle(draft));
  }

  /** Makes a win the solution, unless one as short still stands. It is replayed first, since another tab may have changed the draft. */
  async noteWin(solution: readonly PuzzleEdit[]): Promise<void> {
    const { id } = this;
    const { draft, check } = await this.checked();
    if (check?.result === 'solved' && draft.solution.length <= solution.length) return;
    const { result } = await this.worker.call<DraftCheck>((jobs) => jobs.checkDraft({ ...draft, solution }));
    if (result === 'solved' && id === this.id) this.change(() => ({ solution }));
  }

  /** Takes over another tab's change, as one that can be undone here. */
  private catchUp(): void {
    const stored = documents.current(DRAFT, this.stored);
    if (!stored) return;
    this.stored = stored;
    if (!this.advanceTo(stored.value) && stored.id !== this.id)
      this.state.value = { ...this.state.value, id: stored.id };
  }

  private save(draft: Draft): void {
    this.stored = documents.save(DRAFT, draft, { base: this.stored });
  }

  private advanceTo(next: Draft, gesture?: string): boolean {
    if (JSON.stringify(next) === JSON.stringify(this.draft)) return false;
    const { history } = this;
    if (gesture === undefined || gesture !== this.gesture)
      history.undo = [...history.undo, this.draft].slice(-MOST_UNDOS);
    history.redo = [];
    this.gesture = gesture;
    this.show(next);
    return true;
  }

  private show(draft: Draft): void {
    const subject = subjectOf(draft);
    const isNew = subject !== this.latest.subject;
    if (isNew) this.replaceCheck(draft, subject);
    const { check, checking } = this.state.value;
    this.state.value = { id: this.stored.id, draft, check, checking: checking || isNew };
  }

  /** One runs at a time, and a change stops a slow one. */
  private replaceCheck(draft: Draft, subject: string): void {
    const [outdated, stopper] = [this.latest, new AbortController()];
    setTimeout(() => outdated.stopper.abort(), OUTDATED_CHECK_MILLISECONDS);
    this.latest = { subject, stopper, done: outdated.done.then(() => this.runCheck(draft, stopper)) };
  }

  private async runCheck(draft: Draft, stopper: AbortController): Promise<void> {
    if (stopper !== this.latest.stopper) return;
    const check = await this.checker
      .call<DraftCheck>((jobs) => jobs.checkDraft(draft), { signal: stopper.signal, isDue: () => true })
      .catch((error: Error): DraftCheck => ({ result: 'faulty', reason: error.message }));
    if (stopper === this.latest.stopper) this.state.value = { ...this.state.value, check, checking: false };
  }
}

/** All that a check depends on, which is everything but the words. */
function subjectOf({ field, terms: { goals, steps, budget }, solution }: Draft): string {
  return JSON.stringify([field, goals.map((goal) => ({ ...goal, text: '' })), steps, budget, solution]);
}
