/** Files are read and written off the page's thread, since the largest take seconds. */
import type { Remote } from 'comlink';
import type { Resume } from '../../storage/last-run.ts';
import type { FileJobs } from '../../workers/file-jobs.ts';
import { whileWorking } from '../widgets/progress.ts';
import type { Job, WorkerClient } from '../worker-client.ts';
import { jobWorker } from '../workers.ts';

let idle: WorkerClient<FileJobs> | null = null;

/** For what the player waits for. It is announced as `text` if it is slow, and can be stopped: see `whileWorking`. */
export function fileJob<Result>(
  text: string,
  job: (files: Remote<FileJobs>, onProgress: (share: number) => void) => Promise<Result>,
  unwanted?: AbortSignal,
): Promise<Result> {
  return whileWorking(
    text,
    (stopped, onProgress) => quietFileJob((files) => job(files, onProgress), stopped),
    unwanted,
  );
}

/** Each job has a worker to itself, so that `signal` can end it at once. One worker is kept for the next job. */
export async function quietFileJob<Result>(
  job: Job<FileJobs, Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const worker = idle ?? jobWorker('files');
  idle = null;
  try {
    return await worker.call(job, { signal });
  } finally {
    if (idle) worker.end();
    else idle = worker;
  }
}

export const resumeInWorker: Resume = (...parts) =>
  fileJob('Opening your run', (files) => files.resume(...parts));
