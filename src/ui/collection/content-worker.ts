import { wrap, type Remote } from 'comlink';
import type { Content } from '../../workers/collection-jobs.ts';
import { startWorker } from '../start-worker.ts';

interface Started {
  readonly remote: Remote<Content>;
  /** Comlink ignores the worker's own errors, and would leave every question waiting. */
  readonly died: Promise<never>;
}

let started: Started | null = null;

/** Starts the worker on first use, and again after it has died. */
export async function askContent<Answer>(
  question: (content: Remote<Content>) => Promise<Answer>,
): Promise<Answer> {
  started ??= start();
  return Promise.race([question(started.remote), started.died]);
}

function start(): Started {
  const worker = startWorker('collection');
  const died = new Promise<never>((_, reject) => {
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      worker.terminate();
      started = null;
      reject(new Error('The background work stopped unexpectedly. Please try again.'));
    });
  });
  return { remote: wrap<Content>(worker), died };
}
