/** The page's end of the worker that answers questions by replay. */
import { LogSender, type Log } from '../history/log-mirror.ts';
import type { Answer, QuestionHost, QuestionName, Arguments } from '../workers/question-host.ts';
import type { WorkerClient } from './worker-client.ts';

interface OpenQuestion {
  readonly isOpen: () => boolean;
  readonly onProgress: (generation: number) => void;
}

/** Puts questions to the worker in turn, and keeps its copy of the log up to date. */
export class QuestionClient {
  private sender = new LogSender();
  private queue: Promise<unknown> = Promise.resolve();
  private readonly questions = new Set<OpenQuestion>();
  private users = 0;

  constructor(private readonly worker: WorkerClient<QuestionHost>) {}

  /** Returns the way to let go. When the last user has, the worker ends, and what it kept is freed. */
  hold(): () => void {
    this.users++;
    return () => {
      if (--this.users === 0) void this.inTurn(async () => this.users === 0 && this.end());
    };
  }

  /** The answer, or nothing if the question is no longer open. Those who wait their turn are told of progress too. */
  ask(log: Log, name: QuestionName, args: readonly unknown[], question: OpenQuestion): Promise<unknown> {
    this.questions.add(question);
    return this.inTurn(async () => {
      if (!question.isOpen()) return undefined;
      const update = this.sender.updateTo(log);
      await this.worker.call((host) => host.begin(update, name, args));
      while (question.isOpen()) {
        const { generation, answer } = await this.worker.call((host) => host.resume());
        if (generation === null) return answer;
        for (const each of Array.from(this.questions)) if (each.isOpen()) each.onProgress(generation);
      }
      return undefined;
    }).finally(() => this.questions.delete(question));
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => this.end());
    return result;
  }

  private end(): void {
    this.worker.end();
    this.sender = new LogSender();
  }
}

/** One place on the page that asks questions. Only its latest is ever answered. */
export class Asker {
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
    args: Arguments<Name>,
    onAnswer: (answer: Answer<Name>) => void,
  ): void {
    const question: Asker['pending'] = (this.pending = { log, generation: null });
    const isOpen = (): boolean => this.pending === question;
    const onProgress = (generation: number): void => {
      question.generation = generation;
      this.onChange();
    };
    const close = (act: () => void): void => {
      if (!isOpen()) return;
      this.pending = null;
      act();
      this.onChange();
    };
    this.client.ask(log, name, args, { isOpen, onProgress }).then(
      (answer) => close(() => onAnswer(answer as Answer<Name>)),
      (error: unknown) => close(() => this.onError(error)),
    );
  }

  cancel(): void {
    this.pending = null;
  }
}
