import { countBits, emptySetup, type World } from '../../systems/index.ts';
import { scenarioOf } from '../formats/scenario.ts';
import { bareEdits } from '../formats/script.ts';
import type { Branch } from '../history/branch.ts';
import { HISTORY_BYTES } from '../history/keyframes.ts';
import { lastShared, type Entry } from '../history/moment.ts';
import type { OtherFuture } from '../history/other-future.ts';
import { Run } from '../history/run.ts';
import type { Compared, FutureName } from './frame.ts';
import type { PictureOptions } from './picture.ts';
import { columnOf } from './plot.ts';
import { ShownRun } from './shown-run.ts';

/**
 * Keeps a second run, of the other future, at the generation of the player's run, and counts the sites that
 * differ. Where that count is still unknown, the two go Step by Step together, so that its plot has no gaps.
 */
export class Comparison {
  readonly other: ShownRun;
  private readonly run: Run;
  /** By generation, from `partsAt` on. Before that the two are one run. */
  private differences: number[] = [];
  private partsAt = 0;
  /** The end of the log that `differences` were counted for. */
  private countedFor: Entry | null = null;
  private hasArrived = false;
  private hasSentLog = false;

  constructor(
    private readonly main: ShownRun,
    readonly future: OtherFuture,
    now: () => number,
  ) {
    const run = (this.run = main.run);
    const other = new Run({ scenario: scenarioOf(emptySetup(run.world)) }, HISTORY_BYTES / 2);
    other.switchTo(copyOf(future.branch), run.goal, run.keyframes);
    run.keyframes.limit(HISTORY_BYTES / 2, run);
    this.other = new ShownRun(other, now);
  }

  /** The Steps and edits that the other run has to go. */
  get workLeft(): number {
    const { workLeft, goal } = this.other.run;
    return workLeft + this.run.goal - goal;
  }

  /** Whether the other run is to move next. Whichever of the two is behind moves first. */
  get isDue(): boolean {
    const { isSeeking, generation } = this.other.run;
    return isSeeking && (generation <= this.run.generation || !this.run.isSeeking);
  }

  /** Call it whenever either run has moved, changed or been given a goal. */
  update(): void {
    const { run } = this;
    const { run: other, selection } = this.other;
    if (run.branch.last !== this.countedFor) this.forgetDifferences();
    if (this.areTogether && run.generation === this.firstUncounted)
      this.differences.push(countDifferences(run.world, other.world));

    const { goal } = run;
    const meeting = Math.min(goal, this.firstUncounted);
    if (run.generation > meeting) {
      run.startSeek(meeting);
      run.startSeek(goal, Infinity);
    }
    if (other.goal !== meeting) other.startSeek(meeting, selection.budget);
    if (this.hasArrived || this.workLeft > 0) return;
    this.hasArrived = true;
    selection.pick(this.main.selection.point);
  }

  /** Goes on with one future alone, as an action that Undo takes back. */
  keep(future: FutureName): void {
    const { run } = this;
    const { origin, end } = run.branch;
    const kept = future === 'this' ? run : this.other.run;
    const branch = { ...copyOf(kept.branch), origin, end: Math.max(end, kept.branch.end) };
    run.undoStack.push({ label: 'leaving the comparison' }, run.branch, run.generation);
    run.switchTo(branch, run.generation, kept.keyframes);
  }

  /** Ends the comparison, and gives the player's run back the memory for history that the two shared. */
  close(): void {
    this.run.keyframes.limit(HISTORY_BYTES, this.run);
  }

  take(options: PictureOptions, speed: number, isSeeking: boolean): Compared {
    const { run, partsAt, differences } = this;
    const other = this.other.take(options, speed, isSeeking, run.branch.end);
    const log = this.hasSentLog ? null : bareEdits(this.other.run.entries);
    this.hasSentLog = true;
    return {
      other,
      difference: this.areTogether ? countDifferences(run.world, this.other.run.world) : null,
      differences: columnOf(run.branch.end, (at) =>
        at < partsAt ? 0 : (differences.at(at - partsAt) ?? null),
      ),
      log,
    };
  }

  private get areTogether(): boolean {
    const [run, other] = [this.run, this.other.run];
    return run.generation === other.generation && run.editsLeft + other.editsLeft === 0;
  }

  private get firstUncounted(): number {
    return this.partsAt + this.differences.length;
  }

  /** Drops the counts for the generation at which the player's log has changed, and for all later ones. */
  private forgetDifferences(): void {
    const { last } = this.run.branch;
    const partsAt = partingOf(last, this.future.branch.last);
    const changedAt = this.countedFor && partsAt === this.partsAt ? partingOf(last, this.countedFor) : 0;
    this.differences = this.differences.slice(0, changedAt > partsAt ? changedAt - partsAt : 0);
    [this.partsAt, this.countedFor] = [partsAt, last];
  }
}

/** A copy that can be played on without lengthening the branch that Undo holds. It is compared with nothing. */
function copyOf(branch: Branch): Branch {
  return { ...branch, statistics: branch.statistics.before(branch.end + 1), other: undefined };
}

/** The generation of the first edit that only one of two logs has; Infinity if there is none. */
function partingOf(last: Entry, otherLast: Entry): number {
  const ends = [last, otherLast].map((entry) => ({ entry, generation: Infinity }));
  return lastShared(ends[0], ends[1])?.generation ?? 0;
}

/** The sites that are alive in one world and empty in the other. */
function countDifferences({ index: { occupied } }: World, other: World): number {
  const others = other.index.occupied;
  let count = 0;
  for (let word = 0; word < occupied.length; word++) count += countBits(occupied[word] ^ others[word]);
  return count;
}
