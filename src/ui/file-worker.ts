import type { FileJobs } from '../workers/file-jobs.ts';
import type { Job } from './worker-client.ts';
import { jobWorker } from './workers.ts';

const shared = jobWorker('files');

/** Reads or writes a file off the page's thread, since the largest take seconds. */
export function fileJob<Result>(job: Job<FileJobs, Result>): Promise<Result> {
  return shared.call(job);
}

/** Runs a long job in a worker of its own, which `signal` ends at once. Resolves to `null` if it does. */
export function cancelableJob<Result>(
  signal: AbortSignal,
  job: Job<FileJobs, Result>,
): Promise<Result | null> {
  const worker = jobWorker('files');
  return worker
    .call(job, { signal })
    .catch((error: unknown) => (signal.aborted ? null : Promise.reject(error)))
    .finally(() => worker.end());
}
