import type { Edges, Rules } from '../../systems/index.ts';
import type { Inspection } from './inspection.ts';
import type { LogUpdate } from '../history/log-mirror.ts';
import type { Status } from './status.ts';
import type { Picture } from './picture.ts';
import type { Plot } from './plot.ts';
import type { Death } from './selection.ts';
import type { StepStatistics } from '../history/statistics.ts';

/** Picture, statistics and inspection of one and the same moment: all that a page ever sees of a run. */
export interface Frame {
  readonly generation: number;
  /** The latest generation on the timeline. */
  readonly end: number;
  readonly size: number;
  readonly edges: Edges;
  readonly rules: Rules;
  readonly population: number;
  readonly picture: Picture;
  readonly inspection: Inspection | null;
  /** Set once the selected organism has died. */
  readonly death: Death | null;
  /** The statistics of the Step that led here. */
  readonly lastStep: StepStatistics | null;
  readonly plot: Plot;
  readonly status: Status;

  readonly playing: boolean;
  /** Steps a second, as asked for and as measured. */
  readonly speed: number;
  readonly rate: number | null;
  /** Set during a replay long enough to need a progress bar. */
  readonly seeking: { readonly from: number; readonly to: number } | null;
  /** What Undo and Redo would take back and make again. */
  readonly labels: { readonly undo: string | null; readonly redo: string | null };
  /** How many commands have been carried out, so that a page can tell whether it sees its own latest. */
  readonly commandsDone: number;
  readonly logUpdate: LogUpdate | null;
}
