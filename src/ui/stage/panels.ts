/** What unfolds from the toolbar. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { Dices } from 'lucide';
import { BRUSH_SIZES } from '../../session/brush.ts';
import { sitesOfStamp, type Stamp } from '../../session/stamp.ts';
import { button } from '../widgets/controls.ts';
import { headingPad } from '../widgets/headings.ts';
import { fillPath, needlePath } from './site-paths.ts';
import { STAMPS } from './stamps.ts';
import type { StageState } from './state.ts';

/** A small object is drawn no larger than one this wide. */
const LEAST_PREVIEW_SITES = 3.5;
/** Up to this many organisms, a preview has room for their compasses. */
const MOST_NEEDLES = 12;

export function brushSettings({ brushSize, brushHeading }: StageState): TemplateResult {
  const sizeButton = (size: number): TemplateResult =>
    button({ label: String(size), pressed: size === brushSize.get(), run: () => brushSize.set(size) });
  const chosen = brushHeading.get();
  const byChance = { label: 'Heading by chance', icon: Dices, look: 'icon-only', pressed: chosen === null };
  const center = button({ ...byChance, run: () => brushHeading.set(null) });
  const pad = headingPad('Heading', chosen, (heading) => brushHeading.set(heading), center);
  return html`<div class="stage-brush-settings">
    ${group('Brush size', 'stage-grid', BRUSH_SIZES.map(sizeButton))} ${group('Heading', 'stage-grid', pad)}
  </div>`;
}

export function stampPalette(state: StageState): TemplateResult {
  const copied = state.copied.get();
  const choice = (stamp: Stamp & { readonly description?: string }): TemplateResult => {
    const [width, height] = [stamp.width, Math.max(stamp.height, LEAST_PREVIEW_SITES)];
    return html`<button
      type="button"
      class="button stage-stamp ${stamp.organisms.length > 0 && stamp !== copied ? 'fever' : ''}"
      title=${stamp.description ?? nothing}
      @click=${() => state.holdStamp(stamp)}
    >
      <svg viewBox="-0.5 ${(stamp.height - height) / 2} ${width + 1} ${height}" aria-hidden="true">
        <path d=${fillPath(sitesOfStamp(stamp))} />
        <path
          class="needles"
          d=${stamp.organisms.length > MOST_NEEDLES ? '' : stamp.organisms.map(needlePath).join('')}
        />
      </svg>
      ${stamp.name}
    </button>`;
  };
  const groups = (['Fever objects', 'Life objects'] as const).map((name) =>
    group(name, 'stage-stamps', STAMPS.filter((stamp) => stamp.group === name).map(choice)),
  );
  return html`${copied ? group('Clipboard', 'stage-stamps', [choice(copied)]) : nothing} ${groups}`;
}

function group(name: string, layout: string, buttons: unknown): TemplateResult {
  return html`<div class="stage-group" role="group" aria-label=${name}>
    <p class="eyebrow" aria-hidden="true">${name}</p>
    <div class=${layout}>${buttons}</div>
  </div>`;
}
