import type { Ending, Measures } from '../../../lab/sweep/measures.ts';
import { sweepHeader, sweepRow } from '../../../lab/sweep/rows.ts';
import { countRuns, type Sweep } from '../../../lab/sweep/sweep.ts';
import { computed } from '../../../signals.ts';
import { element } from '../../widgets/controls.ts';
import { drawThumbnail } from '../../widgets/thumbnail.ts';
import { TaskPool } from './task-pool.ts';

export interface PlayedRun {
  /** Its number in the sweep. */
  readonly index: number;
  readonly measures: Measures;
  readonly thumbnail: HTMLCanvasElement;
}

const THUMBNAIL_PIXELS = 160;

/** A sweep of two axes as it fills in. Tiles are numbered by row, then column. */
export class SweepMap {
  readonly work: TaskPool<number, PlayedRun>;
  private readonly played = computed(() => this.work.results.value.toSorted((a, b) => a.index - b.index));
  /** The runs of each tile that have been played, by seed. */
  readonly tiles = computed(() => {
    const { seeds } = this.sweep;
    const tiles = Array.from({ length: countRuns(this.sweep) / seeds }, (): PlayedRun[] => []);
    for (const run of this.played.value) tiles[Math.floor(run.index / seeds)].push(run);
    return tiles;
  });

  constructor(readonly sweep: Sweep) {
    const runs = Array.from({ length: countRuns(sweep) }, (_, index) => index);
    // One seed of every tile first, so that the whole map shows early.
    runs.sort((a, b) => (a % sweep.seeds) - (b % sweep.seeds) || a - b);
    this.work = new TaskPool(runs, async (lab, index) => {
      const { measures, picture } = await lab.play(sweep, index);
      const thumbnail = element('canvas', '', { width: THUMBNAIL_PIXELS });
      drawThumbnail(thumbnail, picture);
      return { index, measures, thumbnail };
    });
  }

  /** Just what `shared-fever sweep` prints, for the runs played so far. */
  csv(): string {
    const rows = this.played.value.map(({ index, measures }) => sweepRow(this.sweep, index, measures));
    return sweepHeader(this.sweep) + rows.join('');
  }
}

/** The run that stands for a tile: the first with the commonest ending. */
export function typicalRun(runs: readonly PlayedRun[]): PlayedRun {
  const countOf = (ending: Ending): number =>
    runs.filter(({ measures }) => measures.ending === ending).length;
  return runs.reduce((best, run) =>
    countOf(run.measures.ending) > countOf(best.measures.ending) ? run : best,
  );
}
