/** The ways into Doodle: its button, a doodle that is opened, and the rescue of a drawing from a jam. */
import { compositionOf, editsBetween, sameComposition, type Edit } from '../../../../systems/index.ts';
import type { Prediction } from '../../../session/predict.ts';
import { computed } from '../../../signals.ts';
import type { App } from '../../panels/app.ts';
import { DOODLE, openPreset } from '../../panels/collection/presets.ts';
import { DRAW } from '../../stage/tools/brush.ts';
import { SAIL } from '../../stage/tools/sail.ts';

const RULES = compositionOf(DOODLE.scenario);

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

/** The generation of the player's last stroke or stamp, unless Doodle's rules have had their chance with it. */
export function strokeToRescue(run: Prediction): number | null {
  const last = run.log.edits.findLast(({ generation, edit }) => generation <= run.generation && draws(edit));
  return last && !sameComposition(run, RULES) ? last.generation : null;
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
