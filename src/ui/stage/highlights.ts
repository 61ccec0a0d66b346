import { html, type TemplateResult } from 'lit-html';
import type { Point, Rectangle } from '../../../systems/index.ts';
import {
  drawContour,
  drawRectangle,
  drawRing,
  drawSites,
  motifOf,
  glidingWith,
  inView,
  MOST_SHAPED,
} from '../../render/annotations.ts';
import { repeatedIn } from '../../render/copies.ts';
import type { Sprite } from '../../render/drawing.ts';
import { COLORS, faded } from '../../render/palette.ts';
import type { Zoom } from '../../render/zoom.ts';
import type { Picture } from '../../session/picture.ts';
import { boundsOf } from '../../session/stamp.ts';

/** Something that a lesson, a puzzle or a tool points out on the board. */
export type Highlight = ({ readonly rectangle: Rectangle } | { readonly sites: readonly Point[] }) & {
  readonly tone?: 'good' | 'bad' | 'neutral';
  readonly label?: string;
  readonly labelBelow?: boolean;
  /** A tinted zone unless it says otherwise. A ring goes round each site. */
  readonly look?: 'zone' | 'dashed' | 'ring';
};

/** For what a highlight cannot show, such as a path. It is called whenever the overlay is drawn, for the `area` in view, which may lie over a seam. */
export type Painter = (picture: Picture, zoom: Zoom, area: Rectangle) => Sprite[];

/** What one owner lays over the field. */
export type OverlayLayer = readonly (Highlight | Painter)[];

const TONES = { good: COLORS.lime, bad: COLORS.coral, neutral: COLORS.pale };

export function drawHighlight(
  picture: Picture,
  zoom: Zoom,
  area: Rectangle,
  highlight: Highlight | Painter,
): Sprite[] {
  if (typeof highlight === 'function') return highlight(picture, zoom, area);
  return repeatedIn(picture, zoom, area, drawOnce(picture, zoom, area, highlight));
}

/** Its lines are opaque and stand clear of a body's own outline, so that the two never blend into a third color. */
function drawOnce(picture: Picture, zoom: Zoom, area: Rectangle, highlight: Highlight): Sprite[] {
  const { tone = 'neutral', look = 'zone' } = highlight;
  const color = faded(TONES[tone], look === 'dashed' ? 0.5 : 0.85);
  if ('rectangle' in highlight)
    return drawRectangle(zoom, highlight.rectangle, color, look === 'dashed' ? 'dashed' : 'tinted');
  const { sites } = highlight;
  if (sites.length > MOST_SHAPED)
    return drawSites(
      zoom,
      motifOf(sites, () => sites, TONES[tone]),
      0.5,
    );
  const clearance = Math.round(zoom.lineWidth + 3 * zoom.pixelRatio);
  const shown = inView(picture.size, area, sites, (site) => site);
  const sprites =
    look === 'ring'
      ? shown.flatMap((site) => drawRing(zoom, site, color))
      : drawContour(zoom, shown, color, clearance);
  return glidingWith(picture, shown, sprites);
}

/** Labels that would stand in one place are joined, so that none hides another. */
export function highlightLabels(layer: OverlayLayer, size: number): TemplateResult[] {
  const labels = new Map<string, { text: string; tone: string }>();
  for (const highlight of layer) {
    if (typeof highlight === 'function' || !highlight.label) continue;
    const { label, tone = 'neutral' } = highlight;
    const place = placeOfLabel(highlight, size);
    const first = labels.get(place);
    if (!first) labels.set(place, { text: label, tone });
    else if (first.text !== label) first.text += `, ${label}`;
  }
  return [...labels].map(
    ([place, { text, tone }]) => html`<span class="stage-label ${tone}" style=${place}>${text}</span>`,
  );
}

/** As CSS. Above the highlight, or below it on request or at the top of the field, and from whichever end leaves it room. */
function placeOfLabel(highlight: Highlight, size: number): string {
  const [x, y, width, height] = 'rectangle' in highlight ? highlight.rectangle : boundsOf(highlight.sites);
  const share = (sites: number): string => `${(100 * sites) / size}%`;
  const across = x + width / 2 > size / 2 ? `right: ${share(size - x - width)}` : `left: ${share(x)}`;
  const above = y > 0 && !highlight.labelBelow;
  const down = above ? `bottom: ${share(size - y)}` : `top: ${share(height < size ? y + height : 0)}`;
  return `${across}; ${down}`;
}
