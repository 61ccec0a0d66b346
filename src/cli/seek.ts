import { setImmediate } from 'node:timers/promises';
import type { Run } from '../history/run.ts';
import { numeral } from '../text/names.ts';
import { interruptible, Interruption } from './interruption.ts';
import { Progress } from './progress.ts';

/** How long Ctrl+C may have to wait, a single Step aside. */
const SLICE_MS = 30;

/** Takes a run to its goal, showing progress. Ctrl+C stops it with an Interruption. */
export async function seekWithProgress(run: Run): Promise<void> {
  const progress = new Progress('Step', run.goal, run.generation);
  await interruptible(async (signal) => {
    while (run.isSeeking && !signal.aborted) {
      const until = performance.now() + SLICE_MS;
      do run.advance();
      while (run.isSeeking && performance.now() < until);
      progress.update(run.generation);
      await setImmediate();
    }
    progress.clear();
    if (!signal.aborted) return;
    const reached = `generation ${numeral(run.generation)} of ${numeral(run.goal)}`;
    throw new Interruption(`Stopped at ${reached}. Nothing was written.`);
  });
}
