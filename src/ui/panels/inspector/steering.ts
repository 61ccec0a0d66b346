import { html, type TemplateResult } from 'lit-html';
import { RotateCcw, RotateCw } from 'lucide';
import type { Traits } from '../../../../systems/index.ts';
import { senseName } from '../../../text/names.ts';
import { button } from '../../widgets/controls.ts';
import { headingPad } from '../../widgets/headings.ts';

export interface Steering {
  readonly cluster: boolean;
  readonly setCluster: (cluster: boolean) => void;
  readonly steer: (traits: Partial<Traits>) => void;
}

/** Sets the heading and sense of the selected organism, or of its whole cluster. */
export function steering(organism: Traits, { cluster, setCluster, steer }: Steering): TemplateResult {
  const pad = headingPad('Head', organism.heading, (heading) => steer({ heading }), html`<span></span>`);
  return html`<div class="steering">
    <div class="pad" role="group" aria-label="Heading">${pad}</div>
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
