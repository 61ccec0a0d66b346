import { endOf } from '../formats/document.ts';
import { InputError } from '../formats/input-error.ts';
import type { Recording } from '../formats/recording.ts';
import type { StoredView } from '../formats/view.ts';
import { faultOf } from './environment.ts';
import { newId } from './label.ts';
import { stateOf, storedRunOf, type RunSource } from './run-state.ts';
import type { RunStore } from './run-store.ts';

/** Always a new entry, even under a name that is taken. A blank name takes the run's own. Returns the name. */
export async function saveUnderName(
  runs: RunStore,
  source: RunSource,
  typed: string,
  recording: Recording,
  writeSave: (recording: Recording, view: StoredView) => Promise<string>,
): Promise<string> {
  const state = stateOf(source);
  if (!state) throw new InputError('Not saved, because the run has not started yet.');
  const { label } = storedRunOf(state, {
    id: newId(),
    order: runs.nextOrder(),
    savedAt: runs.environment.date(),
  });
  const name = typed.trim() || label.name;
  const save = await writeSave({ ...recording, scenario: { ...recording.scenario, name } }, state.view);
  const end = endOf(recording.scenario);
  const { generation = end } = recording;
  await runs
    .write({ label: { ...label, kind: 'named', name, generation, end }, save })
    .catch((error: unknown) => {
      throw new InputError(`Not saved, because ${faultOf(error)}. Save a file instead.`);
    });
  return name;
}
