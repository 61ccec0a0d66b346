import type { Clock } from '../../src/ui/clock.ts';

const PAINT_MILLISECONDS = 16;

/** Time that passes only when a test says so. */
export class FakeClock implements Clock {
  private time = 0;
  private readonly timers = new Set<{ at: number; run: () => void }>();

  get timerCount(): number {
    return this.timers.size;
  }

  now(): number {
    return this.time;
  }

  after(milliseconds: number, run: () => void): () => void {
    const timer = { at: this.time + milliseconds, run };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  nextPaint(): Promise<void> {
    return new Promise((resolve) => this.after(PAINT_MILLISECONDS, resolve));
  }

  /** Runs the timers that fall due, in order, and lets promises settle after each. */
  async advance(milliseconds: number): Promise<void> {
    const end = this.time + milliseconds;
    for (;;) {
      await new Promise(setImmediate);
      const next = [...this.timers].toSorted((a, b) => a.at - b.at).at(0);
      if (!next || next.at > end) break;
      this.timers.delete(next);
      this.time = next.at;
      next.run();
    }
    this.time = end;
  }
}
