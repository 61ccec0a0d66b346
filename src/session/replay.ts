import { createWorld, type World } from '../../systems/index.ts';
import type { Keyframe } from '../history/keyframes.ts';
import { Playhead } from '../history/playhead.ts';
import type { Run } from '../history/run.ts';

/** A second world on a run's log, which can go ahead or over old ground while the run stays where it is. */
export class Replay extends Playhead {
  /** Without a keyframe it starts from generation 0. */
  constructor(
    private readonly run: Run,
    keyframe: Keyframe | null,
  ) {
    const { opening, edges, rules } = run.world;
    super(createWorld({ opening: { size: opening.size, compassSeed: 0 }, edges, rules }), run.moment);
    if (keyframe) this.restore(keyframe);
    else this.restart(run.branch.origin, run.entries[0]);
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
