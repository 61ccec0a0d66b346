/** A browser's clock ticks more slowly than a small Step runs, so a system's time is the mean of many runs. */
export interface Timing {
  /** By system. */
  readonly milliseconds: readonly number[];
  /** One tick of the clock, spread over the runs. A shorter time cannot be told from none. */
  readonly resolution: number;
  readonly runs: number;
}

/** The share of the runs that only warm the code up. */
const WARM_UP = 0.25;
/** A run that takes this many times the usual was interrupted by other work. */
const INTERRUPTED = 2.5;

/** Each run holds a time for each system. */
export function timingOf(runs: readonly (readonly number[])[]): Timing {
  const warm = runs.slice(Math.floor(WARM_UP * runs.length));
  const readings = warm.flat().filter((time) => time > 0);
  const tick = readings.reduce((least, time) => Math.min(least, time), 1);
  const totals = warm.map(sum).sort((a, b) => a - b);
  // However short a run is, it may span a tick.
  const usual = Math.max(totals[(totals.length - 1) >> 1], tick);
  const kept = warm.filter((times) => sum(times) <= INTERRUPTED * usual);
  return {
    milliseconds: kept[0].map((_, system) => sum(kept.map((times) => times[system])) / kept.length),
    resolution: tick / kept.length,
    runs: kept.length,
  };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
