import type { Remote } from 'comlink';
import type { Clock } from './clock.ts';

export type Job<Api, Result> = (api: Remote<Api>) => Promise<Result>;

export interface Connection<Api> {
  readonly api: Promise<Remote<Api>>;
  terminate(): void;
}

/** Starts a worker. `onDeath` is for an error that nothing in the worker caught. */
export type Connect<Api> = (onDeath: () => void) => Connection<Api>;

export interface CallOptions {
  /** A job cannot be interrupted, so aborting ends the worker, and fails its other calls too. */
  readonly signal?: AbortSignal;
  /** Whether silence now means a hang. By default it does unless there is a `signal` to stop the call with. */
  readonly isDue?: () => boolean;
}

interface Call {
  readonly isDue: () => boolean;
  readonly reject: (reason: unknown) => void;
}

/** The page's end of one worker. It starts on the first call, and again on the first after it has ended. */
export class WorkerClient<Api> {
  private connection: Connection<Api> | null = null;
  private readonly calls = new Set<Call>();
  private cancelTimer: (() => void) | null = null;
  private silentSeconds = 0;

  /** `name` begins "… stopped unexpectedly." A worker that owes an answer for `patienceSeconds` has hung. */
  constructor(
    private readonly name: string,
    private readonly connect: Connect<Api>,
    private readonly clock: Clock,
    private patienceSeconds: number,
  ) {}

  call<Result>(job: Job<Api, Result>, { signal, isDue = () => !signal }: CallOptions = {}): Promise<Result> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const connection: Connection<Api> = (this.connection ??= this.connect(() => {
        if (this.connection === connection) this.fail();
      }));
      // A call whose worker has ended is never answered, and its listener would keep that worker in memory.
      const call: Call = {
        isDue,
        reject(reason) {
          signal?.removeEventListener('abort', abort);
          reject(reason);
        },
      };
      const abort = (): void => {
        if (this.calls.has(call)) this.end(signal?.reason);
      };
      signal?.addEventListener('abort', abort);
      this.calls.add(call);
      this.watch();
      connection.api
        .then(job)
        .finally(() => {
          signal?.removeEventListener('abort', abort);
          if (this.calls.delete(call)) this.silentSeconds = 0;
          this.watch();
        })
        .then(resolve, reject);
    });
  }

  /** Ends the worker, and fails its calls with `reason`. */
  end(reason?: unknown): void {
    this.connection?.terminate();
    this.connection = null;
    for (const { reject } of this.calls) reject(reason);
    this.calls.clear();
    this.watch();
  }

  private fail(): void {
    this.end(new Error(`${this.name} stopped unexpectedly.`));
  }

  /** Seconds are counted one by one, so that time spent asleep or frozen is not held against the worker. */
  private watch(): void {
    if ([...this.calls].some(({ isDue }) => isDue())) {
      this.cancelTimer ??= this.clock.after(1000, () => this.countSecond());
      return;
    }
    this.cancelTimer?.();
    this.cancelTimer = null;
    this.silentSeconds = 0;
  }

  private countSecond(): void {
    this.cancelTimer = null;
    if (++this.silentSeconds < this.patienceSeconds) return this.watch();
    // It may only have been slow, and its successor will have the same work to do.
    this.patienceSeconds *= 4;
    this.fail();
  }
}
