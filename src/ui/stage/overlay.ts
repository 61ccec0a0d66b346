/** What lies over the field. It is a layer of its own, so that a moving pointer never has the field drawn again. */
import { html, type TemplateResult } from 'lit-html';
import { styleMap } from 'lit-html/directives/style-map.js';
import { samePoint, type Point, type Rectangle } from '../../../systems/index.ts';
import {
  drawContour,
  drawCursor,
  drawRectangle,
  drawSites,
  figureOf,
  glidingWith,
} from '../../render/annotations.ts';
import type { Placement } from '../../render/camera.ts';
import type { Sprite } from '../../render/drawing.ts';
import { COLORS, faded } from '../../render/palette.ts';
import type { Zoom } from '../../render/zoom.ts';
import { brushOver } from '../../session/brush.ts';
import type { Frame } from '../../session/frame.ts';
import { compassOf } from '../../session/picture.ts';
import type { Stroke } from '../../session/predict.ts';
import { cornerUnder, sitesOfStamp, type Stamp } from '../../session/stamp.ts';
import { drawDial } from './compass-dial.ts';
import { drawHighlight, highlightLabel, type OverlayLayer } from './highlights.ts';
import type { StageState } from './state.ts';
import { usesBrush, type ToolName } from './tools.ts';

const STROKE_COLORS: Record<Stroke['tool'], string> = {
  paint: COLORS.lime,
  erase: COLORS.field,
  set: COLORS.white,
};
const BRUSH_COLORS: Partial<Record<ToolName, string>> = { infect: COLORS.cyan, erase: COLORS.coral };

export function drawOverlay(state: StageState, frame: Frame, zoom: Zoom, inView: Rectangle): Sprite[] {
  const area = state.area.get();
  return [
    ...highlightsIn(state).flatMap((highlight) => drawHighlight(frame.picture, zoom, inView, highlight)),
    ...strokesOf(state).flatMap(({ tool, sites, offset }) =>
      drawSites(
        zoom,
        figureOf(sites, () => sites, STROKE_COLORS[tool]),
        tool === 'set' ? 0.2 : 1,
        offset,
      ),
    ),
    ...(area ? drawRectangle(zoom, area, COLORS.pale, 'tinted') : []),
    ...drawPreview(state, frame, zoom),
    ...drawSelected(frame, zoom, state.store.view.simplified),
    ...drawDial(state, frame, zoom),
  ];
}

/** The field's edge and the labels, which are text. */
export function fieldFrame(state: StageState, { size, edges }: Frame, placement: Placement): TemplateResult {
  const pixels = (length: number): string => `${length / devicePixelRatio}px`;
  const side = pixels(Math.round(size * placement.scale));
  const box = { left: pixels(placement.left), top: pixels(placement.top), width: side, height: side };
  return html`<div
    class="stage-field ${edges} ${state.store.camera ? '' : 'fitted'} ${placement.repeats ? 'repeated' : ''}"
    data-size=${size}
    data-strokes=${strokesOf(state).length}
    style=${styleMap(box)}
  >
    ${highlightsIn(state).map((highlight) => highlightLabel(highlight, size))}
  </div>`;
}

function highlightsIn(state: StageState): OverlayLayer {
  return state.substitute?.layer ?? Object.values(state.highlights.get()).flat();
}

/** Those that the worker has yet to show. */
function strokesOf({ store, unsentStroke, future }: StageState): Stroke[] {
  if (future === 'other') return [];
  return [...store.asked.strokes, unsentStroke.get()].filter((stroke) => stroke !== null);
}

function drawPreview(state: StageState, frame: Frame, zoom: Zoom): Sprite[] {
  const [hovered, tool, stamp] = [state.hovered.get(), state.tool.get(), state.stamp.get()];
  if (!hovered || tool === 'pan') return [];
  if (tool === 'stamp' && stamp) return drawGhost(stamp, hovered, frame, zoom);
  if (!usesBrush(tool) && samePoint(hovered, state.selected)) return [];
  const sites = brushOver([hovered], usesBrush(tool) ? state.brushSize.get() : 1, frame);
  return drawContour(zoom, sites, faded(BRUSH_COLORS[tool] ?? COLORS.pale, 0.75));
}

function drawGhost(stamp: Stamp, hovered: Point, { size, edges }: Frame, zoom: Zoom): Sprite[] {
  const [left, top] = cornerUnder(stamp, hovered);
  const copies = (start: number, length: number): number[] =>
    (edges === 'torus' ? [start, start - size, start + size] : [start]).filter(
      (at) => at < size && at + length > 0,
    );
  const figure = figureOf(stamp, () => sitesOfStamp(stamp), COLORS.pale);
  return copies(left, stamp.width).flatMap((x) =>
    copies(top, stamp.height).flatMap((y) => [
      ...drawRectangle(zoom, [x, y, stamp.width, stamp.height], COLORS.gray, 'dashed'),
      ...drawSites(zoom, figure, 0.6, [x, y]),
    ]),
  );
}

function drawSelected({ inspection, picture, rules }: Frame, zoom: Zoom, simplified: boolean): Sprite[] {
  if (!inspection) return [];
  const { x, y, organism } = inspection;
  const compass = organism && !simplified ? compassOf(organism.heading, organism.sense, rules) : undefined;
  return glidingWith(picture, [[x, y]], [drawCursor(zoom, [x, y], compass)]);
}
