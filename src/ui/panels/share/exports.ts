/** The files that a run can leave the page as. */
import { compositionOf } from '../../../../systems/index.ts';
import type { Recording } from '../../../formats/recording.ts';
import type { Subject } from '../../../render/illustration/illustration.ts';
import type { FieldSubject } from '../../../render/illustration/of-field.ts';
import type { Frame } from '../../../session/frame.ts';
import type { App } from '../app.ts';
import type { Store } from '../../store.ts';
import { download } from '../../widgets/download.ts';
import { fileJob } from '../file-worker.ts';

const LONGEST_STEM = 60;

/** In a long replay the state is not there yet, and the run opens just as well without it. */
export async function fullRecording(store: Store): Promise<Recording> {
  return (await store.ask((host) => host.record())) ?? store.recording();
}

export async function saveFile(app: App): Promise<void> {
  const { store } = app;
  const [generation, file] = await fileJob('Saving the run', async (files) => {
    const recording = await fullRecording(store);
    return [recording.generation, await files.writeSaveFile(recording, store.storedView())] as const;
  });
  download(fileName(app, `${generation}.json`), file);
}

export function savePuzzleFile(file: { readonly name?: string; readonly puzzle: object }): void {
  download(fileNameFor(file.name, 'puzzle.json'), JSON.stringify(file));
}

export function rleOf({ store }: App, { picture, edges, rules }: Frame): Promise<string> {
  const about = { life: rules.life, edges, name: store.asked.log.origin.name };
  return fileJob('Writing the RLE', (files) => files.writePictureRle(picture, about));
}

/** What any figure of this frame may say. */
export function subjectOf({ asked }: Store, frame: Frame): Subject {
  const { size, edges, generation } = frame;
  const { name, description } = asked.log.origin;
  return { size, edges, ...compositionOf(frame), generation, name, description };
}

export function fieldSubjectOf(store: Store, frame: Frame): FieldSubject {
  const view = { ...store.view, camera: store.camera };
  return { ...subjectOf(store, frame), picture: frame.picture, view, selection: store.asked.selection };
}

/** Such as `slow-burn-120.json`. */
export function fileName({ store }: App, ending: string): string {
  return fileNameFor(store.asked.log.origin.name, ending);
}

function fileNameFor(name: string | undefined, ending: string): string {
  const words = name
    ?.slice(0, LONGEST_STEM)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return [...(words ?? ['shared-fever']), ending].join('-');
}
