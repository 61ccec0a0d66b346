import { isRestart, setupAfter, type Edit, type Setup } from '../../systems/index.ts';
import { scenarioOf, setupOfScenario, type Scenario } from '../formats/scenario.ts';
import { writeScript, type LoggedEdit } from '../formats/script.ts';
import type { Entry } from './moment.ts';
import type { OtherFuture } from './other-future.ts';
import { StatisticsTable } from './statistics-table.ts';

export interface Titles {
  readonly name?: string;
  readonly description?: string;
}

/** What a run begins from. Every restart begins a new one, since nothing before it can matter. */
export interface Origin extends Titles {
  /** Only a restart makes a new object, and renaming does not, so this tells one run from another. */
  readonly setup: Setup;
}

export function sameTitles(a: Titles, b: Titles): boolean {
  return a.name === b.name && a.description === b.description;
}

export function renamed(origin: Origin, { name, description }: Titles): Origin {
  return sameTitles(origin, { name, description }) ? origin : { setup: origin.setup, name, description };
}

/** One course of history. Branches share the entries of their common past, so undo can keep every one. */
export interface Branch {
  readonly origin: Origin;
  readonly last: Entry;
  /** The number given to the `open` that it descends from, or 0. Restarts keep it. */
  readonly run: number;
  /** The latest generation that it has reached. */
  end: number;
  statistics: StatisticsTable;
  other?: OtherFuture;
}

export function startBranch(origin: Origin, restart: Edit = { reset: true }, run = 0): Branch {
  const edit: Edit = 'clear' in restart ? restart : { reset: true };
  const last = { generation: 0, edit, previous: null, position: 0 };
  return { origin, last, run, end: 0, statistics: new StatisticsTable() };
}

export function entryAfter(previous: Entry, logged: LoggedEdit): Entry {
  return { ...logged, previous, position: previous.position + 1 };
}

/** Oldest first, so that an entry's `position` is its index. */
export function entriesOf({ last }: Pick<Branch, 'last'>): Entry[] {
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
      : { ...branch, last: entryAfter(branch.last, { generation: branch.end, edit: entry }) };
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
