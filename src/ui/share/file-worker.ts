import { wrap, type Remote } from 'comlink';
import type { FileJobs } from '../../workers/file-jobs.ts';
import { startWorker } from '../start-worker.ts';

type Job<Result> = (files: Remote<FileJobs>) => Promise<Result>;

let shared: FileWorker | undefined;

/** Reads or writes a file off the page's thread, since the largest take seconds. */
export function fileJob<Result>(job: Job<Result>): Promise<Result> {
  if (!shared?.alive) shared = new FileWorker();
  return shared.run(job);
}

/** Runs a long job in a worker of its own, which `signal` ends at once. Resolves to `null` if it does. */
export function cancelableJob<Result>(signal: AbortSignal, job: Job<Result>): Promise<Result | null> {
  const worker = new FileWorker();
  const canceled = new Promise<null>((resolve) => signal.addEventListener('abort', () => resolve(null)));
  return Promise.race([worker.run(job), canceled]).finally(() => worker.end());
}

class FileWorker {
  alive = true;
  private readonly worker = startWorker('files');
  private readonly files = wrap<FileJobs>(this.worker);

  run<Result>(job: Job<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      // Comlink ignores the worker's own errors, and would wait for ever.
      const fail = (): void => {
        this.end();
        reject(new Error('The file reader stopped unexpectedly.'));
      };
      this.worker.addEventListener('error', fail);
      job(this.files)
        .finally(() => this.worker.removeEventListener('error', fail))
        .then(resolve, reject);
    });
  }

  end(): void {
    this.alive = false;
    this.worker.terminate();
  }
}
