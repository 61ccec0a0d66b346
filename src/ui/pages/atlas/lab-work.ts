import { wrap, type Remote } from 'comlink';
import type { LabJobs } from '../../../workers/lab-jobs.ts';
import { startWorker } from '../../start-worker.ts';
import { notifyOfError } from '../../widgets/notices.ts';

const MOST_WORKERS = 8;

/** Some tasks, shared among workers of their own, which end with the last task or on `cancel`. */
export class LabWork<Task, Result> {
  state: 'working' | 'finished' | 'stopped' = 'working';
  done = 0;
  private next = 0;
  private readonly workers: Worker[];

  /** `take` gets the results as they come. `changed` is called after each, and when the work stops. */
  constructor(
    readonly tasks: readonly Task[],
    private readonly job: {
      readonly ask: (lab: Remote<LabJobs>, task: Task) => Promise<Result>;
      readonly take: (result: Result, task: Task) => void;
      readonly changed: () => void;
    },
  ) {
    const length = Math.min(navigator.hardwareConcurrency, MOST_WORKERS, tasks.length);
    this.workers = Array.from({ length }, () => startWorker('lab'));
    for (const worker of this.workers) {
      worker.addEventListener('error', () => this.fail(new Error('a worker stopped unexpectedly.')));
      this.feed(wrap(worker)).catch((error: unknown) => this.fail(error));
    }
  }

  cancel(): void {
    if (this.state === 'working') this.end('stopped');
  }

  private async feed(lab: Remote<LabJobs>): Promise<void> {
    while (this.next < this.tasks.length) {
      const task = this.tasks[this.next++];
      const result = await this.job.ask(lab, task);
      if (this.state !== 'working') return;
      this.job.take(result, task);
      if (++this.done === this.tasks.length) this.end('finished');
      else this.job.changed();
    }
  }

  private fail(error: unknown): void {
    if (this.state !== 'working') return;
    this.end('stopped');
    notifyOfError(error);
  }

  private end(state: 'finished' | 'stopped'): void {
    this.state = state;
    for (const worker of this.workers) worker.terminate();
    this.job.changed();
  }
}
