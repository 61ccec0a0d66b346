import { html, type TemplateResult } from 'lit-html';
import { RotateCcw, RotateCw } from 'lucide';
import type { Traits } from '../../../../systems/index.ts';
import { HEADING_NAMES, senseName } from '../../../text/names.ts';
import { button } from '../../widgets/controls.ts';
import { HEADING_ICONS } from '../../widgets/heading-icons.ts';

/** Reading order of a three-by-three pad; `null` is its center. */
const PAD = [0, 1, 2, 7, null, 3, 6, 5, 4];

export interface Steering {
  readonly cluster: boolean;
  readonly setCluster: (cluster: boolean) => void;
  readonly steer: (traits: Partial<Traits>) => void;
}

/** Sets the heading and sense of the selected organism, or of its whole cluster. */
export function steering(organism: Traits, { cluster, setCluster, steer }: Steering): TemplateResult {
  const headingButton = (heading: number | null): TemplateResult =>
    heading === null
      ? html`<span></span>`
      : button({
          label: `Head ${HEADING_NAMES[heading]}`,
          icon: HEADING_ICONS[heading],
          look: 'icon-only',
          pressed: organism.heading === heading,
          run: () => steer({ heading }),
        });
  return html`<div class="steering">
    <div class="pad" role="group" aria-label="Heading">${PAD.map(headingButton)}</div>
    <div class="stack">
      <div class="row" role="group" aria-label="Whom to set">
        ${button({ label: 'This one', pressed: !cluster, run: () => setCluster(false) })}
        ${button({ label: 'Cluster', pressed: cluster, run: () => setCluster(true) })}
      </div>
      <div class="row" role="group" aria-label="Sense">
        ${([1, -1] as const).map((sense) =>
          button({
            label: `Turn ${senseName(sense)}`,
            icon: sense === 1 ? RotateCw : RotateCcw,
            look: 'icon-only',
            pressed: organism.sense === sense,
            run: () => steer({ sense }),
          }),
        )}
        <span class="help">Sense</span>
      </div>
    </div>
  </div>`;
}
