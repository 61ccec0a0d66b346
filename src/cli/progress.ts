import { numeral } from '../text/names.ts';

/** A terminal gets one line that is rewritten; a log gets a new line now and then. Short work shows nothing. */
const TERMINAL_TIMING = { firstMs: 500, everyMs: 200 };
const LOG_TIMING = { firstMs: 2000, everyMs: 5000 };

/** Shows on standard error how far some work has got, as in "Step 120 of 400 (30%), 60 a second, 5 s left". */
export class ProgressLine {
  private readonly timing = process.stderr.isTTY ? TERMINAL_TIMING : LOG_TIMING;
  private readonly startedAt = performance.now();
  private dueAt = this.startedAt + this.timing.firstMs;
  private lineIsOpen = false;

  constructor(
    private readonly unit: string,
    private readonly total: number,
    private readonly first = 0,
  ) {}

  /** Cheap enough to call as often as there is news. */
  update(done: number): void {
    const now = performance.now();
    if (now < this.dueAt || done <= this.first) return;
    this.dueAt = now + this.timing.everyMs;
    const rate = ((done - this.first) * 1000) / (now - this.startedAt);
    const percent = Math.floor((100 * (done - this.first)) / (this.total - this.first));
    this.show(
      `${this.unit} ${numeral(done)} of ${numeral(this.total)} (${percent}%), ` +
        `${numeral(Number(rate.toPrecision(2)))} a second, ${duration((this.total - done) / rate)} left`,
    );
  }

  /** Call it before printing anything else. */
  clear(): void {
    if (!this.lineIsOpen) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
    this.lineIsOpen = false;
  }

  private show(line: string): void {
    const { isTTY, columns } = process.stderr;
    this.clear();
    // A line that wrapped could not be rewritten.
    process.stderr.write(isTTY ? line.slice(0, columns ? columns - 1 : undefined) : `${line}\n`);
    this.lineIsOpen = isTTY;
  }
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}
