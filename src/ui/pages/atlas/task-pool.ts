import type { Remote } from 'comlink';
import type { LabJobs } from '../../../workers/lab-jobs.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { jobWorker } from '../../workers.ts';

const MOST_WORKERS = 8;

/** Some tasks, shared among workers of their own, which end with the last task or on `cancel`. */
export class TaskPool<Task, Result> {
  state: 'working' | 'finished' | 'stopped' = 'working';
  done = 0;
  private next = 0;
  private readonly canceled = new AbortController();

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
    Promise.all(Array.from({ length }, () => this.feedOneWorker())).then(
      () => this.end('finished'),
      (error: unknown) => {
        if (this.state !== 'working') return;
        this.cancel();
        notifyOfError(error);
      },
    );
  }

  cancel(): void {
    this.end('stopped');
    this.canceled.abort();
  }

  private async feedOneWorker(): Promise<void> {
    const worker = jobWorker('lab');
    try {
      while (this.next < this.tasks.length) {
        const task = this.tasks[this.next++];
        this.job.take(await worker.call((lab) => this.job.ask(lab, task), this.canceled), task);
        this.done++;
        this.job.changed();
      }
    } finally {
      worker.end();
    }
  }

  private end(state: 'finished' | 'stopped'): void {
    if (this.state !== 'working') return;
    this.state = state;
    this.job.changed();
  }
}
