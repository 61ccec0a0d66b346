import { endOf } from '../formats/document.ts';
import { InputError } from '../formats/input-error.ts';
import type { Recording } from '../formats/recording.ts';
import type { StoredView } from '../formats/view.ts';
import type { Doc } from './document.ts';
import type { Documents } from './documents.ts';
import { RUN, type RunLabel } from './kinds/run.ts';
import { labelOf, stateOf, type RunSource } from './run-state.ts';

/** Always a new entry, even under a name that is taken. A blank name takes the run's own. */
export async function saveUnderName(
  documents: Documents,
  source: RunSource,
  typed: string,
  recording: Recording,
  writeSave: (recording: Recording, view: StoredView) => Promise<string>,
): Promise<Doc<RunLabel>> {
  const state = stateOf(source);
  if (!state) throw new InputError('Not saved, because the run has not started yet.');
  const label = labelOf(state);
  const name = typed.trim() || label.name;
  const body = await writeSave({ ...recording, scenario: { ...recording.scenario, name } }, state.view);
  const end = endOf(recording.scenario);
  const { generation = end } = recording;
  return documents.save(RUN, { ...label, kind: 'named', name, generation, end }, { body });
}
