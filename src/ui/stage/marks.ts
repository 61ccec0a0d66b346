import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { styleMap } from 'lit-html/directives/style-map.js';
import type { Rectangle } from '../../../systems/world/edits.ts';
import type { Point } from '../../../systems/world/field.ts';
import { boundsOf } from '../../run/clip.ts';
import { contourPath, fillPath, rectanglePath } from './site-paths.ts';

/** Something that a lesson or a puzzle points out on the board. */
export type Mark = ({ readonly rectangle: Rectangle } | { readonly sites: readonly Point[] }) & {
  readonly tone?: 'good' | 'bad' | 'neutral';
  readonly label?: string;
  /** A tinted zone unless it says otherwise. A ring goes round each site. */
  readonly look?: 'zone' | 'dashed' | 'ring';
};

export function markShape(mark: Mark): TemplateResult {
  const { tone = 'neutral', look = 'zone' } = mark;
  return svg`<g class="stage-mark ${tone} ${look}">${figureOf(mark)}</g>`;
}

/** Above the mark, or below it at the top of the field, and from whichever end leaves it room. */
export function markLabel(mark: Mark, size: number): TemplateResult | typeof nothing {
  if (!mark.label) return nothing;
  const [x, y, width, height] = 'rectangle' in mark ? mark.rectangle : boundsOf(mark.sites);
  const share = (sites: number): string => `${(100 * sites) / size}%`;
  const across = x + width / 2 > size / 2 ? { right: share(size - x - width) } : { left: share(x) };
  const down = y > 0 ? { bottom: share(size - y) } : { top: share(height < size ? height : 0) };
  return html`<span class="stage-label ${mark.tone ?? 'neutral'}" style=${styleMap({ ...across, ...down })}
    >${mark.label}</span
  >`;
}

function figureOf(mark: Mark): TemplateResult | TemplateResult[] {
  if ('rectangle' in mark) return svg`<path class="tint line" d=${rectanglePath(mark.rectangle)} />`;
  if (mark.look === 'ring')
    return mark.sites.flatMap(([x, y]) =>
      ['casing', 'line'].map((part) => svg`<circle class=${part} cx=${x + 0.5} cy=${y + 0.5} r="0.72" />`),
    );
  return svg`<path class="tint" d=${fillPath(mark.sites)} /><path class="line" d=${contourPath(mark.sites)} />`;
}
