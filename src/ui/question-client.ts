/** The page's end of the worker that answers questions by replay. */
import { logUpdate, type Log } from '../history/log-mirror.ts';
import type { Answer, QuestionHost, QuestionName, Terms } from '../workers/question-host.ts';
import type { WorkerClient } from './worker-client.ts';

/** Puts questions to the worker in turn, and keeps its copy of the log up to date. */
export class QuestionClient {
  private sent: Log | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private users = 0;

  constructor(private readonly worker: WorkerClient<QuestionHost>) {}

  /** Returns the way to let go. When the last user has, the worker ends, and what it kept is freed. */
  hold(): () => void {
    this.users++;
    return () => {
      if (--this.users === 0) void this.inTurn(async () => this.users === 0 && this.end());
    };
  }

  /** `null` if `onProgress` gives up by returning `false`. It is first called with `null`, when the turn has come. */
  ask(
    log: Log,
    name: QuestionName,
    terms: readonly unknown[],
    onProgress: (generation: number | null) => boolean,
  ): Promise<{ answer: unknown } | null> {
    return this.inTurn(async () => {
      if (!onProgress(null)) return null;
      const update = logUpdate(
        this.sent?.origin === log.origin ? this.sent.edits : [],
        log.edits,
        log.origin,
      );
      this.sent = log;
      await this.worker.call((host) => host.begin(update, name, terms));
      for (;;) {
        const { generation, answer } = await this.worker.call((host) => host.resume());
        if (generation === null) return { answer };
        if (!onProgress(generation)) return null;
      }
    });
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => this.end());
    return result;
  }

  private end(): void {
    this.worker.end();
    this.sent = null;
  }
}

/** One place on the page that asks questions. Only its latest is ever answered. */
export class Inquiry {
  /** Set while a question is open. `generation` is how far the replay has got, once it has proved slow. */
  pending: { readonly log: Log; generation: number | null } | null = null;

  constructor(
    private readonly client: QuestionClient,
    private readonly onChange: () => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  ask<Name extends QuestionName>(
    log: Log,
    name: Name,
    terms: Terms<Name>,
    onAnswer: (answer: Answer<Name>) => void,
  ): void {
    const question: Inquiry['pending'] = (this.pending = { log, generation: null });
    const isOpen = (): boolean => this.pending === question;
    const onProgress = (generation: number | null): boolean => {
      question.generation = generation;
      if (isOpen() && generation !== null) this.onChange();
      return isOpen();
    };
    const close = (act: () => void): void => {
      if (!isOpen()) return;
      this.pending = null;
      act();
      this.onChange();
    };
    this.client.ask(log, name, terms, onProgress).then(
      (result) => close(() => onAnswer(result?.answer as Answer<Name>)),
      (error: unknown) => close(() => this.onError(error)),
    );
  }

  cancel(): void {
    this.pending = null;
  }
}
