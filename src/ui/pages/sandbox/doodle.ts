/** The ways into Doodle, and how the sandbox's buttons keep one sailing. */
import { compositionOf, editsBetween, sameComposition, type Edit } from '../../../../systems/index.ts';
import { firstEditedAt, isDrawing } from '../../../history/drawing.ts';
import type { Log } from '../../../history/log-mirror.ts';
import type { Command } from '../../../session/commands.ts';
import type { Prediction } from '../../../session/predict.ts';
import { computed } from '../../../signals.ts';
import type { App } from '../../panels/app.ts';
import { DOODLE, openPreset } from '../../panels/collection/presets.ts';
import { DRAW } from '../../stage/tools/brush.ts';
import { SAIL } from '../../stage/tools/sail.ts';

const RULES = compositionOf(DOODLE.scenario);
/** What Undo calls the things that are done within a doodle. */
const DOODLING = ['drawing', 'shape', 'compass change', 'Clear', 'Reset'];

export function startDoodle(app: App): void {
  openPreset(app, DOODLE, { quiet: true });
  app.stage.state.take(SAIL);
}

/** Whichever way a run is opened, by Undo or a reload too, a doodle has Sail in Draw's place and any other has Draw. */
export function matchToolToRun({ store, stage: { state } }: App): void {
  computed(() => store.frame?.run).subscribe(() => {
    if ([DRAW, SAIL].includes(state.picked.value)) state.take(isDoodle(store.asked) ? SAIL : DRAW);
  });
}

function isDoodle(run: Prediction): boolean {
  const { name, setup } = run.log.origin;
  return name === DOODLE.name || sameComposition(setup, RULES) || sameComposition(run, RULES);
}

/** For an action that pauses, to show what it did. A doodle plays on, so that the next stroke sails too. */
export function sailOn({ store, stage }: App, action: () => void): void {
  const playsOn = stage.state.picked.value === SAIL && store.asked.playing;
  action();
  if (playsOn) store.send({ type: 'play' });
}

export function carryOut(app: App, command: Command): void {
  const { type } = command;
  const action = (type === 'undo' || type === 'redo') && app.store.frame?.labels[type];
  const send = (): void => app.store.send(command);
  if (action && DOODLING.includes(action)) sailOn(app, send);
  else send();
}

/** Whether Reset returns to a drawing. A doodle that was drawn over time has no one picture, so it goes back to empty. */
export function keepsDrawing({ store, stage }: App): boolean {
  const { log } = store.asked;
  const isDrawnOverTime = lastStrokeAt(log, Infinity) !== firstEditedAt(log);
  return isDrawing(log) && !(stage.state.picked.value === SAIL && isDrawnOverTime);
}

/** The generation of the player's last stroke or stamp, unless Doodle's rules have had their chance with it. */
export function strokeToRescue(run: Prediction): number | null {
  return sameComposition(run, RULES) ? null : lastStrokeAt(run.log, run.generation);
}

function lastStrokeAt({ edits }: Log, until: number): number | null {
  return edits.findLast(({ generation, edit }) => generation <= until && draws(edit))?.generation ?? null;
}

function draws(edit: Edit): boolean {
  return 'paint' in edit || 'place' in edit || ('brush' in edit && edit.brush.tool === 'paint');
}

/** An edit in the past like any other, so the jam is the future that Undo and Compare have. */
export function letItSail({ store, stage }: App, generation: number): void {
  store.send({ type: 'seek', generation });
  store.whenKnown(() => store.edit(editsBetween(store.asked, RULES), "Doodle's rules"));
  store.send({ type: 'play' });
  stage.state.take(SAIL);
  // The button is about to go.
  stage.focus();
}
