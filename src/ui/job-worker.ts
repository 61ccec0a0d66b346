import { wrap, type Remote } from 'comlink';
import type { Role } from '../workers/game.worker.ts';
import { startWorker } from './start-worker.ts';

export type Job<Jobs, Result> = (jobs: Remote<Jobs>) => Promise<Result>;

/** A worker that keeps nothing between jobs, so it can start on first use, and again after it has died. */
export class JobWorker<Jobs> {
  private started: { readonly worker: Worker; readonly jobs: Remote<Jobs> } | null = null;

  /** `name` begins "… stopped unexpectedly." */
  constructor(
    private readonly role: Role,
    private readonly name: string,
  ) {}

  run<Result>(job: Job<Jobs, Result>): Promise<Result> {
    if (!this.started) {
      const worker = startWorker(this.role);
      worker.addEventListener('error', () => this.end());
      this.started = { worker, jobs: wrap<Jobs>(worker) };
    }
    const { worker, jobs } = this.started;
    return new Promise((resolve, reject) => {
      // Comlink ignores the worker's own errors, and would wait for ever.
      const fail = (): void => reject(new Error(`${this.name} stopped unexpectedly.`));
      worker.addEventListener('error', fail);
      job(jobs)
        .finally(() => worker.removeEventListener('error', fail))
        .then(resolve, reject);
    });
  }

  end(): void {
    this.started?.worker.terminate();
    this.started = null;
  }
}
