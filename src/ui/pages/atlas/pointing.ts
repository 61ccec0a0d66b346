/** What is picked on a map or a curve, for the details to show. */
import { signal } from '../../../signals.ts';

const REST_MILLISECONDS = 70;

export class Pointing {
  readonly cell = signal<number | null>(null);
  /** By its number in the sweep. A tile picks a cell, but no run. */
  readonly run = signal<number | null>(null);
  private timer: ReturnType<typeof setTimeout> | undefined;

  pick(cell: number | null, run: number | null = null): void {
    this.leave();
    this.cell.value = cell;
    this.run.value = run;
  }

  /** Waits for the pointer to rest, so that it can cross other runs on its way to the details. */
  hover(cell: number, run: number | null = null): void {
    this.leave();
    this.timer = setTimeout(() => this.pick(cell, run), REST_MILLISECONDS);
  }

  leave(): void {
    clearTimeout(this.timer);
  }
}
