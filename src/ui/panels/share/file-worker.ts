import type { FileJobs } from '../../../workers/file-jobs.ts';
import { JobWorker, type Job } from '../../job-worker.ts';

const createFileWorker = (): JobWorker<FileJobs> => new JobWorker('files', 'The file reader');
const shared = createFileWorker();

/** Reads or writes a file off the page's thread, since the largest take seconds. */
export function fileJob<Result>(job: Job<FileJobs, Result>): Promise<Result> {
  return shared.run(job);
}

/** Runs a long job in a worker of its own, which `signal` ends at once. Resolves to `null` if it does. */
export function cancelableJob<Result>(
  signal: AbortSignal,
  job: Job<FileJobs, Result>,
): Promise<Result | null> {
  const worker = createFileWorker();
  const canceled = new Promise<null>((resolve) => signal.addEventListener('abort', () => resolve(null)));
  return Promise.race([worker.run(job), canceled]).finally(() => worker.end());
}
