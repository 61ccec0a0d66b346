/** The page's end of the worker that answers questions by replay. */
import { LogSender, type Log } from '../history/log-mirror.ts';
import { signal, together, type Signal, type Stop } from '../signals.ts';
import type { Answer, QuestionHost, QuestionName, Arguments } from '../workers/question-host.ts';
import type { WorkerClient } from './worker-client.ts';

interface OpenQuestion {
  readonly isOpen: () => boolean;
  readonly replayedTo: Signal<number | null>;
}

/** Puts questions to the worker in turn, and keeps its copy of the log up to date. */
export class QuestionClient {
  private sender = new LogSender();
  private queue: Promise<unknown> = Promise.resolve();
  private readonly questions = new Set<OpenQuestion>();
  private users = 0;

  constructor(private readonly worker: WorkerClient<QuestionHost>) {}

  /** Returns the way to let go. When the last user has, the worker ends, and what it kept is freed. */
  hold(): Stop {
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
        for (const { replayedTo } of this.questions) replayedTo.value = generation;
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
  private readonly question = signal<{ readonly replayedTo: Signal<number | null> } | null>(null);

  constructor(
    private readonly client: QuestionClient,
    private readonly onError: (error: unknown) => void,
  ) {}

  get isWaiting(): boolean {
    return this.question.value !== null;
  }

  /** How far the replay has got. `null` unless the open question has proved slow. */
  get replayedTo(): number | null {
    return this.question.value?.replayedTo.value ?? null;
  }

  /** Keeps the worker alive for this asker. Stopping also gives up its open question. */
  start(): Stop {
    return together(() => this.cancel(), this.client.hold());
  }

  ask<Name extends QuestionName>(
    log: Log,
    name: Name,
    args: Arguments<Name>,
    onAnswer: (answer: Answer<Name>) => void,
  ): void {
    const question = (this.question.value = { replayedTo: signal<number | null>(null) });
    const isOpen = (): boolean => this.question.peek() === question;
    const close = (act: () => void): void => {
      if (!isOpen()) return;
      this.cancel();
      act();
    };
    this.client.ask(log, name, args, { isOpen, ...question }).then(
      (answer) => close(() => onAnswer(answer as Answer<Name>)),
      (error: unknown) => close(() => this.onError(error)),
    );
  }

  cancel(): void {
    this.question.value = null;
  }
}
