import type { Edit, Point, Traits } from '../../systems/index.ts';
import type { Recording } from '../formats/recording.ts';
import type { PictureOptions } from './picture.ts';
import type { Action } from '../history/undo-stack.ts';

/** All that a page can ask of a run. Commands are carried out in order, and none is skipped. */
export type Command =
  | { readonly type: 'play' | 'pause' | 'togglePlay' | 'step' | 'stepBack' | 'undo' | 'redo' }
  /** Gives up a long replay where it has got to. It alone does not wait its turn. */
  | { readonly type: 'stop' }
  | { readonly type: 'seek'; readonly generation: number }
  | { readonly type: 'speed'; readonly stepsPerSecond: number }
  | ({ readonly type: 'edit'; readonly edit: Edit } & Action)
  | { readonly type: 'open'; readonly recording: Recording; readonly label: string }
  | { readonly type: 'select'; readonly point: Point | null }
  /** Selects an organism worth a look, for a player who does not know where to start. */
  | { readonly type: 'selectSomeone' }
  /** Sets the selected organism, or its whole cluster, wherever it has got to by then. */
  | { readonly type: 'steer'; readonly traits: Partial<Traits>; readonly cluster: boolean }
  | { readonly type: 'picture'; readonly options: PictureOptions };
