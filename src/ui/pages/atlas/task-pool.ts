import type { Remote } from 'comlink';
import { signal, type Stop } from '../../../signals.ts';
import type { LabJobs } from '../../../workers/lab-jobs.ts';
import { whileShown } from '../../widgets/live-view.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { jobWorker } from '../../workers.ts';

const MOST_WORKERS = 8;

/** Some tasks, shared among workers of their own. Those run only while `work` is shown, and the tasks wait. */
export class TaskPool<Task, Result> {
  readonly state = signal<'working' | 'finished' | 'stopped'>('working');
  /** In the order in which they came. It changes once in a screen frame at most, since they come faster than that. */
  readonly results = signal<readonly Result[]>([]);
  private readonly arrived: Result[] = [];
  private readonly left: Set<Task>;
  /** Shows nothing, and keeps the workers going. */
  readonly work = whileShown(() => this.start());
  private nextFrame = 0;

  constructor(
    readonly tasks: readonly Task[],
    private readonly ask: (lab: Remote<LabJobs>, task: Task) => Promise<Result>,
  ) {
    this.left = new Set(tasks);
  }

  stop(state: 'finished' | 'stopped' = 'stopped'): void {
    this.state.value = state;
    this.publish();
  }

  private publish(): void {
    cancelAnimationFrame(this.nextFrame);
    this.results.value = [...this.arrived];
  }

  private start(): Stop {
    const running = new AbortController();
    const queue = [...this.left].values();
    const length = Math.min(navigator.hardwareConcurrency, MOST_WORKERS, this.left.size);
    Promise.all(Array.from({ length }, () => this.feedOneWorker(queue, running.signal))).then(
      () => this.stop('finished'),
      (error: unknown) => {
        if (running.signal.aborted) return;
        this.stop();
        notifyOfError(error);
      },
    );
    return () => running.abort();
  }

  private async feedOneWorker(queue: Iterable<Task>, cancel: AbortSignal): Promise<void> {
    const worker = jobWorker('lab');
    try {
      for (const task of queue) {
        this.arrived.push(await worker.call((lab) => this.ask(lab, task), { signal: cancel }));
        this.left.delete(task);
        cancelAnimationFrame(this.nextFrame);
        this.nextFrame = requestAnimationFrame(() => this.publish());
      }
    } finally {
      worker.end();
    }
  }
}
