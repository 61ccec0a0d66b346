import { html, type TemplateResult } from 'lit-html';
import { scenarioOfRun } from '../../../lab/sweep/sweep.ts';
import { setupAt } from '../../../formats/scenario.ts';
import { rulesText } from '../../../text/composition.ts';
import { counted } from '../../../text/names.ts';
import type { SweepMap, PlayedRun } from './sweep-map.ts';
import { ENDINGS, GAUGES, spreadText } from './gauges.ts';
import { tileLabel } from './labels.ts';

/** One tile's seeds, and the spread of every measure across them. */
export function detailsView(
  map: SweepMap,
  tile: number | null,
  play: (run: PlayedRun) => void,
): TemplateResult {
  const { sweep } = map;
  if (tile === null) {
    return html`<h3>Pick a tile</h3>
      <p class="muted">
        Most rules die out or jam, and the lively ones lie between. Each tile is one set of rules after
        ${counted(sweep.steps, 'Step')}, tried from ${counted(sweep.seeds, 'seed')}.
        <span class="for-pointer">Point at one for its measures, and click it to play that very run.</span>
        <span class="for-touch">Tap one for its measures, and again to play that very run.</span>
      </p>
      <dl class="meanings">
        ${Object.values(ENDINGS).map(
          ({ name, color, meaning }) =>
            html`<dt class="key" style="--tone: ${color}">${name}</dt>
              <dd class="help">${meaning}</dd>`,
        )}
      </dl>`;
  }

  const runs = map.tiles.value[tile];
  const seedView = (run: PlayedRun): TemplateResult => {
    const { name, color } = ENDINGS[run.measures.ending];
    const label = `Play seed ${(run.index % sweep.seeds) + 1}: ${name}`;
    return html`<button
      type="button"
      class="tile"
      style="--tone: ${color}"
      aria-label=${label}
      title=${label}
      @click=${() => play(run)}
    >
      ${run.thumbnail}<span class="caption">${name}</span>
    </button>`;
  };
  const spread = html`<div class="seeds cards">${runs.map(seedView)}</div>
    <dl id="atlas-spread" class="spread">
      ${GAUGES.map(
        (gauge) =>
          html`<dt class="muted">${gauge.label}</dt>
            <dd>${spreadText(runs, gauge, sweep.steps)}</dd>`,
      )}
    </dl>`;
  return html`<div>
      <h3>${tileLabel(sweep, tile)}</h3>
      <p class="help">${rulesText(setupAt(scenarioOfRun(sweep, tile * sweep.seeds), 0))}</p>
    </div>
    ${runs.length > 0 ? spread : html`<p id="atlas-spread" class="muted">Not played yet.</p>`}`;
}
