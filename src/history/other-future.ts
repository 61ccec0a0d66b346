/** The future that a branch can be compared with. It belongs to the branch, so Undo and Redo bring it along. */
import { changesSetup } from '../../systems/index.ts';
import type { Recording } from '../formats/recording.ts';
import { bareEdits, sharedLength } from '../formats/script.ts';
import { branchOfScenario, entriesOf, entryAfter, type Branch } from './branch.ts';
import type { Entry } from './moment.ts';
import { StatisticsTable } from './statistics-table.ts';

export interface OtherFuture {
  readonly branch: Branch;
  /** Whether the player has started the comparison. Edits in a row share this object, so undoing one leaves it open. */
  isCompared: boolean;
}

/** The other future of the branch that an edit makes out of `before`. */
export function otherAfterEdit(before: Branch, entry: Entry): OtherFuture | undefined {
  const { other, last, end } = before;
  const isInARow = end === last.generation || (entry.gesture !== undefined && entry.gesture === last.gesture);
  if (other && (other.isCompared || isInARow)) return other;
  const cutsOffFuture = entry.generation < end || entry.previous !== last;
  return cutsOffFuture || changesSetup(entry.edit) ? { branch: before, isCompared: false } : other;
}

/** The timeline then reaches as far as either future has gone. */
export function startComparing(branch: Branch): void {
  if (!branch.other || branch.other.isCompared) return;
  branch.other.isCompared = true;
  branch.end = Math.max(branch.end, branch.other.branch.end);
}

/** A recording's other future, on the very entries of `branch` as far as the two agree. */
export function otherOfRecording({ scenario, other }: Recording, branch: Branch): OtherFuture | undefined {
  if (!other) return undefined;
  const written = branchOfScenario({ ...scenario, script: other });
  const [entries, others] = [entriesOf(branch), entriesOf(written)];
  const shared = sharedLength(bareEdits(entries), bareEdits(others));
  const last = others.slice(shared).reduce(entryAfter, entries[shared - 1]);
  return {
    branch: { ...branch, last, end: written.end, statistics: new StatisticsTable() },
    isCompared: true,
  };
}
