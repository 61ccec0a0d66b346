/** The way out of a jam that keeps the player's drawing. */
import { dequal } from 'dequal';
import { editsBetween, type Edit } from '../../../../systems/index.ts';
import type { Prediction } from '../../../session/predict.ts';
import type { App } from '../../panels/app.ts';
import { DOODLE_RULES } from '../../panels/collection/presets.ts';
import { spellsOf } from './doodle.ts';
import { OUTBREAK } from './outbreak.ts';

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
  store.whenKnown(() => store.edit(editsBetween(store.asked, DOODLE_RULES), "Doodle's rules"));
  store.send({ type: 'play' });
  // The button is about to go.
  stage.focus();
}
