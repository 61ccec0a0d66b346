/** Puts an autosaved run together from its parts, which are written at different paces. */
import { documentData, endOf, parseDocument, type RunDocument } from '../formats/document.ts';
import { InputError } from '../formats/input-error.ts';
import { isSameData } from '../formats/long-lists.ts';
import { openData, openText } from '../formats/open.ts';
import type { Recording } from '../formats/recording.ts';
import { STATISTIC_NAMES } from '../formats/save-history.ts';
import type { Scenario } from '../formats/scenario.ts';
import { branchOfScenario, entriesOf, scenarioOfLog } from '../history/branch.ts';
import type { RunLabel } from './kinds/run.ts';

/** `save` need only reach the last edit. `checkpoint` is a full save of some earlier moment, which may be stale. */
export function resume(
  save: string,
  {
    generation,
    end,
    view,
    name,
    isRenamed,
  }: Pick<RunLabel, 'generation' | 'end' | 'view'> & Partial<RunLabel>,
  checkpoint?: string,
): RunDocument {
  const opened = openData({ ...JSON.parse(save), ...(isRenamed && { name }) });
  const stored = opened.recording;
  // A named save is whole as it is.
  if (stored.snapshot) return opened;
  const scenario = cutAt(stored.scenario, Math.max(end, endOf(stored.scenario)));
  const document = parseDocument(documentData({ recording: { ...stored, scenario, generation }, view }));
  return { ...document, recording: { ...document.recording, ...shortcut(scenario, checkpoint) } };
}

function shortcut(scenario: Scenario, checkpoint?: string): Pick<Recording, 'snapshot' | 'statistics'> {
  const earlier = readCheckpoint(checkpoint);
  if (!earlier?.snapshot) return {};
  const { snapshot, statistics } = earlier;
  const upTo = (whole: Scenario, generation: number): object => ({
    ...cutAt(whole, generation),
    name: undefined,
  });
  const agreeUpTo = (generation: number): boolean =>
    generation <= endOf(scenario) &&
    isSameData(upTo(scenario, generation), upTo(earlier.scenario, generation));
  if (agreeUpTo(endOf(earlier.scenario))) return { snapshot, statistics };
  if (!agreeUpTo(snapshot.generation)) return {};
  return { snapshot, statistics: statistics?.subarray(0, snapshot.generation * STATISTIC_NAMES.length) };
}

/** A checkpoint only spares a replay, so a damaged one is no loss. */
function readCheckpoint(checkpoint?: string): Recording | null {
  try {
    return checkpoint === undefined ? null : openText(checkpoint).recording;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function cutAt(scenario: Scenario, generation: number): Scenario {
  const branch = branchOfScenario(scenario);
  return scenarioOfLog(branch.origin, entriesOf(branch), generation);
}
