/** What `run --out` can write, by the file's ending. */
import { endOf, setupAt, type RunDocument } from '../formats/document.ts';
import { writeSave } from '../formats/save.ts';
import { fieldRle } from '../run/field-rle.ts';
import { figuresCsv } from '../run/figures-csv.ts';
import type { Run } from '../run/run.ts';

type Writer = (run: Run, source: RunDocument) => string | Uint8Array;

export const RUN_FILES: Record<string, Writer> = {
  '.json': saveOf,
  '.rle': fieldRle,
  '.csv': ({ branch, generation }) => figuresCsv(branch.figures.toArray(generation)),
};

function saveOf(run: Run, { recording: { scenario }, view }: RunDocument): string {
  // A camera and a selection mean nothing on a field of another size.
  const isSameField = setupAt(scenario, endOf(scenario)).opening.size === run.world.field.size;
  return writeSave(run.record(), isSameField ? view : undefined);
}
