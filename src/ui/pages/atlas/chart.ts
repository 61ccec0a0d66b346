import type { Ending, Measures } from '../../../lab/sweep/measure.ts';
import { sweepHeader, sweepRow } from '../../../lab/sweep/rows.ts';
import { countRuns, type Sweep } from '../../../lab/sweep/sweep.ts';
import type { Picture } from '../../../session/picture.ts';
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
export class Chart {
  readonly work: TaskPool<number, { measures: Measures; picture: Picture }>;
  /** The runs of each tile that have been played, by seed. */
  readonly tiles: PlayedRun[][];

  constructor(
    readonly sweep: Sweep,
    changed: () => void,
  ) {
    const { seeds } = sweep;
    const runs = Array.from({ length: countRuns(sweep) }, (_, index) => index);
    this.tiles = Array.from({ length: runs.length / seeds }, () => []);
    // One seed of every tile first, so that the whole map shows early.
    runs.sort((a, b) => (a % seeds) - (b % seeds) || a - b);
    this.work = new TaskPool(runs, {
      ask: (lab, index) => lab.play(sweep, index),
      take: ({ measures, picture }, index) => {
        const thumbnail = Object.assign(element('canvas'), { width: THUMBNAIL_PIXELS });
        drawThumbnail(thumbnail, picture);
        const tile = this.tiles[Math.floor(index / seeds)];
        tile.push({ index, measures, thumbnail });
        tile.sort((a, b) => a.index - b.index);
      },
      changed,
    });
  }

  /** Just what `shared-fever sweep` prints, for the runs played so far. */
  csv(): string {
    return (
      sweepHeader(this.sweep) +
      this.tiles
        .flat()
        .map(({ index, measures }) => sweepRow(this.sweep, index, measures))
        .join('')
    );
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
