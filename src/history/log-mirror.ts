/** Keeps a copy of a run's log in another thread, by sending only what changed. */
import { changesSetup, setupAfter, type Setup } from '../../systems/index.ts';
import type { Recording } from '../formats/recording.ts';
import type { Scenario } from '../formats/scenario.ts';
import type { LoggedEdit } from '../formats/script.ts';
import { renamed, sameTitles, scenarioOfLog, type Origin, type Titles } from './branch.ts';

export interface Log {
  readonly origin: Origin;
  readonly edits: readonly LoggedEdit[];
  /** During a comparison, the edits of the other future. */
  readonly other?: readonly LoggedEdit[];
}

export type LogUpdate =
  Log | { readonly kept: number; readonly edits: readonly LoggedEdit[]; readonly titles?: Titles };

/** Remembers what a copy elsewhere holds. */
export class LogSender {
  private sent: Log | null = null;

  /** What brings that copy up to date; `null` if it is. */
  updateTo({ origin, edits: entries }: Log): LogUpdate | null {
    const sent = this.sent?.origin.setup === origin.setup ? this.sent : { origin, edits: [] };
    const isRenamed = !sameTitles(sent.origin, origin);
    if (sent.edits.at(-1) === entries.at(-1) && !isRenamed) return null;
    this.sent = { origin, edits: [...entries] };
    const kept = entries.findLastIndex((entry, at) => sent.edits[at] === entry) + 1;
    const edits = entries.slice(kept).map(({ generation, edit, gesture }) => ({ generation, edit, gesture }));
    if (kept === 0) return { origin, edits };
    const { name, description } = origin;
    return { kept, edits, ...(isRenamed && { titles: { name, description } }) };
  }
}

export function updatedLog(log: Log, update: LogUpdate | null): Log {
  if (update === null) return log;
  if ('origin' in update) return update;
  const origin = update.titles ? renamed(log.origin, update.titles) : log.origin;
  return { origin, edits: [...log.edits.slice(0, update.kept), ...update.edits] };
}

/** What is in force at a generation, once its edits are made. */
export function setupInLog({ origin, edits }: Log, generation: number): Setup {
  return edits
    .filter((logged) => logged.generation <= generation && changesSetup(logged.edit))
    .reduce((before, { edit }) => setupAfter(before, edit), origin.setup);
}

/** The scenario that replays the log up to generation `end`. */
export function scenarioUpTo({ origin, edits }: Log, end: number): Scenario {
  return scenarioOfLog(origin, edits, end);
}

/** The log with that other future: the same object, if it has it already. */
export function withOther(log: Log, other: Log['other']): Log {
  return log.other === other ? log : { origin: log.origin, edits: log.edits, ...(other && { other }) };
}

/** The log up to generation `end`, and any other future up to its last edit. */
export function recordingUpTo(log: Log, end: number): Recording {
  const { origin, other } = log;
  return { scenario: scenarioUpTo(log, end), ...(other && { other: scriptOfLog(origin, other) }) };
}

export function scriptOfLog(origin: Origin, edits: readonly LoggedEdit[]): Scenario['script'] {
  return scenarioOfLog(origin, edits, edits.at(-1)?.generation ?? 0).script;
}
