/** The ways into Doodle, and how the sandbox's buttons keep one sailing. */
import { dequal } from 'dequal';
import {
  changesComposition,
  compositionOf,
  editsBetween,
  sameComposition,
  setupAfter,
  type Edit,
} from '../../../../systems/index.ts';
import type { Log } from '../../../history/log-mirror.ts';
import type { Command } from '../../../session/commands.ts';
import type { Prediction } from '../../../session/predict.ts';
import { computed } from '../../../signals.ts';
import type { App } from '../../panels/app.ts';
import { DOODLE, openPreset } from '../../panels/collection/presets.ts';
import { DRAW } from '../../stage/tools/brush.ts';
import { SAIL } from '../../stage/tools/sail.ts';
import { OUTBREAK } from './outbreak.ts';

const RULES = compositionOf(DOODLE.scenario);
/** What Undo calls the things that are done within a doodle. */
const DOODLING = ['drawing', 'shape', 'compass change', 'Clear', 'Reset'];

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
function spellsOf({ origin, edits }: Log): { from: number; sails: boolean }[] {
  let { setup } = origin;
  const spells = [{ from: 0, sails: sameComposition(setup, RULES) }];
  for (const { generation, edit } of edits.filter((logged) => changesComposition(logged.edit))) {
    setup = setupAfter(setup, edit);
    spells.push({ from: generation, sails: sameComposition(setup, RULES) });
  }
  return spells;
}

/** For an action that pauses, to show what it did. A doodle plays on, so that the next stroke sails too. */
export function sailOn({ store, stage }: App, action: () => void): void {
  const playsOn = stage.state.picked.value === SAIL && store.asked.playing;
  action();
  if (playsOn) store.send({ type: 'play' });
}

export function carryOut(app: App, command: Command): void {
  const [{ store, stage }, { type }] = [app, command];
  const send = (): void => store.send(command);
  if ((type !== 'undo' && type !== 'redo') || stage.state.picked.value !== SAIL) return send();
  store.whenKnown(() => (DOODLING.includes(store.frame?.labels[type] ?? '') ? sailOn(app, send) : send()));
}

/** An emptied doodle is still a doodle, so it keeps the name that Clear takes from any other run. */
export function clear(app: App): void {
  const { store } = app;
  const [{ name, description }, gesture] = [store.asked.log.origin, store.beginGesture()];
  sailOn(app, () => {
    store.edit({ clear: true }, 'Clear', gesture);
    if (name === DOODLE.name) store.send({ type: 'rename', titles: { name, description }, gesture });
  });
}

/**
 * The generation of the player's last stroke or stamp. If Doodle's rules held then, it is the one at which they were
 * changed. `null` if there is no drawing, or they never were.
 */
export function rescueGeneration({ log, generation: now }: Prediction): number | null {
  const stroke = log.edits.findLast(({ generation, edit }) => generation <= now && draws(edit));
  if (!stroke) return null;
  const spells = spellsOf(log).filter(({ from }) => from <= now);
  const failsAt = (generation: number): boolean => !spells.findLast(({ from }) => from <= generation)?.sails;
  return spells.map(({ from }) => Math.max(from, stroke.generation)).find(failsAt) ?? null;
}

function draws(edit: Edit): boolean {
  if ('brush' in edit) return edit.brush.tool === 'paint' && !dequal(edit, OUTBREAK);
  return 'paint' in edit || 'place' in edit;
}

/** An edit in the past like any other, so the jam is the future that Undo and Compare have. */
export function letItSail({ store, stage }: App, generation: number): void {
  store.send({ type: 'seek', generation });
  store.whenKnown(() => store.edit(editsBetween(store.asked, RULES), "Doodle's rules"));
  store.send({ type: 'play' });
  // The button is about to go.
  stage.focus();
}
