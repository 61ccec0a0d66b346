import type { Census, Composition, Edges } from '../../systems/index.ts';
import type { LoggedEdit } from '../formats/script.ts';
import type { Fault } from './fault.ts';
import type { Inspection } from './inspection.ts';
import { updatedLog, withOther, type Log, type LogUpdate } from '../history/log-mirror.ts';
import type { Status } from './status.ts';
import type { Picture } from './picture.ts';
import type { Plot } from './plot.ts';
import type { Death, Picked, SelectionKind } from './selection.ts';

/** The player's run, or the one that it is compared with. */
export type FutureName = 'this' | 'other';

/** The part of a frame that each future of a comparison has for itself. */
export interface FutureFrame extends Composition {
  readonly edges: Edges;
  readonly population: number;
  readonly picture: Picture;
  readonly selection: SelectionKind | null;
  /** The organism that was picked, alive or not. */
  readonly picked: Picked | null;
  /** Of the selected site. */
  readonly inspection: Inspection | null;
  /** Set once the selected organism has died, and until another is selected. */
  readonly death: Death | null;
  readonly statistics: Census;
  readonly plot: Plot;
  /** Set if a mod fails in the next Step. The run cannot go past this generation until something is changed. */
  readonly fault: Fault | null;
}

export interface Compared {
  readonly other: FutureFrame;
  /** How many sites are alive in only one future; `null` while a replay has the two at different moments. */
  readonly difference: number | null;
  /** That count for each generation of the plot. */
  readonly differences: (number | null)[];
  /** The other future's edits, in the first frame of a comparison only. */
  readonly log: readonly LoggedEdit[] | null;
}

/** Picture, statistics and inspection of one and the same moment: all that a page ever sees of a run. */
export interface Frame extends FutureFrame {
  /** The number of the `open` command that this run descends from; 0 for the first run. */
  readonly run: number;
  readonly generation: number;
  /** Edits logged at this generation that a replay has yet to make, or was stopped before making. */
  readonly editsLeft: number;
  /** The latest generation on the timeline. */
  readonly end: number;
  readonly size: number;
  readonly status: Status;
  /** Whether edits have set a future aside that is not being compared yet. */
  readonly canCompare: boolean;
  readonly comparison: Compared | null;

  readonly playing: boolean;
  /** The generation at which play waits; Infinity if it has none. */
  readonly limit: number;
  /** Steps a second, as asked for and as measured. */
  readonly speed: number;
  readonly rate: number | null;
  /** Set during a replay long enough to need a progress bar. `share` is how much is done, from 0 to 1. */
  readonly seeking: { readonly from: number; readonly to: number; readonly share: number } | null;
  /** What Undo and Redo would take back and make again. */
  readonly labels: { readonly undo: string | null; readonly redo: string | null };
  /** The gestures of the latest actions that Undo would take back, oldest first. */
  readonly undoGestures: readonly (number | undefined)[];
  /** How many commands have been carried out, so that a page can tell whether it sees its own latest. */
  readonly commandsDone: number;
  readonly logUpdate: LogUpdate | null;
}

/** The frame as one of its futures has it. */
export function frameOf(frame: Frame, future: FutureName): Frame {
  return future === 'other' && frame.comparison ? { ...frame, ...frame.comparison.other } : frame;
}

/** The run's log as of a frame, given that of the frame before. It is the same object if nothing has changed. */
export function logAfter(log: Log, { logUpdate, comparison }: Frame): Log {
  return withOther(updatedLog(log, logUpdate), comparison ? (comparison.log ?? log.other) : undefined);
}
