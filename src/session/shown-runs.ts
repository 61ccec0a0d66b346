import type { Point, World } from '../../systems/index.ts';
import type { Run } from '../history/run.ts';
import { Comparison } from './comparison.ts';
import { unlessModFails } from './fault.ts';
import type { PictureOptions } from './picture.ts';
import type { Selection } from './selection.ts';
import { ShownRun } from './shown-run.ts';

/** The player's run and, only while its branch is being compared, the other future's. A session moves them as one. */
export class ShownRuns {
  readonly main: ShownRun;
  comparison: Comparison | null = null;
  pictureOptions: PictureOptions = {};

  constructor(
    private readonly run: Run,
    private readonly now: () => number,
  ) {
    this.main = new ShownRun(run, now);
  }

  get all(): ShownRun[] {
    return this.comparison ? [this.main, this.comparison.other] : [this.main];
  }

  /** A selection that is using its run's world to find its organism again. */
  get searching(): Selection | undefined {
    return this.all.find(({ selection }) => selection.isSearching)?.selection;
  }

  /** The Steps and edits between here and the goal. */
  get workLeft(): number {
    return this.run.workLeft + (this.comparison?.workLeft ?? 0);
  }

  /** Call it whenever the run has moved, changed or been given a goal. */
  update(): void {
    const { other } = this.run.branch;
    const future = other?.isCompared ? other : undefined;
    if (future !== this.comparison?.future) {
      this.comparison?.close();
      this.comparison = future ? new Comparison(this.main, future, this.now) : null;
    }
    this.comparison?.update();
  }

  /** Goes a little way toward the goal. `onStep` is told of the Steps of the player's run. */
  advance(onStep: ((world: World) => void) | undefined, hasTime: () => boolean): void {
    const moving = this.comparison?.isDue ? this.comparison.other : this.main;
    const afterStep = (world: World): void => {
      moving.trails.record(world);
      if (moving === this.main) onStep?.(world);
    };
    moving.run.advance(afterStep, hasTime);
  }

  /** Does a little of the replay for fever ages, if they are shown. Returns whether there was any left to do. */
  advanceFeverAges(): boolean {
    return (
      Boolean(this.pictureOptions.feverAges) &&
      this.all.some(({ feverAges }) => unlessModFails(() => feverAges.advance()))
    );
  }

  /** Gives up a replay. In a comparison, the run that is behind still has to catch up. */
  stop(): void {
    const ahead = this.comparison?.other.run.generation ?? 0;
    if (ahead > this.run.generation) this.run.startSeek(ahead);
    else this.run.stop();
    this.update();
  }

  /** After a mod has failed in a Step of either run, both stay before that Step. */
  halt(): void {
    this.run.startSeek(Math.min(...this.all.map((shown) => shown.run.generation)));
    this.update();
  }

  select(point: Point | null): void {
    for (const { selection } of this.all) selection.pick(point);
  }
}
