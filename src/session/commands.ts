import {
  changesSetup,
  isRestart,
  type Edit,
  type Point,
  type Rectangle,
  type Traits,
} from '../../systems/index.ts';
import type { Recording } from '../formats/recording.ts';
import type { Titles } from '../history/branch.ts';
import type { FutureName } from './frame.ts';
import type { PictureOptions } from './picture.ts';
import type { Action } from '../history/undo-stack.ts';

export interface EditCommand extends Action {
  readonly type: 'edit';
  /** A list is one action: no frame shows part of it, and one Undo takes it back. */
  readonly edit: Edit | readonly Edit[];
  /** Spares a change of rules or edges its pause. */
  readonly keepPlaying?: boolean;
}

export interface UndoCommand {
  readonly type: 'undo' | 'redo';
  /** Spares it its pause, unless it brings other rules. */
  readonly keepPlaying?: boolean;
}

/** All that a page can ask of a run. Commands are carried out in order, and none is skipped. */
export type Command =
  /** With a `limit` it waits at that generation for a later one. A change to the run makes it wait at once. */
  | { readonly type: 'play'; readonly limit?: number }
  | { readonly type: 'pause' | 'togglePlay' | 'step' | 'stepBack' }
  | UndoCommand
  /** Gives up a long replay where it has got to, as `pause` does. */
  | { readonly type: 'stop' }
  | { readonly type: 'seek'; readonly generation: number }
  | { readonly type: 'speed'; readonly stepsPerSecond: number }
  | EditCommand
  /** `run` comes back in the frames of this run and of its restarts. */
  | { readonly type: 'open'; readonly recording: Recording; readonly label: string; readonly run?: number }
  /** Sets the name and the caption. Those that share a `gesture` are undone as one. */
  | { readonly type: 'rename'; readonly titles: Titles; readonly gesture?: number }
  | { readonly type: 'select'; readonly point: Point | null }
  /** Selects an organism worth a look, for a player who does not know where to start. */
  | { readonly type: 'selectSomeone' }
  /** Sets the selected organism, or its whole cluster, wherever it has got to by then; or else all in `area`. */
  | {
      readonly type: 'steer';
      readonly traits: Partial<Traits>;
      readonly cluster: boolean;
      readonly area?: Rectangle | null;
      /** Takes the organism that was just seen here in place of the selected one. */
      readonly near?: Point;
      /** Also gives it the heading so many places clockwise from its own. */
      readonly turnBy?: number;
    }
  /** Takes up the offer of a frame's `canCompare`. */
  | { readonly type: 'compare' }
  /** Leaves a comparison with one of its futures. */
  | { readonly type: 'keep'; readonly future: FutureName }
  | { readonly type: 'picture'; readonly options: PictureOptions };

export function editsOf({ edit }: EditCommand): Edit[] {
  return [edit].flat();
}

/** Whether an edit of this command pauses the run, if it changes anything. */
export function pauses(edit: Edit, { keepPlaying }: EditCommand): boolean {
  return isRestart(edit) || (changesSetup(edit) && !keepPlaying);
}
