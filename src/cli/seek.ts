import { setImmediate } from 'node:timers/promises';
import type { World } from '../../systems/index.ts';
import type { Run } from '../history/run.ts';
import { counted, numeral } from '../text/names.ts';
import { interruptible, Interruption } from './interruption.ts';
import { ProgressLine } from './progress.ts';

/** How long Ctrl+C may have to wait, a single Step or edit aside. */
const SLICE_MS = 30;

/** Takes a run to its goal, showing progress. Ctrl+C stops it with an Interruption. */
export async function seekWithProgress(run: Run, onStep?: (world: World) => void): Promise<void> {
  const editsLeft = (): number => run.workLeft - (run.goal - run.generation);
  const edits = editsLeft();
  const countsEdits = edits > run.goal - run.generation;
  const progress = countsEdits
    ? new ProgressLine('Edit', edits)
    : new ProgressLine('Step', run.goal, run.generation);
  await interruptible(async (signal) => {
    while (run.isSeeking && !signal.aborted) {
      const until = performance.now() + SLICE_MS;
      const hasTime = (): boolean => performance.now() < until;
      do run.advance(onStep, hasTime);
      while (run.isSeeking && hasTime());
      progress.update(countsEdits ? edits - editsLeft() : run.generation);
      await setImmediate();
    }
    progress.clear();
    if (!signal.aborted) return;
    const reached = `generation ${numeral(run.generation)} of ${numeral(run.goal)}`;
    const left = countsEdits ? `, with ${counted(editsLeft(), 'edit')} left` : '';
    throw new Interruption(`Stopped at ${reached}${left}. Nothing was written.`);
  });
}
