/** The ways into Doodle, and how the sandbox's buttons keep one sailing. */
import { changesComposition, sameComposition, setupAfter } from '../../../../systems/index.ts';
import type { Log } from '../../../history/log-mirror.ts';
import type { Command } from '../../../session/commands.ts';
import { computed } from '../../../signals.ts';
import type { App } from '../../panels/app.ts';
import { DOODLE, DOODLE_RULES, openPreset } from '../../panels/collection/presets.ts';
import { reset } from '../../restart.ts';
import { DRAW } from '../../stage/tools/brush.ts';
import { SAIL } from '../../stage/tools/sail.ts';

export function startDoodle(app: App): void {
  openPreset(app, DOODLE, { quiet: true });
  app.stage.state.take(SAIL);
}

/** However a run comes to be on show, by Undo or a reload too, a doodle has Sail in Draw's place. */
export function matchToolToRun({ store, stage: { state } }: App): void {
  const log = computed(() => store.asked.log);
  computed(() => (isDoodle(log.value) ? SAIL : DRAW)).subscribe((pen) => state.changePen(pen));
}

/** Tuning does not end one. */
function isDoodle(log: Log): boolean {
  return log.origin.name === DOODLE.name || spellsOf(log).some(({ sails }) => sails);
}

/** From the start and from each change of rules on: whether they are Doodle's. */
export function spellsOf({ origin, edits }: Log): { from: number; sails: boolean }[] {
  let { setup } = origin;
  const spells = [{ from: 0, sails: sameComposition(setup, DOODLE_RULES) }];
  for (const { generation, edit } of edits.filter((logged) => changesComposition(logged.edit))) {
    setup = setupAfter(setup, edit);
    spells.push({ from: generation, sails: sameComposition(setup, DOODLE_RULES) });
  }
  return spells;
}

/** In a doodle with any tool, or in another run with Sail. */
export function isDoodling({ stage: { state } }: App): boolean {
  return state.pen === SAIL || state.picked.value === SAIL;
}

/** Call it before an action that pauses, and its result after. A doodle plays on, so that the next stroke sails too. */
export function wayToSailOn(app: App): () => void {
  const { store } = app;
  const playsOn = isDoodling(app) && store.asked.playing;
  return () => {
    if (playsOn) store.send({ type: 'play' });
  };
}

/** Sends a command of the sandbox's buttons or keys. A doodle plays on through Undo and Redo. */
export function sendTransport(app: App, command: Command): void {
  const keepPlaying = isDoodling(app);
  app.store.send(command.type === 'undo' || command.type === 'redo' ? { ...command, keepPlaying } : command);
}

function sailOnAfter(app: App, action: () => void): void {
  app.store.whenKnown(() => {
    const sailOn = wayToSailOn(app);
    action();
    sailOn();
  });
}

export function restart(app: App): void {
  sailOnAfter(app, () => reset(app.store));
}

/** An emptied doodle is still a doodle, so it keeps the name that Clear takes from any other run. */
export function clear(app: App): void {
  const { store } = app;
  sailOnAfter(app, () => {
    const [{ name, description }, gesture] = [store.asked.log.origin, store.beginGesture()];
    store.edit({ clear: true }, 'Clear', gesture);
    if (name === DOODLE.name) store.send({ type: 'rename', titles: { name, description }, gesture });
  });
}
