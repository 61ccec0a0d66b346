/** What lies over the picture. It is SVG, so that a moving pointer never has the field painted again. */
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { styleMap } from 'lit-html/directives/style-map.js';
import { NORTH, type Point } from '../../../systems/index.ts';
import type { Position } from '../../render/camera.ts';
import { DETAIL_FROM } from '../../render/cells.ts';
import type { Placement } from '../../render/pen.ts';
import { brushOver } from '../../session/brush.ts';
import { cornerUnder, sitesOfStamp, type Stamp } from '../../session/stamp.ts';
import type { Frame } from '../../session/frame.ts';
import type { Stroke } from '../../session/predict.ts';
import { highlightLabel, highlightShape } from './highlights.ts';
import { contourPath, fillPath, rectanglePath } from './site-paths.ts';
import type { StageState } from './state.ts';
import { usesBrush } from './tools.ts';

interface Overlaid {
  readonly state: StageState;
  readonly frame: Frame;
  readonly placement: Placement;
  /** The middle of the selected site. */
  readonly selected: Position | null;
}

type Part = TemplateResult | typeof nothing;

export function overlay({ state, frame, placement, selected }: Overlaid): TemplateResult {
  const { size } = frame;
  const pixels = (length: number): string => `${length / devicePixelRatio}px`;
  const side = pixels(Math.round(size * placement.scale));
  const box = { left: pixels(placement.left), top: pixels(placement.top), width: side, height: side };
  const [area, unsentStroke, highlights] = [
    state.area.get(),
    state.unsentStroke.get(),
    state.highlights.get(),
  ];
  return html`<div
    class="stage-field ${frame.edges} ${state.view.get().camera ? '' : 'fitted'} ${placement.repeats ? 'repeated' : ''}"
    style=${styleMap(box)}
  >
    <svg class="stage-sites" viewBox="0 0 ${size} ${size}" aria-hidden="true">
      ${highlights.map(highlightShape)} ${state.store.asked.strokes.map(echo)}
      ${unsentStroke ? echo(unsentStroke) : nothing}
      ${area ? svg`<path class="stage-area" d=${rectanglePath(area)} />` : nothing} ${preview(state, frame)}
    </svg>
    ${highlights.map((highlight) => highlightLabel(highlight, size))}
    ${selected ? cursor(frame, selected, placement.scale / devicePixelRatio, state.view.get().simplified) : nothing}
  </div>`;
}

function echo({ tool, sites }: Stroke): TemplateResult {
  return svg`<path class="stage-echo ${tool}" d=${fillPath(sites)} />`;
}

function preview(state: StageState, frame: Frame): Part {
  const [hovered, tool, stamp] = [state.hovered.get(), state.tool.get(), state.stamp.get()];
  if (!hovered || tool === 'pan') return nothing;
  if (tool === 'stamp' && stamp) return ghost(stamp, hovered, frame);
  const sites = brushOver([hovered], usesBrush(tool) ? state.brushSize.get() : 1, frame);
  return svg`<path class="stage-brush ${tool}" d=${contourPath(sites)} />`;
}

function ghost(stamp: Stamp, hovered: Point, { size, edges }: Frame): TemplateResult {
  const [left, top] = cornerUnder(stamp, hovered);
  const copies = (start: number, length: number): number[] =>
    (edges === 'torus' ? [start, start - size, start + size] : [start]).filter(
      (at) => at < size && at + length > 0,
    );
  const corners = copies(left, stamp.width).flatMap((x) => copies(top, stamp.height).map((y) => [x, y]));
  return svg`${corners.map(
    ([x, y]) => svg`<g class="stage-ghost" transform="translate(${x} ${y})">
      <path class="line" d=${rectanglePath([0, 0, stamp.width, stamp.height])} />
      <path d=${guard([stamp], () => fillPath(sitesOfStamp(stamp)))} />
    </g>`,
  )}`;
}

/** Brackets round the selected site, and its organism's compass in gold. Both keep a size that can be seen. */
function cursor({ inspection, size }: Frame, [x, y]: Position, zoom: number, plain: boolean): TemplateResult {
  const half = Math.max(zoom / 2, 4);
  const arm = Math.max(2, half * 0.55);
  const bracket = (dx: number, dy: number): string =>
    `M${dx * (half - arm)} ${dy * half}H${dx * half}V${dy * (half - arm)}`;
  const brackets = bracket(-1, -1) + bracket(1, -1) + bracket(1, 1) + bracket(-1, 1);
  const heading = plain ? undefined : inspection?.organism?.heading;
  // It starts outside the brackets, so as to hide neither a small body nor the site's own compass.
  const [tip, barb] = [half + Math.max(14, zoom * 0.6), Math.max(4, zoom * 0.18)];
  const arrow = `M0 ${-half}V${-tip}m${-barb} ${barb}l${barb} ${-barb}l${barb} ${barb}`;
  const place = { left: `${(100 * x) / size}%`, top: `${(100 * y) / size}%` };
  return html`<svg class="stage-cursor" style=${styleMap(place)} aria-hidden="true">
    ${zoom < DETAIL_FROM.crosses ? nothing : svg`<path class="shadow" d=${brackets} />`}
    <path d=${brackets} />
    ${
      heading === undefined
        ? nothing
        : svg`<g class="compass" transform="rotate(${45 * (heading - NORTH)})">
          <path class="shadow" d=${arrow} /><path d=${arrow} />
        </g>`
    }
  </svg>`;
}
