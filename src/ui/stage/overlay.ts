/** What lies over the field. It is a layer of its own, so that a moving pointer never has the field drawn again. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { styleMap } from 'lit-html/directives/style-map.js';
import { contains, samePoint } from '../../../systems/index.ts';
import {
  drawContour,
  drawCursor,
  drawRectangle,
  drawSites,
  motifOf,
  glidingWith,
} from '../../render/annotations.ts';
import { cellsIn, widened } from '../../render/clusters.ts';
import { repeatedIn } from '../../render/copies.ts';
import type { Sprite } from '../../render/drawing.ts';
import { dot } from '../../render/motifs.ts';
import { COLORS, faded } from '../../render/palette.ts';
import type { Zoom } from '../../render/zoom.ts';
import type { Frame } from '../../session/frame.ts';
import { compassOf } from '../../session/picture.ts';
import type { Stroke } from '../../session/predict.ts';
import { drawHighlight, highlightLabels, type OverlayLayer } from './highlights.ts';
import type { StageState } from './state.ts';
import type { Viewport } from './viewport.ts';

const STROKE_COLORS: Record<Stroke['tool'], string> = {
  paint: COLORS.lime,
  erase: COLORS.field,
  set: COLORS.white,
};
const SEAM_OPACITY = 0.14;

export function drawOverlay(state: StageState, frame: Frame, viewport: Viewport): Sprite[] {
  const [marked, zoom, area] = [state.area.value, viewport.zoom.value, viewport.areaInView.value];
  const onOneField = [
    ...(state.repeats.value && !state.store.isFitted.value ? drawSeam(zoom, frame.size) : []),
    ...strokesOf(state).flatMap(({ tool, sites, offset }) =>
      drawSites(
        zoom,
        motifOf(sites, () => sites, STROKE_COLORS[tool]),
        tool === 'set' ? 0.2 : 1,
        offset,
      ),
    ),
    ...(marked ? drawRectangle(zoom, marked, COLORS.pale, 'tinted') : []),
    ...drawPreview(state, frame, zoom),
    ...drawSelected(frame, zoom, state.store.view.simplified),
    ...(state.tool.value.handles?.(state, frame, zoom) ?? []),
  ];
  return [
    ...drawComingBirths(state, frame, viewport),
    ...highlightsIn(state).flatMap((highlight) => drawHighlight(frame.picture, zoom, area, highlight)),
    // One site more, for what glides into view.
    ...repeatedIn(frame.picture, zoom, widened(area, 1), onOneField),
  ];
}

/** The field's edge, the shade over its copies, and the labels, which are text. */
export function fieldFrame(state: StageState, viewport: Viewport): TemplateResult | typeof nothing {
  const [frame, { left, top, scale }, { width, repeats }] = [
    state.frame.value,
    viewport.placement.value,
    viewport.bounds.value,
  ];
  if (!frame || width === 0) return nothing;
  const pixels = (length: number): string => `${length / viewport.pixelRatio.value}px`;
  const side = pixels(Math.round(frame.size * scale));
  return html`${repeats ? html`<div class="stage-shade" style=${styleMap({ width: side, height: side })}></div>` : nothing}
    <div
      class="stage-field ${frame.edges} ${state.store.camera ? '' : 'fitted'} ${repeats ? 'repeated' : ''}"
      data-size=${frame.size}
      data-strokes=${strokesOf(state).length}
      style=${styleMap({ left: pixels(left), top: pixels(top), width: side, height: side })}
    >
      ${highlightLabels(highlightsIn(state), frame.size)}
    </div>`;
}

/** A faint line where the numbering of sites starts again. Round the fitted field, the shade shows that. */
function drawSeam(zoom: Zoom, size: number): Sprite[] {
  const [side, line] = [zoom.pixel(size), Math.round(zoom.pixelRatio) || 1];
  return [
    zoom.fill(COLORS.muted, 0, 0, side, line, SEAM_OPACITY),
    zoom.fill(COLORS.muted, 0, 0, line, side, SEAM_OPACITY),
  ];
}

function highlightsIn({ substitute, layers }: StageState): OverlayLayer {
  return substitute.value?.layer ?? layers.value.flatMap((layer) => layer.value);
}

/** Those that the worker has yet to show. */
function strokesOf({ store, unsentStroke, future }: StageState): Stroke[] {
  if (future === 'other') return [];
  return [...store.asked.strokes, unsentStroke.value].filter((stroke) => stroke !== null);
}

function drawComingBirths(stage: StageState, { picture, playing }: Frame, viewport: Viewport): Sprite[] {
  const zoom = viewport.zoom.value;
  const isWanted =
    stage.tool.value.showsBirths && !playing && !stage.substitute.value && !stage.store.view.simplified;
  if (!isWanted || !picture.comingBirths || !zoom.shows('compasses')) return [];
  const seed = dot(zoom, 0.16 * zoom.scale, COLORS.cream);
  return cellsIn(picture, picture.comingBirths, viewport.areaInView.value).map(({ x, y }) =>
    zoom.place(seed, [x + 0.5, y + 0.5]),
  );
}

function drawPreview(stage: StageState, frame: Frame, zoom: Zoom): Sprite[] {
  const [site, tool] = [stage.hovered.value, stage.tool.value];
  if (!site || !contains(frame.size, ...site)) return [];
  if (tool.preview) return tool.preview({ stage, frame, zoom, site });
  return samePoint(site, stage.selected) ? [] : drawContour(zoom, [site], faded(COLORS.pale, 0.75));
}

function drawSelected({ inspection, picture, rules }: Frame, zoom: Zoom, simplified: boolean): Sprite[] {
  if (!inspection) return [];
  const { x, y, organism } = inspection;
  const compass = organism && !simplified ? compassOf(organism.heading, organism.sense, rules) : undefined;
  return glidingWith(picture, [[x, y]], [drawCursor(zoom, [x, y], compass)]);
}
