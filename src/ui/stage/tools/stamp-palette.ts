import { html, nothing, type TemplateResult } from 'lit-html';
import { Trash2 } from 'lucide';
import { sitesOfStamp, type Stamp } from '../../../session/stamp.ts';
import { button } from '../../widgets/controls.ts';
import { fillPath, needlePath, sampleOf } from '../site-paths.ts';
import { STAMPS } from '../stamps.ts';
import type { StageState } from '../state.ts';

/** A small object is drawn no larger than one this wide. */
const LEAST_PREVIEW_SITES = 3.5;
/** Up to this many organisms, a preview has room for their compasses. */
const MOST_NEEDLES = 12;

export function stampPalette(state: StageState): TemplateResult {
  const copied = state.copied.value;
  const choice = (stamp: Stamp): TemplateResult => stampButton(state, stamp);
  const own = state.ownStamps.value.map(
    (stamp) =>
      html`<div class="own-stamp">
        ${choice(stamp)}
        ${button({ label: `Delete ${stamp.name}`, icon: Trash2, look: 'quiet icon-only', run: stamp.remove })}
      </div>`,
  );
  const groups = (['Fever objects', 'Life objects'] as const).map((name) =>
    panelGroup(name, 'stage-stamps cards', STAMPS.filter((stamp) => stamp.group === name).map(choice)),
  );
  return html`${copied ? panelGroup('Clipboard', 'stage-stamps cards', [choice(copied)]) : nothing}
  ${own.length > 0 ? panelGroup('Your stamps', 'stage-stamps cards', own) : nothing} ${groups}`;
}

function stampButton(
  state: StageState,
  stamp: Stamp & { readonly description?: string; readonly group?: string },
): TemplateResult {
  return html`<button
    type="button"
    class="button stage-stamp upright ${stamp.group === 'Fever objects' ? 'fever' : ''}"
    title=${stamp.description ?? nothing}
    @click=${() => state.holdStamp(stamp)}
  >
    ${stampPreview(stamp)} ${stamp.name}
  </button>`;
}

export function stampPreview(stamp: Stamp): TemplateResult {
  const [cells, organisms] = [sampleOf(stamp.cells), sampleOf(stamp.organisms)];
  const [width, height] = [stamp.width, Math.max(stamp.height, LEAST_PREVIEW_SITES)];
  return html`<svg viewBox="-0.5 ${(stamp.height - height) / 2} ${width + 1} ${height}" aria-hidden="true">
    <path d=${fillPath(sitesOfStamp({ cells, organisms }))} />
    <path
      class="infected"
      d=${fillPath(organisms.filter(({ infection }) => infection).map(({ x, y }) => [x, y]))}
    />
    <path
      class="needles"
      d=${stamp.organisms.length > MOST_NEEDLES ? '' : stamp.organisms.map(needlePath).join('')}
    />
  </svg>`;
}

export function panelGroup(name: string, layout: string, buttons: unknown): TemplateResult {
  return html`<div class="stage-group stack" role="group" aria-label=${name}>
    <p class="eyebrow" aria-hidden="true">${name}</p>
    <div class=${layout}>${buttons}</div>
  </div>`;
}
