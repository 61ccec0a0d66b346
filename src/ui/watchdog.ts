const FIRST_PATIENCE_SECONDS = 8;

/** Notices a worker that has gone without a word. It runs no timer while nothing is expected. */
export class Watchdog {
  private timer: ReturnType<typeof setInterval> | undefined;
  private patience = FIRST_PATIENCE_SECONDS;

  constructor(private readonly bark: () => void) {}

  expect(): void {
    // Seconds are counted one by one, so that time spent asleep or frozen is not held against the worker.
    let waited = 0;
    this.timer ??= setInterval(() => {
      if (++waited < this.patience) return;
      // It may only have been slow, and its successor will have the same work to do.
      this.patience *= 4;
      this.rest();
      this.bark();
    }, 1000);
  }

  rest(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }
}
