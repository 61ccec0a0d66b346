import { isRestart, setupAfter, type Edit, type Setup } from '../../systems/index.ts';
import { scenarioOf, setupOfScenario, type Scenario } from '../formats/scenario.ts';
import { writeScript, type LoggedEdit } from '../formats/script.ts';
import { StatisticsTable } from './statistics-table.ts';

/** What a run begins from. Every restart begins a new one, since nothing before it can matter. */
export interface Origin {
  readonly setup: Setup;
  readonly name?: string;
  readonly description?: string;
}

/** One link in the log. The first is the Reset or Clear that built generation 0. */
export interface Entry extends LoggedEdit {
  readonly previous: Entry | null;
  /** How many entries come before it. */
  readonly position: number;
}

/** One course of history. Branches share the entries of their common past, so undo can keep every one. */
export interface Branch {
  readonly origin: Origin;
  readonly last: Entry;
  /** The latest generation that it has reached. */
  end: number;
  statistics: StatisticsTable;
}

export function startBranch(origin: Origin, restart: Edit = { reset: true }): Branch {
  const edit: Edit = 'clear' in restart ? restart : { reset: true };
  return {
    origin,
    last: { generation: 0, edit, previous: null, position: 0 },
    end: 0,
    statistics: new StatisticsTable(),
  };
}

export function entryAfter(previous: Entry, generation: number, edit: Edit): Entry {
  return { generation, edit, previous, position: previous.position + 1 };
}

/** Oldest first, so that an entry's `position` is its index. */
export function entriesOf({ last }: Branch): Entry[] {
  const entries: Entry[] = [];
  for (let entry: Entry | null = last; entry; entry = entry.previous) entries.push(entry);
  return entries.reverse();
}

/** Lays a script out as a branch without taking a Step. */
export function branchOfScenario(scenario: Scenario): Branch {
  const { name, description } = scenario;
  let setup = setupOfScenario(scenario);
  let branch = startBranch({ setup, name, description });
  for (const entry of scenario.script) {
    if ('step' in entry) {
      branch.end += entry.step;
      continue;
    }
    setup = setupAfter(setup, entry);
    branch = isRestart(entry)
      ? startBranch({ setup, name, description }, entry)
      : { ...branch, last: entryAfter(branch.last, branch.end, entry) };
  }
  return branch;
}

/** The scenario that replays a log up to generation `end`. */
export function scenarioOfLog(
  { setup, name, description }: Origin,
  log: readonly LoggedEdit[],
  end: number,
): Scenario {
  const edits = log.filter(({ edit }) => !('reset' in edit));
  return {
    ...(name === undefined ? {} : { name }),
    ...(description === undefined ? {} : { description }),
    ...scenarioOf(setup, writeScript(edits, end)),
  };
}

/** A state of the world: after `entry`, and the Steps from there to `generation`. */
export interface Moment {
  readonly entry: Entry;
  readonly generation: number;
}

/** Whether replaying `entries` passes through a moment. */
export function passesThrough(entries: readonly Entry[], { entry, generation }: Moment): boolean {
  return (
    entries[entry.position] === entry &&
    generation <= (entries.at(entry.position + 1)?.generation ?? Infinity)
  );
}

/** The generation at which two logs part; −1 if they never met. */
export function forkOf(ours: readonly Entry[], theirs: readonly Entry[]): number {
  const shared = ours.findLastIndex((entry, at) => theirs[at] === entry) + 1;
  if (shared === 0) return -1;
  return Math.min(...[ours, theirs].map((entries) => entries.at(shared)?.generation ?? Infinity));
}

/** Positive if `a` comes later than `b` on their branch. */
export function compareMoments(a: Moment, b: Moment): number {
  return a.generation - b.generation || a.entry.position - b.entry.position;
}
