/** Time, as the store and the worker client see it. Tests bring their own. */
export interface Clock {
  now(): number;
  /** Returns the way to cancel. */
  after(milliseconds: number, run: () => void): () => void;
  /** Resolves when the screen is ready for another frame. */
  nextPaint(): Promise<void>;
}

/** A hidden tab never paints, and its frames must still arrive to be stored. */
const LONGEST_PAINT_MILLISECONDS = 250;

export const BROWSER_CLOCK: Clock = {
  now: () => performance.now(),
  after(milliseconds, run) {
    const timer = setTimeout(run, milliseconds);
    return () => clearTimeout(timer);
  },
  nextPaint: () =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, LONGEST_PAINT_MILLISECONDS);
      requestAnimationFrame(() => resolve(clearTimeout(timer)));
    }),
};
