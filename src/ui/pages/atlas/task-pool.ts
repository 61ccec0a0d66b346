import type { Remote } from 'comlink';
import type { LabJobs } from '../../../workers/lab-jobs.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { jobWorker } from '../../workers.ts';
import { currentPage } from '../route.ts';

const MOST_WORKERS = 8;

/** Some tasks, shared among workers of their own. While the Atlas is left the workers end, and the tasks wait. */
export class TaskPool<Task, Result> {
  state: 'working' | 'finished' | 'stopped' = 'working';
  private readonly left: Set<Task>;
  private running = new AbortController();
  private readonly stopWatching: () => void;

  /** `take` gets the results as they come. `changed` is called after each, and when the state changes. */
  constructor(
    readonly tasks: readonly Task[],
    private readonly job: {
      readonly ask: (lab: Remote<LabJobs>, task: Task) => Promise<Result>;
      readonly take: (result: Result, task: Task) => void;
      readonly changed: () => void;
    },
  ) {
    this.left = new Set(tasks);
    this.stopWatching = currentPage.subscribe((page) =>
      page === 'atlas' ? this.start() : this.running.abort(),
    );
  }

  get done(): number {
    return this.tasks.length - this.left.size;
  }

  stop(state: 'finished' | 'stopped' = 'stopped'): void {
    this.state = state;
    this.stopWatching();
    this.running.abort();
    this.job.changed();
  }

  private start(): void {
    const { signal } = (this.running = new AbortController());
    const queue = [...this.left].values();
    const length = Math.min(navigator.hardwareConcurrency, MOST_WORKERS, this.left.size);
    Promise.all(Array.from({ length }, () => this.feedOneWorker(queue, signal))).then(
      () => this.stop('finished'),
      (error: unknown) => {
        if (signal.aborted) return;
        this.stop();
        notifyOfError(error);
      },
    );
  }

  private async feedOneWorker(queue: Iterable<Task>, signal: AbortSignal): Promise<void> {
    const worker = jobWorker('lab');
    try {
      for (const task of queue) {
        this.job.take(await worker.call((lab) => this.job.ask(lab, task), { signal }), task);
        this.left.delete(task);
        this.job.changed();
      }
    } finally {
      worker.end();
    }
  }
}
