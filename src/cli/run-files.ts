/** What `run --out` can write, by the file's ending. */
import { encode } from 'fast-png';
import type { RunDocument } from '../formats/document.ts';
import type { Recording } from '../formats/recording.ts';
import { writeSave } from '../formats/save.ts';
import { setupAt } from '../formats/scenario.ts';
import { DEFAULT_VIEW } from '../formats/view.ts';
import { paintPicture } from '../render/still.ts';
import { fieldRle } from '../history/field-rle.ts';
import { statisticsCsv } from '../session/statistics-csv.ts';
import { completeRows } from '../history/statistics-table.ts';
import { pictureFor } from '../session/preview.ts';
import type { Trails } from '../session/trails.ts';
import type { Run } from '../history/run.ts';
import { svgOf, type FigureWords } from './figure.ts';
import { tell } from './terminal.ts';

interface RunFile {
  /** Changes where the run starts from, if this file needs more than a save may have stored. */
  readonly prepare?: (recording: Recording, figure: FigureWords) => Recording;
  readonly contentOf: (
    run: Run,
    source: RunDocument,
    figure: FigureWords,
    trails: Trails,
  ) => string | Uint8Array;
}

/** About this many pixels across, with a whole number of them to a site. */
const PNG_SIDE = 1024;

export const RUN_FILES: Record<string, RunFile> = {
  '.json': { contentOf: saveOf },
  '.rle': { contentOf: fieldRle },
  '.csv': {
    prepare: withWholePlot,
    contentOf: ({ statistics, generation }) => statisticsCsv(statistics.toArray(), generation),
  },
  '.png': { contentOf: pngOf },
  '.svg': {
    prepare: (recording, { plot }) => (plot ? withWholePlot(recording) : recording),
    contentOf: (run, { view }, figure, trails) => svgOf(run, view, figure, trails),
  },
};

function saveOf(run: Run, { recording: { scenario }, view, puzzle }: RunDocument): string {
  // A camera, a selection and a puzzle's goals mean nothing on a field of another size.
  const isSameField = setupAt(scenario, Infinity).opening.size === run.world.field.size;
  const isSameBoard = isSameField && run.branch.end === 0;
  if (puzzle !== undefined && !isSameBoard)
    tell('The save holds the run without its puzzle, whose goals are for the board as it was.');
  return writeSave(run.record(), isSameField ? view : undefined, isSameBoard ? puzzle : undefined);
}

/** A stored state skips the Steps before it, so it is set aside if their statistics were not stored too. */
function withWholePlot(recording: Recording): Recording {
  const { scenario, generation = 0, snapshot, statistics = new Int32Array() } = recording;
  if (!snapshot || completeRows(statistics) >= generation) return recording;
  return { scenario, generation };
}

function pngOf(run: Run, { view }: RunDocument, _: FigureWords, trails: Trails): Uint8Array {
  const scale = Math.round(PNG_SIDE / run.world.field.size);
  return encode(
    paintPicture({ ...pictureFor(run, view), trails: trails.take() }, { ...DEFAULT_VIEW, ...view }, scale),
  );
}
