/** What `run --out` can write, by the file's ending. */
import { listOrganisms } from '../../systems/world/world.ts';
import { endOf, setupAt, type RunDocument } from '../formats/document.ts';
import { writeRle } from '../formats/patterns/write-rle.ts';
import { writeSave } from '../formats/save.ts';
import { figuresCsv } from '../run/figures-csv.ts';
import type { Run } from '../run/run.ts';

type Writer = (run: Run, source: RunDocument) => string | Uint8Array;

export const RUN_FILES: Record<string, Writer> = {
  '.json': saveOf,
  '.rle': rleOf,
  '.csv': ({ branch, generation }) => figuresCsv(branch.figures.toArray(generation)),
};

function saveOf(run: Run, { recording: { scenario }, view }: RunDocument): string {
  // A camera and a selection mean nothing on a field of another size.
  const isSameField = setupAt(scenario, endOf(scenario)).opening.size === run.world.field.size;
  return writeSave(run.record(), isSameField ? view : undefined);
}

function rleOf({ world, branch }: Run): string {
  return writeRle({
    cells: listOrganisms(world).map(({ x, y }) => [x, y]),
    life: world.rules.life,
    size: world.field.size,
    edges: world.edges,
    name: branch.origin.name,
  });
}
