import { createWorld, type World } from '../../systems/index.ts';
import type { Keyframe } from '../history/keyframes.ts';
import { emptySetup, Playhead } from '../history/playhead.ts';
import type { Run } from '../history/run.ts';

/** A second world on a run's log, which can go ahead or over old ground while the run stays where it is. */
export class Replay extends Playhead {
  /** Without a keyframe it starts from generation 0. */
  constructor(
    private readonly run: Run,
    keyframe: Keyframe | null,
  ) {
    super(createWorld(emptySetup(run.world)), run.moment);
    this.jumpTo(keyframe, run.branch.origin, run.entries);
    this.applyDueEdits();
  }

  /** Takes one Step, calls `onStep`, and then makes the edits logged at the new generation. */
  advance(onStep: (world: World) => void): void {
    this.step();
    onStep(this.world);
    this.applyDueEdits();
  }

  private applyDueEdits(): void {
    for (let entry; (entry = this.dueIn(this.run.entries));) this.apply(entry);
  }
}
