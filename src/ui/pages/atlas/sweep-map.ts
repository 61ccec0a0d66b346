import { cellsOf, type TimedResult } from '../../../charts/curves.ts';
import { fitsTiles } from '../../../lab/sweep/request.ts';
import { sweepHeader, sweepRow } from '../../../lab/sweep/rows.ts';
import { summaryHeader, summaryRow } from '../../../lab/sweep/summary.ts';
import { countRuns, type Sweep } from '../../../lab/sweep/sweep.ts';
import { commonestEnding } from '../../../charts/tiles.ts';
import { computed } from '../../../signals.ts';
import { element } from '../../widgets/controls.ts';
import { drawThumbnail } from '../../widgets/thumbnail.ts';
import { TaskPool } from './task-pool.ts';

export interface PlayedRun extends TimedResult {
  /** Only the first seeds of a tile have one. */
  readonly thumbnail: HTMLCanvasElement | null;
}

const THUMBNAILS = { pixels: 160, ofTile: 12, inAll: 800 };

/** A sweep as it fills in. Cells are numbered by row, then column. */
export class SweepMap {
  readonly work: TaskPool<number, PlayedRun>;
  readonly cells = computed(() => cellsOf(this.sweep, this.work.results.value));

  constructor(readonly sweep: Sweep) {
    const { seeds } = sweep;
    const runs = Array.from({ length: countRuns(sweep) }, (_, index) => index);
    // One seed of every cell first, so that the whole shows early.
    runs.sort((a, b) => (a % seeds) - (b % seeds) || a - b);
    const room = Math.min(THUMBNAILS.ofTile, Math.floor((THUMBNAILS.inAll * seeds) / runs.length));
    const pictured = fitsTiles(sweep) ? room : 0;
    this.work = new TaskPool(runs, async (lab, index) => {
      const { picture, ...results } = await lab.play(sweep, index, index % seeds < pictured);
      const thumbnail = picture && element('canvas', '', { width: THUMBNAILS.pixels });
      if (thumbnail) drawThumbnail(thumbnail, picture);
      return { index, ...results, thumbnail };
    });
  }

  /** Just what `shared-fever sweep` prints, for the runs played so far. */
  csv(): string {
    const rows = this.cells.value.flat().map(({ index, measures }) => sweepRow(this.sweep, index, measures));
    return sweepHeader(this.sweep) + rows.join('');
  }

  /** The same with `--summary`, for the cells that are whole. */
  summary(): string {
    const { sweep } = this;
    const rows = this.cells.value
      .filter((runs) => runs.length === sweep.seeds)
      .map((runs) =>
        summaryRow(
          sweep,
          runs[0].index,
          runs.map(({ measures }) => measures),
        ),
      );
    return summaryHeader(sweep) + rows.join('');
  }
}

/** The run that stands for a tile: the first with the commonest ending, if that has a picture. */
export function typicalRun(runs: readonly PlayedRun[]): PlayedRun {
  const ending = commonestEnding(runs);
  return runs.find(({ measures, thumbnail }) => thumbnail && measures.ending === ending) ?? runs[0];
}
