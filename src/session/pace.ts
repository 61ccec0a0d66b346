/** Slow enough for the eye to follow one body. */
export const DEFAULT_SPEED = 6;
const RATE_WINDOW_MILLISECONDS = 1000;
/** Play makes up for this much lost time at most, so that a stall is not followed by a burst of Steps. */
const LONGEST_LAG_MILLISECONDS = 100;

/** When the next Step of play is due, and how fast Steps really come. */
export class Pace {
  /** Steps a second; Infinity is as fast as possible. */
  speed = DEFAULT_SPEED;
  /** Measured; `null` until play has gone on for a moment. */
  rate: number | null = null;
  private due = 0;
  private windowStart = 0;
  private windowSteps = 0;

  restart(now: number): void {
    this.due = now;
    this.rate = null;
    this.windowSteps = -1;
  }

  wait(now: number): number {
    return Math.max(0, this.due - now);
  }

  stepped(now: number): void {
    this.due = Math.max(this.due, now - LONGEST_LAG_MILLISECONDS) + 1000 / this.speed;
    if (++this.windowSteps === 0) this.windowStart = now;
    if (now - this.windowStart < RATE_WINDOW_MILLISECONDS) return;
    this.rate = (this.windowSteps * 1000) / (now - this.windowStart);
    this.windowStart = now;
    this.windowSteps = 0;
  }
}
