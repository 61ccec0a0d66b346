import type { Snapshot } from '../../systems/index.ts';
import { scenarioOfLog } from '../history/branch.ts';
import { Run } from '../history/run.ts';

/** A second run of the same log, which can go ahead or over old ground while the first stays where it is. */
export function replayOf({ branch, entries }: Run, generation: number, snapshot?: Snapshot): Run {
  const replay = new Run(
    { scenario: scenarioOfLog(branch.origin, entries, branch.end), generation, snapshot },
    0,
  );
  replay.settle();
  return replay;
}

/** The latest that a replay can start from, which leaves out those taken between two edits of one generation. */
export function snapshotBefore(run: Run, generation: number): Snapshot | undefined {
  const keyframe = run.keyframes.latestBefore(run.entries, generation);
  const nextEdit = keyframe && run.entries.at(keyframe.entry.position + 1);
  const isPartial = nextEdit && nextEdit.generation === keyframe.snapshot.generation;
  return isPartial ? snapshotBefore(run, nextEdit.generation - 1) : keyframe?.snapshot;
}

/** Takes one Step, calls `onStep`, and then makes the edits logged at the new generation. */
export function stepOnce(run: Run, onStep: () => void): void {
  run.startSeek(run.generation + 1);
  while (run.isSeeking) run.advance(onStep);
}
