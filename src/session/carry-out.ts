/** What each command does. A replay that it calls for is only begun here, and the session goes on with it. */
import { sameComposition, type Point, type Setup } from '../../systems/index.ts';
import { setupInLog } from '../history/log-mirror.ts';
import { otherOfRecording, startComparing } from '../history/other-future.ts';
import type { Run } from '../history/run.ts';
import { someoneWorthWatching } from './bodies.ts';
import { editsOf, pauses, type Command, type EditCommand, type UndoCommand } from './commands.ts';
import type { Play } from './play.ts';
import type { ShownRuns } from './shown-runs.ts';
import { steeringEdit } from './steer.ts';

/** `number` counts the session's commands, from 1. */
export function carryOut(command: Command, number: number, shown: ShownRuns, play: Play): void {
  const { run, selection } = shown.main;
  const seek = (generation: number): void => {
    play.isOn = false;
    run.startSeek(generation, selection.budget);
  };
  switch (command.type) {
    case 'play':
      return play.set(true, command.limit);
    case 'pause':
    case 'stop':
      return play.set(false);
    case 'togglePlay':
      return play.set(!play.isOn);
    case 'speed':
      return play.setSpeed(command.stepsPerSecond);
    case 'step':
      return seek(run.generation + 1);
    case 'stepBack':
      return seek(run.generation - 1);
    case 'seek':
      return seek(command.generation);
    case 'undo':
    case 'redo':
      return undoOrRedo(command, run, play);
    case 'open':
      play.isOn = false;
      selection.pick(null);
      run.open(command.recording, command, command.run);
      run.branch.other = otherOfRecording(command.recording, run.branch);
      return;
    case 'compare':
      return startComparing(run.branch);
    case 'keep':
      if (shown.comparison) play.isOn = false;
      return shown.comparison?.keep(command.future);
    case 'edit':
      return edit(command, run, play, number);
    case 'rename':
      return run.rename(command.titles, { label: 'change of name or caption', gesture: command.gesture });
    case 'steer':
      return steer(command, run, selection.point);
    case 'select':
      return shown.select(command.point);
    case 'selectSomeone':
      return shown.select(someoneWorthWatching(run.world));
    case 'picture':
      shown.pictureOptions = command.options;
  }
}

function edit(command: EditCommand, run: Run, play: Play, number: number): void {
  // A list is undone as one, so it needs a gesture. The page's own are numbered upward from 1.
  const { label, gesture = Array.isArray(command.edit) ? -number : undefined } = command;
  for (const each of editsOf(command))
    if (run.edit(each, { label, gesture }) && pauses(each, command)) play.isOn = false;
}

function undoOrRedo({ type, keepPlaying }: UndoCommand, run: Run, play: Play): void {
  const rulesAtGoal = (): Setup => setupInLog({ origin: run.branch.origin, edits: run.entries }, run.goal);
  const rules = keepPlaying && play.isOn ? rulesAtGoal() : null;
  run[type]();
  play.isOn = rules !== null && sameComposition(rules, rulesAtGoal());
}

function steer(command: Extract<Command, { type: 'steer' }>, run: Run, selected: Point | null): void {
  const change = steeringEdit(run.world, selected, command);
  const isCompass = 'turnBy' in command || 'heading' in command.traits || 'sense' in command.traits;
  if (change) run.edit(change, { label: isCompass ? 'compass change' : 'clock change' });
}
