/** What a run will be once the worker has carried out every command sent: what the player last asked for. */
import {
  changesSetup,
  compositionOf,
  contains,
  isRestart,
  sameComposition,
  setupAfter,
  type Brush,
  type Edit,
  type Point,
  type Setup,
} from '../../systems/index.ts';
import { LIMITS } from '../formats/limits.ts';
import { LONG_FROM } from '../formats/long-lists.ts';
import type { Recording } from '../formats/recording.ts';
import { bareEdits, type LoggedEdit } from '../formats/script.ts';
import { branchOfScenario, entriesOf, renamed, startBranch, type Branch } from '../history/branch.ts';
import { recordingUpTo, setupInLog, type Log } from '../history/log-mirror.ts';
import { mergeEdits } from '../history/merge-edits.ts';
import { editsOf, pauses, type Command, type EditCommand } from './commands.ts';
import type { Frame, FutureName } from './frame.ts';
import { DEFAULT_SPEED } from './pace.ts';

export interface Stroke extends Pick<Brush, 'tool' | 'sites'> {
  /** How far its sites have been carried, so that a drag needs no new list. */
  readonly offset?: Point;
}

/** Its opening, edges and composition are those in force at `generation`. */
export interface Prediction extends Setup {
  /** The log with the pending edits. An edit that turns out to change nothing drops out of it again. */
  readonly log: Log;
  /** The goal of a replay under way. During play it is the last generation seen. */
  readonly generation: number;
  readonly end: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly selection: Point | null;
  /** What has been drawn that no frame shows yet. */
  readonly strokes: readonly Stroke[];
}

/** What the page has seen: a frame and its log, or before any frame the recording that the worker starts from. */
export type Seen = { readonly frame: Frame; readonly log: Log } | { readonly recording: Recording };

/** A prediction in the making. Pending edits change its lists in place, since a copy for each would cost their square. */
interface Partway extends Prediction {
  readonly log: Log & { readonly edits: LoggedEdit[] };
  readonly strokes: Stroke[];
  /** As in a frame. It is emptied by an action whose Undo only the worker can work out. */
  readonly undoGestures: (number | undefined)[];
}

export function predict(seen: Seen, pending: readonly Command[]): Prediction {
  const stops = pending.some(({ type }) => type === 'stop' || type === 'pause');
  const start =
    'frame' in seen ? shownBy(seen.frame, seen.log, stops) : opened(seen.recording, DEFAULT_SPEED);
  if (pending.length === 0) return arrived(start);
  let run: Partway = {
    ...start,
    log: { ...start.log, edits: [...start.log.edits] },
    strokes: [],
    undoGestures: 'frame' in seen ? [...seen.frame.undoGestures] : [],
  };
  let wasSeek = true;
  for (const command of pending) {
    // A seek gives up the one before it, whose goal then never joins the timeline.
    run = after(wasSeek && command.type === 'seek' ? run : arrived(run), command);
    wasSeek = command.type === 'seek';
  }
  return arrived(run);
}

export function recordingOf({ log, end, generation }: Prediction): Recording {
  return { ...recordingUpTo(log, end), generation };
}

function shownBy(frame: Frame, log: Log, stops: boolean): Prediction {
  const { generation, end, edges, playing, speed, inspection, seeking } = frame;
  const selection: Point | null = inspection && [inspection.x, inspection.y];
  const { opening } = log.origin.setup;
  const run = {
    opening,
    edges,
    ...compositionOf(frame),
    log,
    generation,
    end,
    playing,
    speed,
    selection,
    strokes: [],
  };
  return seeking && !stops ? { ...movedTo(run, seeking.to), playing } : run;
}

function after(run: Partway, command: Command): Partway {
  switch (command.type) {
    case 'play':
    case 'pause':
      return { ...run, playing: command.type === 'play' };
    case 'togglePlay':
      return { ...run, playing: !run.playing };
    case 'speed':
      return { ...run, speed: command.stepsPerSecond };
    case 'step':
      return movedTo(run, run.generation + 1);
    case 'stepBack':
      return movedTo(run, run.generation - 1);
    case 'seek':
      return movedTo(run, command.generation);
    case 'open':
      return opened(command.recording, run.speed);
    case 'edit':
      return editsOf(command).reduce<Partway>((before, edit) => edited(before, edit, command), run);
    case 'rename':
      return {
        ...run,
        log: { ...run.log, origin: renamed(run.log.origin, command.titles) },
        undoGestures: [],
      };
    case 'select':
      return selecting(run, command.point);
    case 'keep':
      return kept(run, command.future);
    case 'undo':
      // During a comparison nothing is predicted, since only the worker knows whether the Undo ends it.
      return {
        ...(run.log.other ? run : withoutLastGesture(run)),
        playing: run.playing && !!command.keepPlaying,
      };
    case 'redo':
      return { ...run, playing: run.playing && !!command.keepPlaying, undoGestures: [] };
    case 'stop':
      return { ...run, playing: false };
    case 'compare':
    case 'steer':
      return { ...run, undoGestures: [] };
    case 'selectSomeone':
    case 'picture':
      return run;
  }
}

function arrived<Run extends Prediction>(run: Run): Run {
  return { ...run, end: Math.max(run.end, run.generation) };
}

function movedTo<Run extends Prediction>(run: Run, goal: number): Run {
  const generation = Math.max(0, Math.min(goal, LIMITS.steps));
  return { ...run, ...setupInLog(run.log, generation), generation, playing: false };
}

function opened({ scenario, generation, other }: Recording, speed: number): Partway {
  const start = startOf(branchOfScenario(scenario));
  const otherLog = other && startOf(branchOfScenario({ ...scenario, script: other })).log;
  const log = { ...start.log, ...(otherLog && { other: otherLog.edits }) };
  return movedTo({ ...start, log, speed, selection: null }, generation ?? start.end);
}

function kept(run: Partway, future: FutureName): Partway {
  const { origin, edits, other } = run.log;
  if (!other) return run;
  const log = { origin, edits: future === 'this' ? edits : [...other] };
  const end = Math.max(run.end, log.edits.at(-1)?.generation ?? 0);
  return movedTo({ ...run, log, end, undoGestures: [] }, run.generation);
}

function startOf(branch: Branch): Omit<Partway, 'speed' | 'selection'> {
  const { origin, end } = branch;
  const log = { origin, edits: bareEdits(entriesOf(branch)) };
  return { ...origin.setup, log, generation: 0, end, playing: false, strokes: [], undoGestures: [] };
}

function edited(run: Partway, edit: Edit, command: EditCommand): Partway {
  const { gesture } = command;
  const { generation, log } = run;
  const setup = setupAfter(run, edit);
  if (isRestart(edit)) {
    const branch = startBranch({ ...('reset' in edit && log.origin), setup }, edit);
    return selecting({ ...run, ...startOf(branch) }, run.selection);
  }
  if (changesSetup(edit) && setup.edges === run.edges && sameComposition(setup, run)) return run;
  const { edits } = log;
  edits.length = edits.findLastIndex((logged) => logged.generation <= generation) + 1;
  const last = edits.at(-1)?.generation === generation && edits.at(-1);
  const merged = last && gesture !== undefined && last.gesture === gesture && mergeEdits(last.edit, edit);
  if (merged) edits.pop();
  edits.push({ generation, edit: merged || edit, gesture });
  run.strokes.push(...strokesOf(edit));
  if (run.undoGestures.at(-1) !== gesture) run.undoGestures.push(gesture);
  return {
    ...run,
    ...setup,
    end: generation,
    playing: run.playing && !pauses(edit, command),
  };
}

/** As much of an Undo as the log tells. Only the worker has the future that the gesture replaced. */
function withoutLastGesture(run: Partway): Partway {
  const { edits } = run.log;
  const gesture = run.undoGestures.pop();
  // The last action may not be in the log at all, as with a renaming or leaving a comparison.
  if (gesture === undefined || gesture !== edits.at(-1)?.gesture) return { ...run, undoGestures: [] };
  const [first] = edits.splice(edits.findLastIndex((logged) => logged.gesture !== gesture) + 1);
  return movedTo(run, first.generation);
}

function strokesOf(edit: Edit): Stroke[] {
  if ('brush' in edit) return [edit.brush];
  // Listing a huge paste's sites would hold the page, and its ghost shows where it will land.
  if (!('place' in edit) || edit.place.length >= LONG_FROM) return [];
  return [{ tool: 'paint', sites: edit.place.map(({ x, y }) => [x, y]) }];
}

function selecting(run: Partway, point: Point | null): Partway {
  return { ...run, selection: point && contains(run.opening.size, ...point) ? point : null };
}
