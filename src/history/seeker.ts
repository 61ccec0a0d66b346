import {
  createWorld,
  decide,
  emptySetup,
  takeCensus,
  takeSnapshot,
  type World,
} from '../../systems/index.ts';
import { LIMITS } from '../formats/limits.ts';
import { setupOfScenario, type Scenario } from '../formats/scenario.ts';
import { entriesOf, startBranch, type Branch } from './branch.ts';
import { Cursor } from './cursor.ts';
import { Keyframes, type Keyframe } from './keyframes.ts';
import { distance, momentAt, passesThrough, type Entry, type Moment } from './moment.ts';
import type { StatisticsTable } from './statistics-table.ts';

/** A generation with this many edits gets a keyframe after them. */
const EDITS_WORTH_A_KEYFRAME = 256;

/**
 * Takes one world to any generation of a branch. That needs two calls, so that a host can show progress and stay
 * responsive: `startSeek` names a generation, and `advance` goes a little way toward it. `settle` goes all the way.
 */
export class Seeker {
  readonly world: World;
  readonly keyframes: Keyframes;
  readonly cursor: Cursor;
  branch!: Branch;
  /** The branch's log, oldest first. */
  entries: Entry[] = [];
  private target!: Moment;
  private editsSinceStep = 0;
  private measured: Moment | null = null;

  /** It is on no branch until `enter` or `switchTo` gives it one. */
  protected constructor(scenario: Scenario, historyBytes: number) {
    this.world = createWorld(emptySetup(setupOfScenario(scenario)));
    this.keyframes = new Keyframes(historyBytes);
    // A moment on no branch, so that the first seek builds the opening.
    const nowhere = { entry: startBranch({ setup: this.world }).last, generation: 0 };
    this.cursor = new Cursor(this.world, nowhere);
  }

  get moment(): Moment {
    return this.cursor.moment;
  }

  get generation(): number {
    return this.moment.generation;
  }

  get goal(): number {
    return this.target.generation;
  }

  /** The Steps and logged edits between here and the goal. */
  get workLeft(): number {
    return distance(this.moment, this.target);
  }

  get isSeeking(): boolean {
    return this.workLeft > 0;
  }

  /** This generation's logged edits that are yet to be made: none, unless a replay is under way or was stopped. */
  get editsLeft(): number {
    return this.dueEntry() ? distance(this.moment, momentAt(this.entries, this.generation)) : 0;
  }

  /** The generation of the latest edit so far. */
  get editedAt(): number {
    return this.moment.entry.generation;
  }

  /** The branch's statistics, the present generation's included. */
  get statistics(): StatisticsTable {
    this.measure();
    return this.branch.statistics;
  }

  /**
   * Jumps to the nearest known state at or before `generation`, which may lie past the end of the branch.
   * It does not jump forward to spare `walk` Steps or fewer.
   */
  startSeek(generation: number, walk = 1): void {
    const { entries, moment } = this;
    this.target = momentAt(entries, Math.max(0, Math.min(generation, LIMITS.steps)));
    const isOnTheWay = moment.generation <= this.goal && passesThrough(entries, moment);
    if (isOnTheWay && this.workLeft <= walk) return;
    const keyframe = this.keyframes.latestBefore(entries, this.goal);
    if (!isOnTheWay || (keyframe && distance(moment, keyframe) > walk)) this.jumpTo(keyframe);
  }

  /** Takes a Step, unless logged edits are due first. Then makes those that are due, for as long as there is time. */
  advance(onStep?: (world: World) => void, hasTime = (): boolean => true): void {
    if (!this.dueEntry()) {
      this.keyframes.beforeStep(this.cursor, this.branch, this.entries);
      this.cursor.advance(this.entries);
      this.branch.statistics.record(this.generation - 1, takeCensus(this.world.plan));
      this.editsSinceStep = 0;
      this.branch.end = Math.max(this.branch.end, this.generation);
      onStep?.(this.world);
    }
    for (const _ of this.cursor.walk(this.entries)) {
      if (++this.editsSinceStep >= EDITS_WORTH_A_KEYFRAME && !this.dueEntry()) this.keepPresent();
      if (!hasTime()) break;
    }
    // Counts the statistics of the generation reached. Without mods that is free, since the next Step uses the same
    // plan.
    if (!this.isSeeking && this.world.mods.length === 0) this.measure();
  }

  settle(): void {
    while (this.isSeeking) this.advance();
  }

  seek(generation: number): void {
    try {
      this.startSeek(generation);
      this.settle();
    } finally {
      // If a mod has thrown, the run stays at the generation before.
      this.stop();
    }
  }

  /** Gives up a seek where it has got to. */
  stop(): void {
    this.target = this.moment;
  }

  /** Begins to seek a generation of another branch, with the help of any `keyframes` that another run has for it. */
  switchTo(branch: Branch, generation: number, keyframes?: Keyframes): void {
    this.enter(branch);
    if (keyframes) this.keyframes.addFrom(keyframes, branch, this.entries);
    this.startSeek(generation);
  }

  protected enter(branch: Branch): void {
    this.branch = branch;
    this.entries = entriesOf(branch);
    this.measured = null;
  }

  /** `null` is the opening. */
  protected jumpTo(keyframe: Keyframe | null): void {
    this.cursor.jumpTo(keyframe, this.branch.origin, this.entries);
    this.keyframes.latest = this.generation;
    this.editsSinceStep = 0;
  }

  protected dueEntry(): Entry | null {
    return this.cursor.dueIn(this.entries);
  }

  private measure(): void {
    if (this.measured === this.moment || this.dueEntry()) return;
    this.branch.statistics.record(this.generation, takeCensus(decide(this.world)));
    this.measured = this.moment;
  }

  protected keepPresent(): Keyframe {
    const keyframe = { ...this.moment, snapshot: takeSnapshot(this.world) };
    this.keyframes.add(keyframe, this.branch, this.entries);
    return keyframe;
  }
}
