/** What `run --out` can write, by the file's ending. */
import { encode } from 'fast-png';
import { endOf, setupAt, type RunDocument } from '../formats/document.ts';
import { writeSave } from '../formats/save.ts';
import { DEFAULT_VIEW } from '../formats/view.ts';
import { paintPicture } from '../render/pixels.ts';
import { fieldRle } from '../run/field-rle.ts';
import { figuresCsv } from '../run/figures-csv.ts';
import { takePicture } from '../run/picture.ts';
import type { Run } from '../run/run.ts';

type Writer = (run: Run, source: RunDocument) => string | Uint8Array;

/** About this many pixels across, with a whole number of them to a site. */
const PNG_SIDE = 1024;

export const RUN_FILES: Record<string, Writer> = {
  '.json': saveOf,
  '.rle': fieldRle,
  '.csv': ({ branch, generation }) => figuresCsv(branch.figures.toArray(generation)),
  '.png': pngOf,
};

function saveOf(run: Run, { recording: { scenario }, view }: RunDocument): string {
  // A camera and a selection mean nothing on a field of another size.
  const isSameField = setupAt(scenario, endOf(scenario)).opening.size === run.world.field.size;
  return writeSave(run.record(), isSameField ? view : undefined);
}

function pngOf({ world }: Run, { view }: RunDocument): Uint8Array {
  const scale = Math.round(PNG_SIDE / world.field.size);
  return encode(paintPicture(takePicture(world), { ...DEFAULT_VIEW, ...view }, scale));
}
