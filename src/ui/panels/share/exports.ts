/** The files that a run can leave the page as. */
import type { Point } from '../../../../systems/index.ts';
import { writeRle } from '../../../formats/patterns/write-rle.ts';
import { paintStill } from '../../../render/still.ts';
import type { Frame } from '../../../session/frame.ts';
import { isAliveAt } from '../../../session/picture.ts';
import type { App } from '../app.ts';
import { element } from '../../widgets/controls.ts';
import { download } from '../../widgets/download.ts';
import { fileJob } from './file-worker.ts';

const PNG_SIDE = 1440;
const LONGEST_STEM = 60;

export async function saveFile(app: App): Promise<void> {
  const { store } = app;
  // In a long replay the state is not there yet, and a save opens just as well without it.
  const recording = store.frame?.seeking ? store.recording() : await store.ask((host) => host.record());
  const text = await fileJob((files) => files.writeSave(recording, app.store.storedView()));
  download(fileName(app, `${recording.generation}.json`), new Blob([text], { type: 'application/json' }));
}

export function rleOf({ store }: App, { picture, size, edges, rules }: Frame): string {
  const cells: Point[] = [];
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) if (isAliveAt(picture, [x, y])) cells.push([x, y]);
  }
  return writeRle({ cells, life: rules.life, size, edges, name: store.log.origin.name });
}

export function saveRle(app: App, frame: Frame): void {
  download(fileName(app, `${frame.generation}.rle`), new Blob([rleOf(app, frame)]));
}

export function savePng(app: App, { picture, generation }: Frame): void {
  const { width, height, data } = paintStill(picture, app.stage.view.get(), PNG_SIDE);
  const canvas = Object.assign(element('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(data, width), 0, 0);
  canvas.toBlob((png) => png && download(fileName(app, `${generation}.png`), png));
}

/** Such as `slow-burn-120.json`. */
export function fileName({ store }: App, ending: string): string {
  const words = store.log.origin.name
    ?.slice(0, LONGEST_STEM)
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return [...(words ?? ['shared-fever']), ending].join('-');
}
