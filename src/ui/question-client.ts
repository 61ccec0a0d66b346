/** The page's end of the worker that answers questions by replay. */
import { LogSender, type Log } from '../history/log-mirror.ts';
import { computed, signal, together, type Signal, type Stop } from '../signals.ts';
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
  private readonly latest = signal<OpenQuestion | null>(null);
  readonly isWaiting = computed(() => this.latest.value?.isOpen() ?? false);
  /** How far the replay has got. `null` unless the open question has proved slow. */
  readonly replayedTo = computed(() => (this.isWaiting.value ? this.latest.value!.replayedTo.value : null));
  readonly cancel = (): void => void (this.latest.value = null);

  constructor(
    private readonly client: QuestionClient,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Keeps the worker alive for this asker. Stopping also gives up its open question. */
  start(): Stop {
    return together(this.cancel, this.client.hold());
  }

  /** The question is given up, with no answer, once `isWanted` turns false. */
  ask<Name extends QuestionName>(
    log: Log,
    name: Name,
    args: Arguments<Name>,
    onAnswer: (answer: Answer<Name>) => void,
    isWanted = (): boolean => true,
  ): void {
    const isOpen = (): boolean => this.latest.value === question && isWanted();
    const question: OpenQuestion = { isOpen, replayedTo: signal(null) };
    this.latest.value = question;
    const close = (act: () => unknown): void => {
      const wasOpen = isOpen();
      if (this.latest.value === question) this.cancel();
      if (wasOpen) act();
    };
    this.client.ask(log, name, args, question).then(
      (answer) => close(() => answer !== undefined && onAnswer(answer as Answer<Name>)),
      (error: unknown) => close(() => this.onError(error)),
    );
  }
}
