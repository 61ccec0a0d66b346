import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { styleMap } from 'lit-html/directives/style-map.js';
import type { Point, Rectangle } from '../../../systems/index.ts';
import { boundsOf } from '../../session/stamp.ts';
import { contourPath, fillPath, rectanglePath } from './site-paths.ts';

/** Something that a lesson or a puzzle points out on the board. */
export type Highlight = ({ readonly rectangle: Rectangle } | { readonly sites: readonly Point[] }) & {
  readonly tone?: 'good' | 'bad' | 'neutral';
  readonly label?: string;
  /** A tinted zone unless it says otherwise. A ring goes round each site. */
  readonly look?: 'zone' | 'dashed' | 'ring';
};

export function highlightShape(highlight: Highlight): TemplateResult {
  const { tone = 'neutral', look = 'zone' } = highlight;
  return svg`<g class="stage-mark ${tone} ${look}">${figureOf(highlight)}</g>`;
}

/** Above the highlight, or below it at the top of the field, and from whichever end leaves it room. */
export function highlightLabel(highlight: Highlight, size: number): TemplateResult | typeof nothing {
  if (!highlight.label) return nothing;
  const [x, y, width, height] = 'rectangle' in highlight ? highlight.rectangle : boundsOf(highlight.sites);
  const share = (sites: number): string => `${(100 * sites) / size}%`;
  const across = x + width / 2 > size / 2 ? { right: share(size - x - width) } : { left: share(x) };
  const down = y > 0 ? { bottom: share(size - y) } : { top: share(height < size ? height : 0) };
  return html`<span
    class="stage-label ${highlight.tone ?? 'neutral'}"
    style=${styleMap({ ...across, ...down })}
    >${highlight.label}</span
  >`;
}

function figureOf(highlight: Highlight): TemplateResult | TemplateResult[] {
  if ('rectangle' in highlight)
    return svg`<path class="tint line" d=${rectanglePath(highlight.rectangle)} />`;
  if (highlight.look === 'ring')
    return highlight.sites.flatMap(([x, y]) =>
      ['casing', 'line'].map((part) => svg`<circle class=${part} cx=${x + 0.5} cy=${y + 0.5} r="0.72" />`),
    );
  return svg`<path class="tint" d=${fillPath(highlight.sites)} /><path class="line" d=${contourPath(highlight.sites)} />`;
}
