import { wrap, type Remote } from 'comlink';
import type { FileJobs } from '../../workers/file-jobs.ts';
import { startWorker } from '../start-worker.ts';

let shared: Remote<FileJobs> | undefined;

/** Reads and writes files off the page's thread, since the largest take seconds. It starts on first use. */
export function fileWorker(): Remote<FileJobs> {
  return (shared ??= wrap<FileJobs>(startWorker('files')));
}

/** Runs a long job in a worker of its own, which `signal` ends at once. Resolves to `null` if it does. */
export async function cancelable<Result>(
  signal: AbortSignal,
  job: (worker: Remote<FileJobs>) => Promise<Result>,
): Promise<Result | null> {
  const worker = startWorker('files');
  const canceled = new Promise<null>((resolve) => signal.addEventListener('abort', () => resolve(null)));
  try {
    return signal.aborted ? null : await Promise.race([job(wrap<FileJobs>(worker)), canceled]);
  } finally {
    worker.terminate();
  }
}
