import { endOf } from '../../../formats/document.ts';
import { InputError } from '../../../formats/input-error.ts';
import type { App } from '../app.ts';
import { fileJob } from '../share/file-worker.ts';
import { draftOf, storedRunOf } from './draft.ts';
import { newId } from './label.ts';
import { storageFault, writeRun } from './shelf.ts';

/** Always a new entry, even under a name that is taken. A blank name takes the run's own. */
export async function saveUnderName(app: App, typed: string): Promise<void> {
  const recording = await app.store.ask((host) => host.record());
  const draft = draftOf(app);
  if (!draft) return;
  const { label } = storedRunOf(newId(), draft);
  const name = typed.trim() || label.name;
  const save = await fileJob((files) =>
    files.writeSave({ ...recording, scenario: { ...recording.scenario, name } }, draft.view),
  );
  const standing = { generation: recording.generation, end: endOf(recording.scenario) };
  try {
    await writeRun({ label: { ...label, ...standing, kind: 'named', name }, save });
  } catch (error) {
    throw new InputError(`Not saved, because ${storageFault(error)}. Save a file instead.`, { cause: error });
  }
  // Asks the browser not to clear the saves when it runs short of room. It is free to decline.
  if ('storage' in navigator) void navigator.storage.persist().catch(() => {});
}
