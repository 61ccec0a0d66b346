/** The sandbox's controls for a comparison. The stage shows the comparison itself. */
import { nothing } from 'lit-html';
import { GitCompareArrows, SlidersHorizontal } from 'lucide';
import type { Frame } from '../../../session/frame.ts';
import { signal } from '../../../signals.ts';
import type { App } from '../../panels/app.ts';
import { button } from '../../widgets/controls.ts';
import type { Parts } from './layouts.ts';

/** Two fields side by side take the rail's room, unless the player asks for it. */
export const railIsWanted = signal(false);

export function compareParts(
  app: App,
  { canCompare, comparison }: Frame,
): Pick<Parts, 'compare' | 'railToggle'> {
  const hint = 'Compare with the future before your change (V)';
  const offer = { label: 'Compare', icon: GitCompareArrows, look: 'compare-offer', hint };
  const tune = {
    label: 'Tune',
    icon: SlidersHorizontal,
    look: 'quiet rail-toggle upright',
    pressed: railIsWanted.value,
  };
  const isSideBySide = comparison && !app.store.view.overlay;
  return {
    compare: canCompare ? button({ ...offer, run: () => compare(app) }) : nothing,
    railToggle: isSideBySide ? button({ ...tune, run: () => (railIsWanted.value = !tune.pressed) }) : nothing,
  };
}

/** Takes up the offer, or during a comparison changes between its two views. */
export function compare({ store, stage }: App): void {
  const { frame, view, asked } = store;
  if (frame?.comparison) return store.setView({ overlay: !view.overlay });
  if (!frame?.canCompare) return;
  store.send({ type: 'compare' });
  // Straight after the change there is next to nothing to see.
  if (asked.generation === asked.log.edits.at(-1)?.generation) store.send({ type: 'play' });
  // The button is about to go.
  stage.focus();
}
